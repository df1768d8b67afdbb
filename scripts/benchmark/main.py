"""Runs the benchmark's parts, and prints their rows as a Markdown table. It fails if a floor is broken."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from clips import gif, jobs, memory, pacing, quality, rerun, still
from measure import Bench, Failure
from presenting import explaining, lectures, preview, searching, takes
from rivals import explanation, manim
from rules import rules, starting
from students import grading
from table import HEAD, Row
from traces import program, traces

Part = Callable[[Bench], Iterator[Row]]
PARTS: list[Part] = [explanation, manim, starting, quality, gif, still, rerun, jobs, memory, pacing]
PARTS += [lectures, explaining, takes, preview, grading, program, traces, rules, searching]


def measure(part: Part, bench: Bench) -> bool:
    """Whether its floors hold. A part that cannot be measured does not cost the others their rows."""
    holds = True
    try:
        for row in part(bench):
            print(row, flush=True)
            holds = holds and row.holds
    except Failure as failure:
        print(f"{part.__name__}: {failure}", file=sys.stderr)
        return False
    return holds


def main() -> None:
    parts = {part.__name__: part for part in PARTS}
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("--program", type=Path, required=True)
    parser.add_argument("--manim", type=Path, required=True)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("part", nargs="*", help=", ".join(parts))
    arguments = parser.parse_args()
    if unknown := set(arguments.part) - set(parts):
        parser.error(f"there is no part {unknown.pop()}; use one of: {', '.join(parts)}")
    if arguments.runs < 1:
        parser.error("--runs must be 1 or more")

    failed = []
    took = {}
    print(HEAD, flush=True)
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(arguments.program.absolute(), arguments.manim.absolute(), Path(folder), arguments.runs)
        for name in arguments.part or parts:
            began = time.perf_counter()
            if not measure(parts[name], bench):
                failed.append(name)
            took[name] = time.perf_counter() - began
    each = ", ".join(f"{name} {seconds:.0f}" for name, seconds in took.items())
    print(f"\nTook {sum(took.values()):.0f} s: {each}", file=sys.stderr)
    if failed:
        raise SystemExit(f"A floor is broken, or was not measured, in: {', '.join(failed)}")


if __name__ == "__main__":
    main()
