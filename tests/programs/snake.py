# A right program.
import sys
from collections import deque


def play(n, apples, turns):
    snake = deque([(1, 1)])
    dr, dc, now = 0, 1, 0
    while True:
        now += 1
        r, c = snake[-1][0] + dr, snake[-1][1] + dc
        if not (1 <= r <= n and 1 <= c <= n) or (r, c) in snake:
            return now
        snake.append((r, c))
        if (r, c) in apples:
            apples.remove((r, c))
        else:
            snake.popleft()
        if now in turns:
            dr, dc = (dc, -dr) if turns[now] == "D" else (-dc, dr)


size = int(sys.stdin.readline())
cells = {tuple(map(int, input().split())) for _ in range(int(input()))}
lines = [input().split() for _ in range(int(input()))]
print(play(size, cells, {int(x): side for x, side in lines}))
