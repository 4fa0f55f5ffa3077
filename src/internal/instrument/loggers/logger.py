"""The logger in an instrumented copy of a Python program. `trace/log.rs` has the format."""

import os
import sys
from collections import deque
from itertools import chain, groupby, islice
from typing import Any

# baem fills in these three.
MOST_BYTES = 0
ROW_LENGTH = 0
LOG_IS_FULL = 0
MOST_ITEMS, MOST_RUNS, MOST_DEPTH = 20000, 400, 5

output = sys.stdout
written = 0


def log(text: str) -> bool:
    global written
    written += len(text) + 3
    if written > MOST_BYTES:
        output.flush()
        os._exit(LOG_IS_FULL)
    if not output.closed:
        output.write(f"\x1e\x1f{text}\n")
    return True


def ran(site: int) -> bool:
    return log(f"{site}")


def test(site: int, value: object) -> bool:
    result = bool(value)
    log(f"{site}\t{result:d}")
    return result


def look(site: int, variable: int, value: object) -> bool:
    return log(f"{site}\t{variable}\t{show(value, 0, MOST_ITEMS)}")


def group(opening: str, words: Any) -> str:
    return "\t".join([opening, *words, "]"])


def runs(items: Any, depth: int, most: int) -> "list[str]":
    """Compares by identity, because `==` could run the program's own code."""
    words, left = [], len(items)
    for _, run in islice(groupby(islice(items, most), id), MOST_RUNS):
        same = list(run)
        word = show(same[0], depth + 1, ROW_LENGTH)
        words.append(f"*{len(same)}\t{word}" if len(same) > 1 else word)
        left -= len(same)
    return [*words, f"*{left}\t?"] if left else words


def show(value: Any, depth: int, most: int) -> str:
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 64 else "?"
    if kind is str:
        return repr(value if len(value) <= 20 else value[:20] + "…")
    if kind in (bool, float, type(None)):
        return repr(value)
    if kind is complex:
        return f"(\t{value.real:g}\t{value.imag:g}\t]"
    if depth > MOST_DEPTH:
        return "?"
    if isinstance(value, (list, deque, bytearray)):
        return group("[", runs(value, depth, most))
    if isinstance(value, tuple):
        return group("(", runs(value, depth, most))
    if isinstance(value, (set, frozenset)):
        return group("<", runs(value, depth, MOST_ITEMS))
    if isinstance(value, dict):
        entries = chain.from_iterable(islice(value.items(), MOST_ITEMS))
        return group("{", (show(part, depth + 1, ROW_LENGTH) for part in entries))
    owner = value if isinstance(value, type) else kind
    if owner.__module__ == "queue" and hasattr(value, "queue"):
        return show(value.queue, depth, most)
    if owner.__module__ != "__main__" or not hasattr(value, "__dict__"):
        return "?"
    fields = [(name, field) for name, field in vars(value).items() if name[:2] != "__" and not callable(field)]
    return group("#", (f"{name}\t{show(field, depth + 1, MOST_ITEMS)}" for name, field in fields))
