# Looks right, and is wrong. `baem judge examples/snake.py` says why.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))

snake = deque([(1, 1)])
row, col, down, right, second = 1, 1, 0, 1, 0
while True:
    second += 1
    row, col = row + down, col + right
    tail = None if (row, col) in apples else snake.popleft()
    apples.discard((row, col))
    if not (1 <= row <= n and 1 <= col <= n) or (row, col) in snake:
        break
    snake.append((row, col))
    if str(second) in turns:
        down, right = (right, -down) if turns[str(second)] == "D" else (-right, down)
print(second)
