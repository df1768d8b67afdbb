"""Runs the recorder on programs in many styles, and gives what it writes to puzzlereel."""

import json
import os
import re
import subprocess
import sys
import tempfile
import textwrap
import unittest
from pathlib import Path
from typing import Any

PROGRAM = Path(os.environ["PUZZLEREEL"])
RECORDER = PROGRAM.with_name("puzzlereel-trace")
SCENES = Path(__file__).resolve().parent.parent.parent / "scenes"

CLASSY_HANOI = """
    class Stack:
        def __init__(self, items):
            self.items = list(items)
        def push(self, item):
            self.items.append(item)
        def __str__(self):
            return str(self.items)
        def __repr__(self):
            raise SystemExit("the recorder ran the program's own code")

    def moves(n, a, b, spare):
        if n:
            yield from moves(n - 1, a, spare, b)
            yield a, b
            yield from moves(n - 1, spare, b, a)

    n = int(input("How many disks? "))
    pegs = {name: Stack(range(n, 0, -1) if name == "A" else ()) for name in "ABC"}
    for a, b in moves(n, *"ACB"):
        pegs[b].push(pegs[a].items.pop())
        print(a, end=" -> ")
        print(b)
"""


class Recorder(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def record(self, source: str, *flags: str, typed: str = "", status: int = 0) -> list[dict[str, Any]]:
        (self.folder / "mine.py").write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
        command = [sys.executable, str(RECORDER), *flags, "mine.py", "--own"]
        self.ran = subprocess.run(command, cwd=self.folder, input=typed, capture_output=True, encoding="utf-8")
        self.assertEqual(self.ran.returncode, status, self.ran.stderr)
        return [json.loads(line) for line in self.ran.stdout.split("\n") if line]

    def values(self, field: str, source: str, *flags: str, typed: str = "", status: int = 0) -> list[Any]:
        return [event[field] for event in self.record(source, *flags, typed=typed, status=status) if field in event]

    def piped_into(self, *arguments: str) -> str:
        command = [str(PROGRAM), *arguments, "--set", "trace=-"]
        done = subprocess.run(command, input=self.ran.stdout, capture_output=True, encoding="utf-8")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_the_shipped_traces_are_those_of_their_programs(self) -> None:
        scenes = "".join(file.read_text() for file in SCENES.glob("*.yaml"))
        commands = set(re.findall(r"puzzlereel-trace (.*) > (.*)", scenes))
        self.assertEqual({trace for _, trace in commands}, {file.name for file in SCENES.glob("*.jsonl")})
        self.assertGreaterEqual(len(commands), 3)
        for arguments, trace in commands:
            ran = subprocess.run([sys.executable, str(RECORDER), *arguments.split()], cwd=SCENES, capture_output=True)
            self.assertEqual(ran.stdout, (SCENES / trace).read_bytes(), trace)

    def test_classes_generators_and_prompts_give_the_moves_and_the_states(self) -> None:
        events = self.record(CLASSY_HANOI, "--state", "pegs", typed="3\n")
        solved = subprocess.check_output([str(PROGRAM), "solve", "hanoi", "--as", "jsonl"], text=True)
        self.assertEqual(self.piped_into("solve", "hanoi", "--as", "jsonl"), solved)
        self.assertIn(["Stack.push(1)"], [event.get("calls") for event in events])
        self.assertIn(["moves(3, A, C, B)", "moves(2, A, B, C)"], [event.get("calls") for event in events])
        states = [event["state"] for event in events if "state" in event]
        self.assertEqual(states[:3], [[[3, 2, 1], [], []], [[3, 2], [], []], [[3, 2], [], [1]]])
        self.assertEqual(self.piped_into("solve", "custom", "--set", "setup.board=stacks", "--as", "count"), "14\n")

    def test_buffers_before_each_move_and_pegs_from_0_are_read(self) -> None:
        source = CLASSY_HANOI.replace('print(a, end=" -> ")', 'print(*pegs.values(), "ABC".index(a), end=" -> ")')
        events = self.record(source.replace("print(b)", 'print("ABC".index(b))'), typed="3\n")
        self.assertIn("[3, 2] [] [1] 0 -> 2", [event.get("out") for event in events])
        solved = subprocess.check_output([str(PROGRAM), "solve", "hanoi"], text=True)
        self.assertEqual(self.piped_into("solve", "hanoi", "--quiet"), solved)

    def test_follows_only_the_authors_file(self) -> None:
        (self.folder / "helper.py").write_text("def twice(work):\n    work()\n    work()\n")
        source = """
            import sys, helper
            def work():
                return sum([k for k in range(3)])
            if __name__ == "__main__" and sys.argv[1:] == ["--own"]:
                helper.twice(work)
        """
        seen = [(event.get("line"), event.get("calls")) for event in self.record(source)[1:]]
        once = [(5, []), (2, ["work()"]), (3, ["work()"])]
        self.assertEqual(seen, [(4, []), *once, *once, (None, [])])

    def test_lines_are_whole_however_they_are_printed(self) -> None:
        source = """
            import os, sys
            print("n? ", end="")
            n, m = sys.stdin.readline().strip(), input("more? ")
            for piece in "A->B":
                sys.stdout.write(piece)
            print("\\n한", n, m)
            sys.stdout.buffer.write(b"bytes\\r\\n")
            os.write(1, b"round the back\\n")
            print("no newline", end="")
        """
        self.assertEqual(self.values("out", source, typed="3\n4\n"), ["n? ", "A->B", "한 3 4", "bytes", "no newline"])
        self.assertIn("round the back", self.ran.stderr)

    def test_what_is_printed_belongs_to_the_line_that_prints_it(self) -> None:
        events = self.record("def move():\n    return 'A->C'\nprint(move())\n")
        self.assertEqual(events[-1], {"line": 3, "calls": [], "vars": {}, "out": "A->C"})

    def test_what_threads_and_exit_handlers_print_is_kept(self) -> None:
        source = """
            import atexit, threading
            atexit.register(print, "last")
            threading.Thread(target=lambda: (threading.Event().wait(0.1), print("late"))).start()
        """
        self.assertEqual(self.values("out", source), ["late", "last"])

    def test_long_cyclic_and_odd_values_are_short_texts(self) -> None:
        source = """
            ring = [1]; ring.append(ring); long = list(range(10**5)); huge = 10**5000; word = "x" * 999
            nan = float("nan"); thing = object(); half = "\\ud800"; few = [1, 2.5]
            pass
        """
        variables = self.values("vars", source)[-1]
        self.assertEqual([variables[name] for name in ("ring", "nan", "thing")], ["[1, …]", "nan", "object"])
        self.assertEqual(variables["few"], [1, 2.5])
        self.assertLess(max(len(str(value)) for value in variables.values()), 50)

    def test_a_state_is_followed_under_other_names(self) -> None:
        source = """
            def swap(items, a, b):
                items[a], items[b] = items[b], items[a]
            def main():
                a = [3, 1, 2]
                swap(a, 0, 1)
                a[0] = a[0]
                a[2] = None
            main()
        """
        self.assertEqual(self.values("state", source, "--state", "a"), [[3, 1, 2], [1, 3, 2], [1, 3, None]])
        self.record(source, "--state", "b", status=1)
        self.assertIn("never had a list called `b`", self.ran.stderr)

    def test_an_exit_or_a_crash_keeps_the_trace(self) -> None:
        self.assertEqual(self.values("out", "import sys\nprint(1)\nsys.exit(7)\nprint(2)", status=7), ["1"])
        self.assertEqual(self.values("out", "def f():\n    print(1)\n    1 / 0\nf()", status=1), ["1"])
        self.assertRegex(self.ran.stderr, r'(?s)"mine.py", line 3, in f.*ZeroDivisionError')
        self.record("import sys\nsys.setrecursionlimit(150)\ndef f():\n    f()\nf()", status=1)
        self.assertIn("RecursionError", self.ran.stderr)
        self.assertEqual(set(re.findall(r'File "(.*)"', self.ran.stderr)), {"mine.py"})
        self.assertEqual(self.record("def (", status=1), [])
        self.assertIn("SyntaxError", self.ran.stderr)

    def test_stops_at_its_limit_even_a_program_that_catches_everything(self) -> None:
        source = "while True:\n    try:\n        print(1)\n    except BaseException:\n        pass"
        self.assertEqual(len(self.record(source, "--limit", "500", status=3)), 500)
        self.assertIn("after 500 events", self.ran.stderr)


if __name__ == "__main__":
    unittest.main()
