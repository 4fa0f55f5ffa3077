"""Runs a Python program and logs how its variables change. `internal/trace/log.rs` has the format.

The tracer knows only the shapes of values, and nothing about the game.

Usage: tracer.py SCRIPT LOG_FILE MOST_LINES
"""

from __future__ import annotations

import atexit
import dis
import os
import sys
import threading
from collections import Counter, deque
from collections.abc import Iterable
from functools import lru_cache
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from host import compile_program

# Python 3.8 cannot evaluate this.
if TYPE_CHECKING:
    Cell = tuple[int, int]

SCRIPT = os.path.abspath(sys.argv[1])
LOG = open(sys.argv[2], "w", encoding="utf-8", buffering=1 << 12)  # noqa: SIM115
CONTAINERS = (list, tuple, deque, set, dict)
SCALARS = (int, str, bool, float, type(None))
MAX_DEPTH = 3

lines_left = int(sys.argv[3])
running_line = 0
# The variables whose values can change without an assignment.
mutables: dict[str, Any] = {}
# The last entry logged for each kind and variable, and a copy of each container at that time.
logged: dict[tuple[str, str], Any] = {}
copies: dict[str, Any] = {}


def log(kind: str, name: str, *values: object) -> None:
    print(kind, running_line, name, *values, file=LOG)


def log_if_new(kind: str, name: str, *values: object) -> None:
    if logged.get((kind, name)) != values:
        logged[kind, name] = values
        log(kind, name, *values)


def log_cells(kind: str, name: str, now: dict[Cell, Any], absent: object) -> None:
    before = logged.get((kind, name), {})
    logged[kind, name] = now
    for cell in before:
        if cell not in now:
            log(kind, name, *cell, absent)
    for cell, value in now.items():
        if before.get(cell) != value:
            log(kind, name, *cell, value)


def mark(value: object) -> str:
    return repr(value).replace(" ", "_") if type(value) in SCALARS else "?"


def fields(value: object) -> dict[str, Any]:
    """Gives the public fields of the program's own objects and classes, and of a `queue.Queue`."""
    owner = value if isinstance(value, type) else type(value)
    if owner.__module__ not in ("__main__", "queue") or not hasattr(value, "__dict__"):
        return {}
    return {key: field for key, field in vars(value).items() if key.isidentifier() and key[0] != "_"}


def as_cell(value: object) -> Cell | None:
    parts = value if isinstance(value, (list, tuple)) else list(fields(value).values())
    if 2 <= len(parts) <= 4 and type(parts[0]) is int and type(parts[1]) is int:
        return parts[0], parts[1]
    return None


def look_at_grid(name: str, rows: list[list[Any]], before: Any) -> None:
    if not isinstance(before, list) or len(before) != len(rows) or ("fill", name) not in logged:
        logged["fill", name] = fill = Counter(mark(value) for row in rows for value in row).most_common(1)[0][0]
        log("fill", name, fill)
        before = [[] for _ in rows]
    for row, (values, old) in enumerate(zip(rows, before)):
        if values != old:
            for col, value in enumerate(values):
                was = mark(old[col]) if isinstance(old, list) and col < len(old) else logged["fill", name]
                if mark(value) != was:
                    log("mark", name, row, col, mark(value))


def is_grid(value: Any) -> bool:
    return (
        isinstance(value, list)
        and len(value) >= 2
        and all(isinstance(row, list) and abs(len(row) - len(value)) <= 1 for row in value)
        and not isinstance(value[0][0], list)
    )


def copy_of(value: Any) -> Any:
    """Gives a copy to detect changes with, or None if comparing the copy could run the program's own code."""
    if type(value) not in CONTAINERS or any(fields(item) for item, _ in zip(value, "1")):
        return None
    if isinstance(value, (dict, set)):
        return value.copy()
    return type(value)(item[:] if type(item) is list else item for item in value)


def look_inside(name: str, value: Any) -> None:
    before = copies.get(name)
    if before is not None and before == value:
        return
    copies[name] = copy_of(value)
    log_if_new("size", name, len(value))
    if is_grid(value):
        look_at_grid(name, value, before)
    else:
        logged.pop(("fill", name), None)
    if isinstance(value, dict):
        marks = {cell: mark(item) for key, item in value.items() if (cell := as_cell(key))}
        log_cells("mark", name, marks, "-")
    if len(value) <= 4 and not isinstance(value, set):
        items: Iterable[tuple[object, object]] = value.items() if isinstance(value, dict) else enumerate(value)
        for key, item in items:
            if type(item) is int and len(value) > 1 + (not isinstance(value, dict)):
                log_if_new("number", f"{name}[{mark(key)}]", item)
    if isinstance(value, (list, tuple)) and len(value) == 2 and (cell := as_cell(value)):
        log_if_new("pair", name, *cell)
    counts = Counter(cell for item in value if (cell := as_cell(item)))
    if (counts or not value) and ("count", name) not in logged:
        log("empty", name)
    log_cells("count", name, counts, 0)


def look(name: str, value: Any, depth: int = 0) -> None:
    if type(value) is int:
        log_if_new("number", name, value)
    elif type(value) is complex:
        log_if_new("pair", name, int(value.real), int(value.imag))
    elif isinstance(value, CONTAINERS):
        look_inside(name, value)
    elif depth < MAX_DEPTH:
        for key, field in fields(value).items():
            look(f"{name}.{key}", field, depth + 1)


def assign(frame: FrameType, variable: str, is_global: bool) -> None:
    scope = "" if is_global or frame.f_locals is frame.f_globals else frame.f_code.co_name
    name = f"{scope}/{variable}"
    value = (frame.f_globals if is_global else frame.f_locals).get(variable)
    # Even an assignment that changes nothing shows that a number is in use.
    logged.pop(("number", name), None)
    mutables.pop(name, None)
    if isinstance(value, (list, deque, set, dict)) or type(value).__module__ in ("__main__", "queue") or fields(value):
        mutables[name] = value
    look(name, value)


@lru_cache(maxsize=None)
def operations(code: CodeType) -> dict[int | None, list[dis.Instruction]]:
    starts = dict(dis.findlinestarts(code))
    by_line: dict[int | None, list[dis.Instruction]] = {}
    line: int | None = None
    for instruction in dis.get_instructions(code):
        line = starts.get(instruction.offset, line)
        by_line.setdefault(line, []).append(instruction)
    return by_line


@lru_cache(maxsize=None)
def effects(code: CodeType, line: int) -> tuple[list[tuple[str, bool]], bool, bool]:
    """The variables that a line assigns, whether it may change an object, and whether it branches."""
    assigned, mutates, branches = [], False, False
    for instruction in operations(code).get(line, []):
        operation, operand = instruction.opname, instruction.argval
        if operation.startswith(("STORE_FAST", "STORE_NAME", "STORE_DEREF", "STORE_GLOBAL")):
            names = operand[: operation.count("STORE")] if isinstance(operand, tuple) else [operand]
            assigned += [(name, operation == "STORE_GLOBAL") for name in names]
        mutates |= operation.startswith(("CALL", "STORE_SUBSCR", "STORE_SLICE", "STORE_ATTR", "DELETE"))
        branches |= operation == "FOR_ITER" or "JUMP" in operation and "_IF_" in operation
    return assigned, mutates, branches


def look_at_mutables() -> None:
    for name, value in list(mutables.items()):
        look(name, value)


def enter(frame: FrameType, _event: str, _argument: object) -> Any:
    code = frame.f_code
    is_comprehension = code.co_name.startswith("<") and code.co_name != "<module>"
    if code.co_filename != SCRIPT or is_comprehension:
        return None
    for parameter in code.co_varnames[: code.co_argcount]:
        assign(frame, parameter, False)
    previous = 0

    def follow(frame: FrameType, event: str, _argument: object) -> Any:
        global lines_left, running_line
        nonlocal previous
        if event == "exception":
            return follow
        assigned, mutates, branches = effects(code, previous)
        running_line = previous or running_line
        if mutates:
            look_at_mutables()
        for variable, is_global in assigned:
            assign(frame, variable, is_global)
        following = frame.f_lineno if event == "line" else 0
        if branches:
            log("branch", "-", following)
        previous = following
        running_line = following or running_line
        lines_left -= 1
        if lines_left < 0:
            LOG.close()
            os._exit(0)
        return follow

    return follow


def finish() -> None:
    sys.settrace(None)
    log("end", "-")
    LOG.close()


def main() -> None:
    program = compile_program(SCRIPT)
    module = ModuleType("__main__")
    module.__file__ = SCRIPT
    # The tracer's module must stay alive after the program replaces it as `__main__`.
    sys.modules["tracer"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.argv, sys.path[0] = [SCRIPT], os.getcwd()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # The tracer needs some stack frames of its own.
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(limit + 30)
    sys.setrecursionlimit(sys.getrecursionlimit())
    atexit.register(finish)
    threading.settrace(enter)
    sys.settrace(enter)
    exec(program, vars(module))  # noqa: S102


main()
