"""Plays many games of one Python program. `runner/host.rs` has the protocol.

Usage: host.py SCRIPT [INPUT_FILE]

Without an input file, the harness plays one game from standard input.
The site imports this module and calls `play_in_place`.
"""

from __future__ import annotations

import atexit
import gc
import opcode
import os
import sys
from functools import lru_cache
from types import CodeType, ModuleType

DONE = b"\0baem:"
# Run alone, this program would exit with 0. Here its exit code is the number of stack frames that the harness uses.
DEPTH_PROBE = """
import sys
def dive(depth):
    try:
        return dive(depth + 1)
    except RecursionError:
        return depth
sys.setrecursionlimit(100)
sys.exit(100 - dive(2))
"""

REQUESTS, REPLIES, NOWHERE = os.dup(0), os.dup(1), os.open(os.devnull, os.O_WRONLY)
set_recursion_limit, exit_now = sys.setrecursionlimit, os._exit
RECURSION_LIMIT = sys.getrecursionlimit()
our_depth = 0


class Program:
    def __init__(self, code: CodeType, words: list[str], input_file: str) -> None:
        self.code, self.words, self.input_file = code, words, input_file

    def report(self, error: BaseException) -> None:
        """Prints nothing, because baem plays a crashed game again in a new process."""


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def compile_program(path: str) -> CodeType:
    """Compiles as Baekjoon would. Its Python is older than 3.14, and so evaluates annotations."""
    text = read(path)
    code = compile(text, path, "exec", dont_inherit=True)
    if not has_lazy_annotations(code) or "__future__" in code.co_names:
        return code

    import ast

    def annotations(node: ast.AST, is_in_function: bool) -> list[ast.expr | None]:
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            return [part.annotation for part in ast.walk(node.args) if isinstance(part, ast.arg)] + [node.returns]
        return [node.annotation] if isinstance(node, ast.AnnAssign) and not is_in_function else []

    def evaluate_in(node: ast.AST, is_in_function: bool) -> None:
        """Puts each annotation before its statement, as a statement of its own."""
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            is_in_function = not isinstance(node, ast.ClassDef)
        for name, children in ast.iter_fields(node):
            if name in ("body", "orelse", "finalbody", "handlers", "cases") and isinstance(children, list):
                block: list[ast.AST] = []
                for child in children:
                    # The annotations of a generic function or class use names that are not visible outside it.
                    if not getattr(child, "type_params", None):
                        evaluate_in(child, is_in_function)
                        found = [note for note in annotations(child, is_in_function) if note]
                        block += [ast.copy_location(ast.Expr(note), note) for note in found]
                    block.append(child)
                setattr(node, name, block)

    tree = ast.parse(text, path)
    evaluate_in(tree, False)
    return compile(tree, path, "exec", dont_inherit=True)


def compile_or_fail(path: str) -> CodeType:
    """A variant with a syntax error becomes a program that fails at once."""
    try:
        return compile_program(path)
    except SyntaxError:
        return compile("raise SystemExit(1)", path, "exec")


def has_lazy_annotations(code: CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return code.co_name == "__annotate__" or any(map(has_lazy_annotations, inner))


def import_ahead(code: CodeType) -> None:
    """Loads the library modules that the program imports, so that the games need not load them again."""
    for operation, argument in zip(code.co_code[::2], code.co_code[1::2]):
        if operation == opcode.opmap["IMPORT_NAME"] and argument < len(code.co_names):
            name = code.co_names[argument]
            top = name.partition(".")[0]
            if not os.path.exists(top) and not os.path.exists(top + ".py"):
                try:
                    __import__(name)
                except ImportError:
                    pass  # The program will get the same error when it runs.
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            import_ahead(constant)


def open_streams(input_file: str) -> None:
    game = os.open(input_file if os.path.exists(input_file) else os.devnull, os.O_RDONLY)
    if game != 0:
        os.dup2(game, 0)
        os.close(game)
    os.dup2(REPLIES, 1)
    stdin = open(0, closefd=False)  # noqa: SIM115
    stdout = open(1, "w", closefd=False)  # noqa: SIM115
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)


def run(program: Program) -> int:
    """Does what the interpreter would from start to exit, and gives the exit code."""
    open_streams(program.input_file)
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = program.code.co_filename
    sys.argv = list(program.words)
    vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(limit + our_depth)
    sys.setrecursionlimit(RECURSION_LIMIT)
    arguments = program.code, vars(main)
    try:
        # Python 3.11 would speed a plain call up after a few games, and the call would then use one frame less.
        exec(*arguments)  # noqa: S102
        status = 0
    except SystemExit as stop:
        status = stop.code % 256 if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException as error:  # noqa: BLE001
        program.report(error)
        status = 1

    if "threading" in sys.modules:
        threading = sys.modules["threading"]
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    # Clearing the variables flushes the files that the program left open.
    vars(main).clear()
    return status


def exit_game(status: int) -> None:
    """Replaces `os._exit`. Like the real function, it drops any output that is still in a buffer."""
    os.dup2(NOWHERE, 1)
    raise SystemExit(status)


@lru_cache(maxsize=1)
def modules_at_rest() -> tuple[set[str], list[tuple[dict[str, object], dict[str, object]]]]:
    """Gives the loaded modules' names, and their variables with a copy. Clear the cache after any new import."""
    tables = [vars(module) for module in sys.modules.values() if isinstance(module, ModuleType)]
    copies = [(table, dict(table)) for table in tables]
    gc.freeze()
    return set(sys.modules), copies


def play_in_place(program: Program) -> int:
    """Restores every module's variables after the game. A fork would cost several times as much as most games."""
    names, copies = modules_at_rest()
    vars(os)["_exit"] = exit_game
    status = run(program)
    gc.collect()
    if "threading" in sys.modules and sys.modules["threading"].active_count() > 1:
        exit_now(1)
    for name in sys.modules.keys() - names:
        del sys.modules[name]
    for current, original in copies:
        if current != original:
            for name in current.keys() - original.keys():
                del current[name]
            current.update(original)
    return status


def measure_depth() -> None:
    global our_depth
    our_depth = play_in_place(Program(compile(DEPTH_PROBE, "probe", "exec"), [], os.devnull))
    modules_at_rest.cache_clear()


def reply(program: Program) -> None:
    """Calls `play_in_place` at the same stack depth as `measure_depth` does."""
    os.write(REPLIES, DONE + bytes([play_in_place(program)]))


def serve(script: str, input_file: str) -> None:
    sys.path[0] = os.getcwd()
    path = os.path.abspath(script)
    text = read(path)
    program = Program(compile_or_fail(path), [script], os.path.abspath(input_file))
    import_ahead(program.code)
    measure_depth()
    while os.read(REQUESTS, 1):
        os.chdir(os.path.dirname(path))
        # The search for a fix puts each variant in place of the script.
        if read(path) != text:
            text, program.code = read(path), compile_or_fail(path)
        reply(program)


def play_once(script: str) -> None:
    main = ModuleType("__main__")
    main.__file__ = os.path.abspath(script)
    # The harness's module must stay alive after the program replaces it as `__main__`.
    sys.modules["host"], sys.modules["__main__"] = sys.modules["__main__"], main
    sys.argv, sys.path[0] = [script], os.getcwd()
    # This function and the module take a frame each.
    vars(sys)["setrecursionlimit"] = lambda limit: set_recursion_limit(limit + 2)
    sys.setrecursionlimit(RECURSION_LIMIT)
    exec(compile_program(main.__file__), vars(main))  # noqa: S102


if __name__ == "__main__":
    if len(sys.argv) > 2:
        serve(*sys.argv[1:3])
    else:
        play_once(sys.argv[1])
