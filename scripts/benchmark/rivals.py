"""The benchmark's parts that race Manim."""

import re
from collections.abc import Iterator
from pathlib import Path

from measure import HANOI, SMALL, Bench, Cost, Failure, Work
from table import Row, at_least, at_most

HERE = Path(__file__).resolve().parent


def race(
    bench: Bench, ours: Work, script: str, scene: str, kind: str, size: str, fps: int, least: int
) -> tuple[Cost, Cost, Path]:
    """Our cost, Manim's, and its file."""
    manim = [str(bench.manim), "render", "--disable_caching", "--progress_bar", "none", "-v", "WARNING"]
    # A first run compiles its modules and lists the fonts, which is no part of the race.
    if not (bench.folder / "warm-up").exists():
        bench.run([*manim, "--media_dir", "warm-up", "-s", "-ql", "-n", "0,1", HERE / "manim_scene.py", "Hanoi"])

    def theirs() -> Cost:
        bench.remove("media")
        return bench.once([*manim, "--format", kind, "-r", size, "--fps", str(fps), HERE / script, scene])

    own, other = bench.in_turns(ours, theirs, least=least)
    return own, other, next((bench.folder / "media/videos").glob(f"*/*/{scene}*.{kind}"))


def race_row(work: str, times: str, ours: Cost, theirs: Cost, aim: int, floor: int) -> Row:
    wall, cpu = theirs.wall / ours.wall, theirs.cpu / ours.cpu
    measured = f"{times}: **{wall:.0f}× faster** ({cpu:.0f}× in CPU time)"
    return Row(work, measured, [at_least(wall, aim)], [at_least(cpu, floor)])


def manim(bench: Bench) -> Iterator[Row]:
    for kind, size, fps, rounds, aim, floor in (("mp4", "1920,1080", 30, 1, 12, 7), ("gif", "640,360", 25, 2, 100, 45)):
        clip = bench.clip("clip", HANOI + SMALL, "-f", kind)
        ours, theirs, their_file = race(bench, clip, "manim_scene.py", "Hanoi", kind, size, fps, rounds)
        their_frames = bench.frame_count(their_file)
        if their_frames != bench.planned("frames", "clip.yaml", "-f", kind):
            raise Failure(f"Manim made {their_frames} frames, so the two clips are not alike")
        times = f"{ours.wall:.2f} s and {bench.size(f'output/clip-n5.{kind}') / 1e3:,.0f} kB; "
        times += f"Manim {theirs.wall:.1f} s and {bench.size(their_file) / 1e3:,.0f} kB"
        work = f"Hanoi n = 5, {kind.upper()}, {size.replace(',', 'x')}, {fps} fps"
        yield race_row(work, times, ours, theirs, aim, floor)


def lines_written(name: str) -> list[str]:
    """Without indentation, empty lines and comments."""
    return re.findall(r'^ *(?!#|""")(\S.*)', (HERE / name).read_text(), re.M)


def explanation(bench: Bench) -> Iterator[Row]:
    clip = bench.cold(bench.render(HERE / "explanation.yaml", "--no-cache", "-o", "output/ours.mp4"))
    ours, theirs, their_file = race(bench, clip, "manim_explanation.py", "Explanation", "mp4", "1920,1080", 30, 2)
    their_frames = bench.frame_count(their_file)
    if abs(their_frames - bench.frame_count("output/ours.mp4")) > 30:
        raise Failure(f"Manim made {their_frames} frames, so the two clips are not alike")
    times = f"{ours.wall:.2f} s; Manim with LaTeX {theirs.wall:.1f} s"
    yield race_row("a minute's explanation, 1080p30", times, ours, theirs, 80, 22)

    own, other = lines_written("explanation.yaml"), lines_written("manim_explanation.py")
    lines, letters = len(own) / len(other), len("".join(own)) / len("".join(other))
    measured = f"{len(own)}; Manim {len(other)}: **{lines:.2f}**, and {letters:.2f} of the characters"
    yield Row("the lines written for it", measured, [at_most(lines, 0.2, "")], [at_most(lines, 0.3, "")])
