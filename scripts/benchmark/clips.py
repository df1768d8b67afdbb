"""The benchmark's parts on plain clips: their quality, their bytes, and how their cost grows."""

from collections.abc import Iterator

from measure import HANOI, SMALL, TIMING, Bench, Cost
from table import Row, at_least, at_most

CLIPS = {"Hanoi n = 5": HANOI, "stones n = 3": "puzzle: stones\n" + TIMING}


def render_with_frames(bench: Bench, scene: str, kind: str) -> None:
    bench.write("clip.yaml", scene)
    bench.run(bench.render("clip.yaml", "--no-cache", "-o", f"ours.{kind}"))
    bench.run(bench.render("clip.yaml", "--no-cache", "-f", "frames", "-o", "frames"))


def quality(bench: Bench) -> Iterator[Row]:
    for name, scene in CLIPS.items():
        render_with_frames(bench, scene, "mp4")
        convert = ["-vf", "scale=out_color_matrix=bt709,format=yuv420p"]
        encode = ["-c:v", "libx264", "-preset", "medium", "-crf", "23", "x264.mp4"]
        bench.run(["ffmpeg", "-y", "-framerate", "30", "-i", "frames/%06d.png", *convert, *encode])
        ratio = bench.size("ours.mp4") / bench.size("x264.mp4")
        psnr = bench.worst_psnr("ours.mp4", "frames", 30, luma=True)
        yield Row(
            f"MP4 quality, {name}",
            f"{psnr:.1f} dB in the worst frame; {ratio:.2f}× the bytes of x264 medium",
            [at_least(psnr, 45, " dB"), at_most(ratio, 1.5)],
            [at_least(psnr, 45, " dB"), at_most(ratio, 1.5)],
        )


def gif(bench: Bench) -> Iterator[Row]:
    for name, scene in CLIPS.items():
        render_with_frames(bench, scene + SMALL, "gif")
        graph = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"
        bench.run(["ffmpeg", "-y", "-framerate", "25", "-i", "frames/%06d.png", "-lavfi", graph, "plain.gif"])
        bench.run(["gifsicle", "-O3", "plain.gif", "-o", "best.gif"])
        ratio = bench.size("ours.gif") / bench.size("best.gif")
        psnr = bench.worst_psnr("ours.gif", "frames", 25, luma=False)
        yield Row(
            f"GIF bytes, {name}",
            f"{ratio:.3f}× those of palettegen and gifsicle; {psnr:.1f} dB in the worst frame",
            [at_most(ratio, 0.71), at_least(psnr, 40, " dB")],
            [at_most(ratio, 0.75), at_least(psnr, 40, " dB")],
        )


def ratio_row(work: str, cost: Cost, base: Cost, aim: float, floor: float) -> Row:
    wall, cpu = cost.wall / base.wall, cost.cpu / base.cpu
    measured = f"{cost.wall:.2f} s against {base.wall:.2f} s: {wall:.2f}× ({cpu:.2f}× in CPU time)"
    return Row(work, measured, [at_most(wall, aim)], [at_most(cpu, floor)])


def still(bench: Bench) -> Iterator[Row]:
    scene = "puzzle: hanoi\nsegments:\n  - board:\n    duration: 600\n"
    held, clip = bench.in_turns(bench.clip("held", scene), bench.clip("clip", HANOI))
    yield ratio_row("ten minutes of a still against the Hanoi MP4", held, clip, 2, 0.2)


def pacing(bench: Bench) -> Iterator[Row]:
    most, ten = bench.in_turns(*(bench.clip(f"tower{n}", f"puzzle: hanoi\nn: {n}\n") for n in (64, 10)))
    yield ratio_row("Hanoi n = 64 against n = 10, 90 s of MP4", most, ten, 2, 2)


def rerun(bench: Bench) -> Iterator[Row]:
    batch = bench.render("hanoi", "-n", "1..10", "-f", "mp4,gif")
    first, second = bench.in_turns(bench.cold(batch), lambda: bench.once(batch))
    wall, cpu = first.wall / second.wall, first.cpu / second.cpu
    yield Row(
        "Hanoi n = 1..10, MP4 and GIF, run twice",
        f"{first.wall:.1f} s, then {second.wall:.2f} s: {wall:.0f}× faster ({cpu:.0f}× in CPU time)",
        [at_least(wall, 10)],
        [at_least(cpu, 100)],
    )


def jobs(bench: Bench) -> Iterator[Row]:
    batch = bench.render("hanoi", "-n", "1..4", "-f", "mp4,gif", "--no-cache", "-j")
    both = bench.cold([*batch, "1"], [*batch, "1", "-d", "output/other"])
    one, two, apart = (cost.wall for cost in bench.in_turns(bench.cold([*batch, "1"]), bench.cold([*batch, "2"]), both))
    # What a second core can give depends on the machine and its load, and two processes show that.
    share = apart / (2 * two)
    yield Row(
        "Hanoi n = 1..4, MP4 and GIF, `-j 2` against `-j 1`",
        f"{two:.1f} s against {one:.1f} s: {one / two:.2f}×, which is {share:.2f} of what two processes gain",
        [at_least(share, 0.9, "")],
        [at_least(share, 0.7, "")],
    )


def memory(bench: Bench) -> Iterator[Row]:
    flags = ["--set", "timing.max_duration=none", "-j", "2"]
    for kind in ("mp4", "gif"):
        scene = f"puzzle: hanoi\nn: 9\noutputs: [{{format: {kind}, size: 1080p}}]\n{TIMING}range: 1.."
        short, long = (bench.clip("clip", f"{scene}{moves}\n", *flags)().peak for moves in (31, 341))
        yield Row(
            f"peak memory, 1080p {kind.upper()}, `-j 2`",
            f"{short:.0f} MB; ten times as long, {long:.0f} MB: {long / short:.2f}×",
            [at_most(max(short, long), 250, " MB"), at_most(long / short, 1.25)],
            [at_most(max(short, long), 170, " MB"), at_most(long / short, 1.25)],
        )
