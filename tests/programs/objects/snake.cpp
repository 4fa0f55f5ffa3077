// A right program with a class, macros, and an array whose size is known only when it runs.
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#define REPEAT(i, n) for (int i = 0; i < (n); i++)
#define int long long
using namespace std;

enum class Heading { Right, Down, Left, Up };
constexpr int next_index(int index, int by) { return index + by > 3 ? index + by - 4 : index + by; }

class Snake {
    Heading heading = Heading::Right;

public:
    queue<tuple<int, int>> body;
    int row = 0, col = 0;
    void advance();
    void turn(const string &side) { heading = Heading(next_index((int) heading, side == "D" ? 1 : 3)); }
};

void Snake::advance() {
    row += (heading == Heading::Down) - (heading == Heading::Up);
    col += (heading == Heading::Right) - (heading == Heading::Left);
}

signed main() {
    ios::sync_with_stdio(false);
    int n, count, a, b;
    cin >> n >> count;
    char board[n][n];
    REPEAT(r, n) REPEAT(c, n) board[r][c] = '.';
    REPEAT(i, count) {
        cin >> a >> b;
        board[a - 1][b - 1] = '@';
    }
    map<int, string> turns;
    for (cin >> count; count--; cin >> turns[a]) cin >> a;
    Snake snake;
    snake.body.push({0, 0});
    board[0][0] = 'o';
    for (int now = 1;; now++) {
        snake.advance();
        auto is_inside = [&](int index) { return 0 <= index && index < n; };
        if (!is_inside(snake.row) || !is_inside(snake.col) || board[snake.row][snake.col] == 'o') {
            cout << now;
            return 0;
        }
        if (board[snake.row][snake.col] != '@') {
            tie(a, b) = snake.body.front();
            board[a][b] = '.';
            snake.body.pop();
        }
        snake.body.emplace(snake.row, snake.col);
        board[snake.row][snake.col] = 'o';
        for (auto &turn : turns)
            if (turn.first == now) snake.turn(turn.second);
    }
}
