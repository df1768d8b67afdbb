"""The benchmark's part on grading."""

import json
from collections.abc import Iterator

from measure import HANOI, Bench, Row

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
        raise SystemExit("some right answers were not graded optimal")
    graded = bench.seconds(command)
    clip = bench.clip_seconds(HANOI)
    measured = f"{graded:.2f} s: {graded / clip:.2f}× the Hanoi clip"
    yield Row("grading 1,000 answers of 255 moves, in five shapes", measured, "1×", graded < clip)
