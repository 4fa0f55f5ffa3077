/* A right program that keeps the head's whole path in an array. It is also valid C++. */
#include <stdio.h>

int grid[101][101], path_r[10001], path_c[10001];
int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
char turn_at[10001];

int main(void) {
    int n, k, l, r, c, x, d = 0, now = 0, tail = 0;
    char side;
    scanf("%d %d", &n, &k);
    while (k--) {
        scanf("%d %d", &r, &c);
        grid[r][c] = 2;
    }
    scanf("%d", &l);
    while (l--) {
        scanf("%d %c", &x, &side);
        turn_at[x] = side;
    }
    r = c = path_r[0] = path_c[0] = grid[1][1] = 1;
    for (;;) {
        now++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || grid[r][c] == 1) break;
        if (grid[r][c] != 2) {
            grid[path_r[tail]][path_c[tail]] = 0;
            tail++;
        }
        grid[r][c] = 1;
        path_r[now] = r;
        path_c[now] = c;
        if (turn_at[now] == 'D') d = (d + 1) % 4;
        if (turn_at[now] == 'L') d = (d + 3) % 4;
    }
    printf("%d\n", now);
    return 0;
}
