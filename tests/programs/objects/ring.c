/* A right program that keeps its body in a ring of structs, and has names that C's headers use too. */
#include <stdio.h>

typedef struct { int y, x; } Cell;
struct Ring { Cell cells[128]; int first, last; };

char apple[101][101], side[10001];

int covers(const struct Ring *ring, Cell cell) {
    for (register int index = ring->first; ; index = (index + 1) % 128) {
        if (ring->cells[index].y == cell.y && ring->cells[index].x == cell.x) return 1;
        if (index == ring->last) return 0;
    }
}

int main(void) {
    int n, count, y1, x1, time = 0, heading = 0;
    struct Ring ring = {{{1, 1}}, 0, 0};
    Cell head = {1, 1};
    for (scanf("%d %d", &n, &count); count--; apple[y1][x1] = 1) scanf("%d %d", &y1, &x1);
    for (scanf("%d", &count); count--; scanf(" %c", &side[x1])) scanf("%d", &x1);
    do {
        switch (heading) {
        case 0: head.x++; break;
        case 1: head.y++; break;
        case 2: head.x--; break;
        default: head.y--;
        }
        time++;
        if (head.y < 1 || head.x < 1 || head.y > n || head.x > n || covers(&ring, head)) break;
        ring.last = (ring.last + 1) % 128;
        ring.cells[ring.last] = head;
        if (apple[head.y][head.x]) apple[head.y][head.x] = 0;
        else ring.first = (ring.first + 1) % 128;
        if (side[time]) heading = (heading + (side[time] == 'D' ? 1 : 3)) % 4;
    } while (1);
    printf("%d\n", time);
}
