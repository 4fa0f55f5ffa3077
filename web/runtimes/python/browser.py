"""Plays games of a Python program in Pyodide, with the command's own harness."""

from __future__ import annotations

import json
import os
import signal
import sys
from types import CodeType, FrameType
from typing import TYPE_CHECKING

import host

if TYPE_CHECKING:
    from threading import Thread

FOLDER = "/judge"
TOOL = sys.monitoring.DEBUGGER_ID


class Overrun(BaseException):
    """Raised in the program once it is past a limit."""


class Program(host.Program):
    # The error itself is not kept, as its traceback would keep the program's variables in memory.
    lacking: str | None = None

    def report(self, error: BaseException) -> None:
        """Prints a traceback without the lines' text. Python's own printer would load a dozen modules."""
        self.lacking = lacking(error)
        lines = ["Traceback (most recent call last):"]
        entry = error.__traceback__
        while entry:
            code = entry.tb_frame.f_code
            if code.co_filename.startswith(FOLDER):
                lines.append(f'  File "{os.path.basename(code.co_filename)}", line {entry.tb_lineno}, in {code.co_name}')
            entry = entry.tb_next
        lines.append(f"{type(error).__name__}: {error}\n")
        os.write(2, "\n".join(lines).encode(errors="replace"))


loaded: Program


def load(name: str, text: str, input_file: str) -> str:
    """Returns the syntax error, if there is one."""
    global loaded
    path = f"{FOLDER}/{name}"
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
    try:
        code = host.compile_program(path)
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        from traceback import format_exception_only

        return "".join(format_exception_only(error)).replace(f"{FOLDER}/", "")
    loaded = Program(code, [name], f"{FOLDER}/{input_file}")
    os.makedirs(os.path.dirname(loaded.input_file), exist_ok=True)
    os.remove("/dev/stdin")
    os.symlink(loaded.input_file, "/dev/stdin")
    import_ahead(code)
    return ""


def run_thread(thread: Thread) -> None:
    """An exception ends only its own thread, and leaves the exit code alone."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:  # noqa: BLE001
        os.write(2, b"Exception in thread:\n")
        loaded.report(error)


def import_ahead(code: CodeType) -> None:
    host.import_ahead(code)
    host.modules_at_rest.cache_clear()
    # Pyodide has no threads, and a solution starts a thread only to get a larger stack.
    if threading := sys.modules.get("threading"):
        threading.Thread.start = run_thread
        threading.Thread.join = lambda *_: None
        vars(threading)["stack_size"] = lambda *_: 0


def play(game: str) -> str:
    loaded.lacking = None
    os.chdir(FOLDER)
    with open(loaded.input_file, "wb") as file:
        file.write(game.encode())
    code = host.play_in_place(loaded)
    sys.monitoring.set_events(TOOL, 0)
    os.remove(loaded.input_file)
    return json.dumps({"code": code, "lacking": loaded.lacking})


def lacking(error: BaseException) -> str | None:
    """The missing module, if the error is about a standard module that Pyodide leaves out."""
    name = error.name if isinstance(error, ModuleNotFoundError) else None
    return name if name in sys.stdlib_module_names else None


def stop_program(_number: int, frame: FrameType | None) -> None:
    """Raises only inside the user's program: the signal repeats, and the harness must still clean up."""
    while frame:
        if frame.f_code.co_filename.startswith(FOLDER):
            sys.monitoring.set_events(TOOL, sys.monitoring.events.LINE)
            raise Overrun
        frame = frame.f_back


def stop_again(code: CodeType, _line: int) -> None:
    """A bare `except` would catch the error and go on. So every later line raises it again, that line included."""
    if code.co_filename.startswith(FOLDER):
        raise Overrun


os.mkdir(FOLDER)
os.chdir(FOLDER)
signal.signal(signal.SIGINT, stop_program)
sys.monitoring.use_tool_id(TOOL, "baem")
sys.monitoring.register_callback(TOOL, sys.monitoring.events.LINE, stop_again)
host.measure_depth()
