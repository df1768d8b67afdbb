"""The benchmark's parts on traces: a typical program from source to GIF, and the cost of a million events."""

import subprocess
import time
from collections.abc import Iterator
from typing import NamedTuple

from measure import SCENES, Bench, Failure
from table import Row, at_most

# Each goes on until the recorder stops it.
HANOI = """def carry(n, a, b, spare):
    if n == 0:
        return
    carry(n - 1, a, spare, b)
    print(a, "->", b)
    carry(n - 1, spare, b, a)
carry(20, "A", "C", "B")
"""
SORT = """import random
random.seed(1)
a = list(range(1, 25))
while True:
    random.shuffle(a)
    for end in range(len(a) - 1, 0, -1):
        for j in range(end):
            if a[j] > a[j + 1]:
                a[j], a[j + 1] = a[j + 1], a[j]
"""
STOPPED = 3
TYPICAL = SCENES / "dijkstra.py"


class Case(NamedTuple):
    program: str
    flags: list[str]
    scene: str
    events: int
    most_memory: int


# Recording a million events takes a minute, so only one case has them.
CASES = {
    "Hanoi, line by line": Case(HANOI, [], "puzzle: hanoi\nn: 20\nstep: lines\npanels: [code, calls]\n", 10**6, 480),
    "a sort, by its defaults": Case(SORT, [], "panels: code\n", 50_000, 160),
    "a sort, with `--state`": Case(
        SORT, ["--state", "a"], "puzzle: custom\nsetup: {look: bars}\npanels: code\n", 50_000, 160
    ),
}


def record(bench: Bench, case: Case, events: int) -> str:
    """Gives the name of a scene that plays the trace."""
    recorder = bench.program.with_name("puzzlereel-trace")
    command = [str(recorder), *case.flags, "--limit", str(events), bench.write("program.py", case.program)]
    with (bench.folder / f"{events}.jsonl").open("wb") as trace:
        ended = subprocess.run(command, cwd=bench.folder, stdout=trace, stderr=subprocess.PIPE)
    if ended.returncode != STOPPED:
        raise Failure(f"the recorder did not reach {events:,} events:\n{ended.stderr.decode()}")
    return bench.write(f"{events}.yaml", f"{case.scene}trace: {events}.jsonl\noutputs: gif\n")


def program(bench: Bench) -> Iterator[Row]:
    both = '"$0-trace" "$1" > run.jsonl && "$0" render run.jsonl --quiet --no-cache -f gif'
    [cost] = bench.in_turns(bench.cold(["sh", "-c", both, bench.program, TYPICAL]))
    length = bench.planned("duration", "run.jsonl", "-f", "gif")
    yield Row(
        f"{TYPICAL.name}, from source to GIF with its recording, {length:.0f} s",
        f"{cost.wall:.2f} s ({cost.cpu:.2f} s of CPU)",
        [at_most(cost.wall, 1, " s")],
        [at_most(cost.cpu, 1.5, " s")],
    )


def traces(bench: Bench) -> Iterator[Row]:
    for name, case in CASES.items():
        tenth = record(bench, case, case.events // 10)
        began = time.perf_counter()
        scene = record(bench, case, case.events)
        recording = time.perf_counter() - began
        # The clip lasts 90 s either way, so it is in reading and planning that the two differ.
        check = [str(bench.program), "check", "--quiet", "--no-cache"]
        small, large = bench.in_turns(bench.cold([*check, tenth]), bench.cold([*check, scene]))
        whole = bench.cold(bench.render(scene, "--no-cache"))()
        growth = large.cpu / small.cpu
        yield Row(
            f"{name}, {case.events:,} events, {bench.size(f'{case.events}.jsonl') / 1e6:.0f} MB",
            f"recorded in {recording:.0f} s; its 90 s GIF in {whole.cpu:.1f} s of CPU and {whole.peak:.0f} MB; "
            f"planned in {growth:.1f}× the CPU time of a tenth of the events",
            [at_most(whole.peak, 400, " MB"), at_most(growth, 12)],
            [at_most(whole.peak, case.most_memory, " MB"), at_most(growth, 16)],
        )
