#!/usr/bin/env python3
"""Runs a Python program, and writes its trace for puzzlereel to standard output."""

from __future__ import annotations

import argparse
import ast
import atexit
import builtins
import codecs
import dis
import functools
import inspect
import io
import itertools
import json
import math
import os
import signal
import sys
import threading
import tokenize
import traceback
import types
from array import array
from collections import deque
from collections.abc import Iterable
from typing import Any, BinaryIO, NamedTuple, NoReturn, TextIO, cast

USUAL_EVENTS = 100_000
MOST_EVENTS = 1_000_000
MOST_BYTES = 900_000_000
STOPPED = 3
LONGEST_VALUE = 40
LONGEST_ARGUMENT = 20
# The recorder's own calls come on top of the program's.
OWN_DEPTH = 40
SEQUENCES = (list, tuple, deque, array, range)
UNSHOWN = (type, types.ModuleType, types.FunctionType, types.BuiltinFunctionType, types.MethodType)


def tell(message: str) -> None:
    os.write(2, f"puzzlereel-trace: {message}\n".encode(errors="replace"))


def is_number(value: object) -> bool:
    return (type(value) is int and abs(value) < 2**63) or (type(value) is float and math.isfinite(value))


def attributes(value: object) -> dict[str, object]:
    """What an object holds, found without running any of its code."""
    try:
        return dict(object.__getattribute__(value, "__dict__"))
    except AttributeError:
        slots = [slot for slot in vars(type(value)).values() if isinstance(slot, types.MemberDescriptorType)]
        return {slot.__name__: slot.__get__(value) for slot in slots if hasattr(value, slot.__name__)}


def is_authors(value: object) -> bool:
    return type(value).__module__ == "__main__"


def is_data(value: object) -> bool:
    return not isinstance(value, UNSHOWN) and type(value).__module__ not in ("typing", "__future__", "functools")


def joined(opening: str, parts: Iterable[str], closing: str) -> str:
    """Takes only as many of the parts as can be shown."""
    text = ""
    for index, part in enumerate(parts):
        text += ", " * (index > 0)
        if len(text) + len(part) > LONGEST_VALUE:
            return f"{opening}{text}…{closing}"
        text += part
    return opening + text + closing


def spelt(value: object, within: tuple[int, ...] = ()) -> str:
    """The author's own `__repr__` is never called: it could print, or change something."""
    if isinstance(value, str):
        return str.__str__(value)[: LONGEST_VALUE + 1] or "''"
    if isinstance(value, float):
        return f"{float(value):.6g}"
    if id(value) in within or len(within) > 3:
        return "…"
    within += (id(value),)
    if isinstance(value, dict):
        return joined("{", (f"{spelt(key, within)}: {spelt(item, within)}" for key, item in dict.items(value)), "}")
    for kind, brackets in ((list, "[]"), (deque, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}")):
        if isinstance(value, kind):
            parts = (spelt(item, within) for item in kind.__iter__(value))  # type: ignore[attr-defined]
            # A set of texts has another order in each run.
            ordered = sorted(itertools.islice(parts, 1000)) if brackets == "{}" else parts
            return joined(brackets[0], ordered, brackets[1])
    if isinstance(value, UNSHOWN):
        return str(getattr(value, "__name__", "…"))
    if is_authors(value):
        held = attributes(value)
        if "_name_" in held:
            return str(held["_name_"])
        return joined(type(value).__name__ + "(", (spelt(item, within) for item in held.values()), ")")
    text = " ".join(repr(value).split())
    return type(value).__name__ if " at 0x" in text else text


def shown(value: object) -> str:
    try:
        text = spelt(value)
    except Exception:  # Such as a number with too many digits to print.
        return type(value).__name__
    return text if len(text) <= LONGEST_VALUE + 8 else text[:LONGEST_VALUE] + "…"


def as_variable(value: object) -> object:
    if is_number(value):
        return value
    if type(value) is list and len(value) <= 12 and all(map(is_number, value)):
        return value
    return shown(value)


def items_of(value: object) -> list[object] | None:
    """Of anything that stands for a list: a sequence, a dict's values, or an object that holds one list."""
    if isinstance(value, SEQUENCES):
        return list(itertools.islice(value, 5000))
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=lambda item: (0, item) if is_number(item) else (1, shown(item)))
    if isinstance(value, dict):
        return list(dict.values(value))
    if is_authors(value):
        lists = [item for item in attributes(value).values() if isinstance(item, SEQUENCES)]
        return items_of(lists[0]) if len(lists) == 1 else None
    return items_of(value.tolist()) if type(value).__module__ == "numpy" and hasattr(value, "tolist") else None


def as_cell(value: object) -> object:
    if value is None or type(value) in (bool, str) or is_number(value):
        return value
    held = list(attributes(value).values()) if is_authors(value) else []
    return held[0] if len(held) == 1 and is_number(held[0]) else shown(value)


def as_state(value: object) -> list[object] | None:
    items = items_of(value)
    if items is None:
        return None
    if all(type(item) is int or item is None for item in items):
        return [as_cell(item) for item in items]
    groups = [[] if item is None else items_of(item) for item in items]
    if None in groups:
        return [as_cell(item) for item in items]
    return [[as_cell(item) for item in group or []] for group in groups]


def call_text(frame: types.FrameType) -> str:
    names, rest, keywords, values = inspect.getargvalues(frame)
    name = frame.f_code.co_name
    if names[:1] in (["self"], ["cls"]):
        owner = values.get(names.pop(0))
        owner_name = (owner if isinstance(owner, type) else type(owner)).__name__
        name = owner_name if name == "__init__" else f"{owner_name}.{name}"
    # A long value would hide the short ones after it, so its name stands for it.
    arguments = [text if len(text := shown(values.get(each))) <= LONGEST_ARGUMENT else each for each in names]
    arguments += map(shown, itertools.islice(values[rest], 8)) if rest else []
    arguments += [f"{key}={shown(item)}" for key, item in values[keywords].items()] if keywords else []
    return f"{name}({', '.join(arguments)})"


def idle_lines(tree: ast.Module) -> set[int]:
    """The lines that only import or define something."""
    lines: set[int] = set()
    for node in tree.body:
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if is_text or isinstance(node, (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)):
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            lines.update(range(first, (node.end_lineno or first) + 1))
    busy = (node for node in tree.body if isinstance(node, (ast.Assign, ast.Expr)))
    return lines - {node.lineno for node in busy if not isinstance(node.value, ast.Constant)}


class Comprehensions(NamedTuple):
    """Those of one function. From Python 3.12 on, they run in its frame, where their lines and variables would show."""

    loops: list[range]
    variables: set[str]

    def run_in(self, frame: types.FrameType) -> bool:
        return any(frame.f_lasti in loop for loop in self.loops)


@functools.cache
def comprehensions(code: types.CodeType) -> Comprehensions:
    instructions = list(dis.get_instructions(code))
    loops = []
    for index, (first, second) in enumerate(zip(instructions, instructions[1:])):
        if first.opname in ("BUILD_LIST", "BUILD_SET", "BUILD_MAP") and first.arg == 0 and second.opname == "SWAP":
            loop = next((each for each in instructions[index + 2:index + 5] if each.opname == "FOR_ITER"), None)
            loops += [range(loop.offset, loop.argval + 1)] if loop else []
    return Comprehensions(loops, {each.argval for each in instructions if each.opname == "LOAD_FAST_AND_CLEAR"})


class Call:
    """Follows one frame. A generator keeps it between its turns, and so keeps the text of its first call."""

    def __init__(self, recorder: Recorder, frame: types.FrameType, text: str) -> None:
        self.recorder = recorder
        self.frame: types.FrameType | None = frame
        self.text = text
        self.line = frame.f_lineno
        self.comprehensions = comprehensions(frame.f_code)

    def __call__(self, frame: types.FrameType, event: str, argument: object) -> Call:
        recorder = self.recorder
        if event == "line" and self.comprehensions.run_in(frame):
            return self
        if event in ("line", "return"):
            recorder.look_at_state()
        if event == "line":
            self.line = frame.f_lineno
            if self.text or self.line not in recorder.idle:
                recorder.write(recorder.position())
        elif event == "return":
            recorder.stack.pop()
            # Or the frame's variables would outlive it.
            self.frame = None
        return self


class Recorder:
    def __init__(self, output: TextIO, path: str, idle: set[int], state_name: str | None, limit: int) -> None:
        self.output = output
        self.path = path
        self.idle = idle
        self.state_name = state_name
        self.limit = limit
        self.events = 0
        self.size = 0
        self.stack: list[Call] = []
        self.written: list[Call] = []
        self.state: object = None

    def write(self, event: dict[str, object]) -> None:
        line = json.dumps(event, ensure_ascii=False) + "\n"
        self.events += 1
        self.size += len(line)
        if self.events > self.limit:
            more = f"raise --limit, up to {MOST_EVENTS:,}, or " if self.limit < MOST_EVENTS else ""
            self.stop(f"after {self.limit:,} events; {more}give it less to do")
        if self.size > MOST_BYTES:
            self.stop("at 900 MB; give it less to do")
        self.output.write(line)

    def stop(self, why: str) -> NoReturn:
        self.output.flush()
        tell(f"the trace so far is kept, but the program was stopped {why}")
        # An exception could be caught by the program.
        os._exit(STOPPED)

    def position(self) -> dict[str, object]:
        self.written = self.stack.copy()
        top = self.stack[-1]
        hidden = top.comprehensions.variables if top.frame and top.comprehensions.run_in(top.frame) else set()
        variables = {
            name: as_variable(value)
            for name, value in list(top.frame.f_locals.items() if top.frame else [])
            if name != "_" and name not in hidden and not name.startswith(("__", ".")) and is_data(value)
        }
        return {"line": top.line, "calls": [call.text for call in self.stack if call.text], "vars": variables}

    def write_effect(self, event: dict[str, object]) -> None:
        """It belongs to the line that is running, to which a call may have returned since the last event."""
        self.write({**self.position(), **event} if self.stack and self.stack != self.written else event)

    def enter(self, frame: types.FrameType, event: str, argument: object) -> Call | None:
        code = frame.f_code
        is_module = code.co_name == "<module>" and not self.stack
        is_function = code.co_flags & inspect.CO_OPTIMIZED and not code.co_name.startswith("<")
        if code.co_filename != self.path or not (is_module or is_function):
            return None
        if len(self.stack) > sys.getrecursionlimit() - OWN_DEPTH:
            raise RecursionError("maximum recursion depth exceeded")
        self.look_at_state()
        call = frame.f_trace if isinstance(frame.f_trace, Call) else None
        call = call or Call(self, frame, call_text(frame) if is_function else "")
        call.frame, call.line = frame, frame.f_lineno
        # Without the return between them, two calls in a row could read as one, or as made by another line.
        if self.stack and self.stack != self.written:
            self.write(self.position())
        self.stack.append(call)
        if is_function:
            self.write(self.position())
        return call

    def look_at_state(self) -> None:
        if self.state_name is None or not self.stack:
            return
        name, *path = self.state_name.split(".")
        state: object = None
        # A function may change its caller's list under another name, or use the name for something else.
        for call in reversed(self.stack):
            value = call.frame.f_locals.get(name) if call.frame else None
            for step in path:
                value = attributes(value).get(step)
            if (found := None if value is None else as_state(value)) is not None:
                state = found
                break
            state = value if state is None and type(value) is str else state
        if state is not None and state != self.state and not (type(state) is str and type(self.state) is list):
            self.state = state
            self.write_effect({"state": state})


class Printed(io.BufferedIOBase):
    """The program's standard output, which becomes an `out` event for each line."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.pieces: list[str] = []

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        *lines, rest = self.decoder.decode(bytes(data)).split("\n")
        for line in lines:
            self.pieces.append(line)
            self.end_line(even_empty=True)
        self.pieces.append(rest)
        return len(data)

    def end_line(self, even_empty: bool = False) -> None:
        line, self.pieces = "".join(self.pieces), []
        if line or even_empty:
            # What the recorder looks at is no part of the run.
            following = sys.gettrace()
            sys.settrace(None)
            self.recorder.write_effect({"out": line.rstrip("\r")})
            sys.settrace(following)


class Typed(io.BufferedIOBase):
    """The program's standard input. What was printed before a read is a prompt, and so a line of its own."""

    def __init__(self, printed: Printed) -> None:
        self.printed = printed

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def read1(self, size: int = -1) -> bytes:
        if os.isatty(0):
            os.write(2, "".join(self.printed.pieces).encode())
        self.printed.end_line()
        # A byte at a time, so that each line is asked for when the program wants it.
        return os.read(0, 1) if size else b""

    def read(self, size: int | None = -1) -> bytes:
        self.printed.end_line()
        with open(0, "rb", buffering=0, closefd=False) as stream:
            return stream.read(-1 if size is None else size) or b""


def take_over_streams(recorder: Recorder) -> Printed:
    printed = Printed(recorder)
    sys.stdout = io.TextIOWrapper(cast(BinaryIO, printed), "utf-8", "replace", write_through=True)
    sys.stdin = io.TextIOWrapper(cast(BinaryIO, Typed(printed)), "utf-8")
    # These keep the two open, should the program put others in their place.
    vars(sys).update(__stdout__=sys.stdout, __stdin__=sys.stdin)
    plain_input = builtins.input

    def ask(prompt: object = "") -> str:
        """A prompt is for whoever types, and no part of what the program prints."""
        if os.isatty(0):
            os.write(2, str(prompt).encode(errors="replace"))
        return plain_input()

    builtins.input = ask
    return printed


def show_crash(error: BaseException) -> None:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
    os.write(2, "".join(report.format()).encode(errors="replace"))


def run(code: types.CodeType, recorder: Recorder) -> int:
    """Returns the program's exit status."""
    module = types.ModuleType("__main__")
    module.__file__ = recorder.path
    sys.modules["puzzlereel_trace"], sys.modules["__main__"] = sys.modules["__main__"], module
    sys.path[0] = os.path.dirname(os.path.realpath(recorder.path))
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_DEPTH)
    printed = take_over_streams(recorder)
    status, crash = 0, None
    sys.settrace(recorder.enter)
    try:
        exec(code, vars(module))
    except SystemExit as leaving:
        status = leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
        if status and not isinstance(leaving.code, int):
            print(leaving.code, file=sys.stderr)
    except BaseException as error:
        status, crash = 128 + signal.SIGINT if isinstance(error, KeyboardInterrupt) else 1, error
    followed = sys.gettrace() is not None
    sys.settrace(None)
    recorder.stack.clear()
    # As Python does before it ends, so that what these print is in the trace too.
    while threads := [each for each in threading.enumerate() if not each.daemon and each != threading.main_thread()]:
        threads[0].join()
    atexit._run_exitfuncs()
    if not sys.stdout.closed:
        sys.stdout.flush()
    printed.end_line()
    if crash:
        show_crash(crash)
        tell("the trace so far is kept")
    elif not followed:
        tell("the program turned tracing off, or caught a RecursionError, so its later lines are missing")
    elif any(call.text for call in recorder.written):
        recorder.write({"calls": []})
    return status


def parse_arguments() -> argparse.Namespace:
    example = "example: puzzlereel-trace tower.py < input.txt > run.jsonl"
    parser = argparse.ArgumentParser("puzzlereel-trace", description=__doc__, epilog=example, allow_abbrev=False)
    parser.add_argument("--state", metavar="NAME", help="also write a state whenever this variable changes")
    limit = f"stop after this many events: {USUAL_EVENTS:,} by default, and {MOST_EVENTS:,} at most"
    parser.add_argument("--limit", metavar="EVENTS", type=int, default=USUAL_EVENTS, help=limit)
    parser.add_argument("program", help="the Python file; only its own lines are followed")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="for the program").required = False
    options = parser.parse_args()
    if not 1 <= options.limit <= MOST_EVENTS:
        parser.error(f"--limit is from 1 to {MOST_EVENTS:,}")
    if options.state is not None and not all(part.isidentifier() for part in options.state.split(".")):
        parser.error("--state takes a variable's name, such as `a` or `game.board`")
    return options


def main() -> int:
    options = parse_arguments()
    try:
        with tokenize.open(options.program) as file:
            text = file.read()
        tree = ast.parse(text, options.program)
        code = compile(tree, options.program, "exec", dont_inherit=True)
    except OSError as error:
        tell(f"cannot read {options.program}: {error.strerror}")
        return 2
    except (SyntaxError, ValueError) as error:
        sys.stderr.write("".join(traceback.format_exception_only(type(error), error)))
        return 1
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    sys.dont_write_bytecode = True
    sys.argv = [options.program, *options.arguments]
    with open(os.dup(1), "w", encoding="utf-8", errors="replace") as output:
        # Whatever goes round sys.stdout, such as another process, must not land in the trace.
        os.dup2(2, 1)
        recorder = Recorder(output, options.program, idle_lines(tree), options.state, options.limit)
        recorder.write({"source": os.path.basename(options.program), "text": text})
        status = run(code, recorder)
    if options.state is not None and recorder.state is None:
        tell(f"the program never had a list called `{options.state}`, so the trace has no state")
        return status or 1
    return status


if __name__ == "__main__":
    sys.exit(main())
