"""The benchmark's part on grading."""

import json
from collections.abc import Iterator

from measure import HANOI, Bench, Failure
from table import Row, at_most

SHAPES = [
    "Move disk {disk} from {source} to {target}",
    "Step {step}: disk {disk} moves from peg {source} to peg {target}",
    "{source} -> {target}",
    "{disk}번 원반을 {source}에서 {target}로 이동",
    "({disk}, '{source}', '{target}')",
]


def tower(n: int, source: str, target: str, spare: str) -> Iterator[tuple[int, str, str]]:
    if n > 0:
        yield from tower(n - 1, source, spare, target)
        yield n, source, target
        yield from tower(n - 1, spare, target, source)


def grading(bench: Bench) -> Iterator[Row]:
    (bench.folder / "answers").mkdir(exist_ok=True)
    moves = list(enumerate(tower(8, "A", "C", "B"), 1))
    for student in range(1000):
        shape = SHAPES[student % len(SHAPES)]
        lines = [shape.format(step=step, disk=disk, source=a, target=b) for step, (disk, a, b) in moves]
        bench.write(f"answers/{student:04}.txt", "\n".join([f"Hanoi, by student {student}", *lines, "Total: 255\n"]))
    command = [str(bench.program), "grade", "hanoi", "-n", "8", "answers", "--as", "jsonl", "--quiet"]
    if [json.loads(row)["verdict"] for row in bench.run(command).splitlines()] != ["optimal"] * 1000:
        raise Failure("some right answers were not graded optimal")
    graded, clip = bench.in_turns(bench.cold(command), bench.clip("clip", HANOI))
    wall, cpu = graded.wall / clip.wall, graded.cpu / clip.cpu
    yield Row(
        "grading 1,000 answers of 255 moves, in five shapes",
        f"{graded.wall:.2f} s: {wall:.2f}× the Hanoi MP4 ({cpu:.2f}× in CPU time)",
        [at_most(wall, 1)],
        [at_most(cpu, 0.8)],
    )
