// A right program in the style of most contest C++.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k, l;
    cin >> n >> k;
    set<pair<int, int>> apples;
    for (int r, c; k-- && cin >> r >> c;) apples.insert({r, c});
    cin >> l;
    queue<pair<int, char>> turns;
    for (pair<int, char> turn; l-- && cin >> turn.first >> turn.second;) turns.push(turn);

    deque<pair<int, int>> snake = {{1, 1}};
    int dr = 0, dc = 1, now = 0;
    while (true) {
        now++;
        auto [r, c] = snake.back();
        pair<int, int> head = {r += dr, c += dc};
        if (r < 1 || c < 1 || r > n || c > n) break;
        if (find(snake.begin(), snake.end(), head) != snake.end()) break;
        snake.push_back(head);
        if (!apples.erase(head)) snake.pop_front();
        if (!turns.empty() && turns.front().first == now) {
            swap(dr, dc);
            (turns.front().second == 'D' ? dc : dr) *= -1;
            turns.pop();
        }
    }
    cout << now << '\n';
}
