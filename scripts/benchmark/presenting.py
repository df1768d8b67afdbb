"""The benchmark's parts on lectures, narration, decks and the preview."""

import re
import shutil
from collections.abc import Iterator

from measure import KEPT, SCENES, Bench, Cost, Failure, Work
from preview import saving
from table import Bound, Row, at_least, at_most

# With a word on an early page of each.
LECTURES = {"lecture-hanoi": "Never", "lecture-stones": "Six people"}
ENGLISH = ["-f", "mp4", "--set", "language=en"]
NEW_SEGMENT = "segments:\n  - card: {title: Welcome}\n    duration: 3\n"


def playing_row(work: str, length: float, cost: Cost, floor: int, most_memory: int) -> Row:
    wall, cpu = length / cost.wall, length / cost.cpu
    return Row(
        f"{work}, {length:.0f} s",
        f"{cost.wall:.1f} s: {wall:.0f}× faster than it plays ({cpu:.0f}× in CPU time); {cost.peak:.0f} MB",
        [at_least(wall, 30), at_most(cost.peak, 250, " MB")],
        [at_least(cpu, floor), at_most(cost.peak, most_memory, " MB")],
    )


def editing(bench: Bench, name: str, text: str, edits: dict[str, str], *others: Work) -> tuple[Row, list[Cost]]:
    """The row of the edits, and the costs of a first run and of the others, which all take turns."""
    render = bench.render("lecture.yaml", *ENGLISH)

    def copy(source: str, target: str) -> None:
        for kept in KEPT:
            bench.remove(f"{target}/{kept}")
            shutil.copytree(bench.folder / source / kept, bench.folder / target / kept)

    def first() -> Cost:
        bench.write("lecture.yaml", text)
        cost = bench.cold(render)()
        copy(".", "unedited")
        return cost

    def after(edit: str) -> Work:
        def work() -> Cost:
            copy("unedited", ".")
            bench.write("lecture.yaml", edits[edit])
            return bench.once(render)

        if edits[edit] == text:
            raise Failure(f"{edit} changes nothing in {name}")
        return work

    cold, *rest = bench.in_turns(first, *map(after, edits), *others)
    walls = {edit: cost.wall / cold.wall for edit, cost in zip(edits, rest)}
    cpu = max(cost.cpu for cost in rest[: len(edits)]) / cold.cpu
    shares = ", ".join(f"{share:.2f} after {edit}" for edit, share in walls.items())
    measured = f"{cold.wall:.1f} s; of that, {shares} (at most {cpu:.2f} in CPU time)"
    row = Row(name, measured, [Bound("under 0.1", max(walls.values()) < 0.1)], [at_most(cpu, 0.13, "")])
    return row, [cold, *rest[len(edits):]]


def lecture_text(bench: Bench, name: str) -> str:
    """With the files that it may name put beside it."""
    for file in SCENES.iterdir():
        if file.is_file() and file.suffix != ".yaml":
            shutil.copy(file, bench.folder)
    return (SCENES / f"{name}.yaml").read_text()


def with_longer_say(text: str, which: int) -> str:
    """Adds some 15 s to the English of a `say`."""
    at = [say.end() for say in re.finditer(r"say: \{en: '?", text)][which]
    return text[:at] + "Let me put that in other words. It is well worth a second look and a third. " * 3 + text[at:]


def lectures(bench: Bench) -> Iterator[Row]:
    for name in LECTURES:
        text = lecture_text(bench, name) + "voice: espeak\n"
        scene = bench.write("whole.yaml", text)
        edits = {
            "a longer first `say`": with_longer_say(text, 0),
            "a longer last": with_longer_say(text, -1),
            "a new segment": text.replace("segments:\n", NEW_SEGMENT, 1),
        }
        pptx = bench.cold(bench.render(scene, "--set", "language=en", "-o", "deck.pptx"))
        edited, (video, deck) = editing(bench, f"{name}, edited", text, edits, pptx)
        size = bench.size("deck.pptx") / 1e6
        yield playing_row(f"{name}, en, narrated", bench.planned("duration", scene, *ENGLISH), video, 10, 230)
        korean = [scene, "-f", "mp4", "--set", "language=ko"]
        cost = bench.cold(bench.render(*korean))()
        yield playing_row(f"{name}, ko, narrated", bench.planned("duration", *korean), cost, 10, 230)
        yield edited
        wall, cpu = deck.wall / video.wall, deck.cpu / video.cpu
        yield Row(
            f"{name}, as `pptx`",
            f"{size:.1f} MB in {deck.wall:.1f} s: {wall:.1f}× its MP4 ({cpu:.1f}× in CPU time)",
            [at_most(size, 40, " MB"), at_most(wall, 3)],
            [at_most(size, 30, " MB"), at_most(cpu, 2)],
        )


def recorded_lecture(bench: Bench, cards: int) -> str:
    """Cards of 15 s, all cut from one stereo take."""
    bench.run(["espeak-ng", "-w", "line.wav", "The largest disk can move only when the others are on the spare peg."])
    looped = ["-stream_loop", "-1", "-i", "line.wav", "-t", str(cards * 15), "-ar", "44100", "-ac", "2"]
    bench.run(["ffmpeg", "-y", *looped, "take.wav"])
    card = "  - card: {{title: Part {0}, lines: [One point, And another]}}\n    audio: {{file: take.wav, to: {1}}}\n"
    return "puzzle: hanoi\nloudness: -16\nsegments:\n" + "".join(card.format(k, k * 15) for k in range(1, cards + 1))


def takes(bench: Bench) -> Iterator[Row]:
    for cards in (20, 60):
        text = recorded_lecture(bench, cards)
        edits = {
            "an earlier last cut": text.replace(f"to: {cards * 15}}}", f"to: {cards * 15 - 2}}}"),
            "a new segment": text.replace("segments:\n", NEW_SEGMENT, 1),
        }
        yield editing(bench, f"{cards} cards of 15 s from one levelled take, edited", text, edits)[0]


def preview(bench: Bench) -> Iterator[Row]:
    for name, word in LECTURES.items():
        text = lecture_text(bench, name)
        render = bench.render(bench.write("lecture.yaml", text), *ENGLISH, "--no-cache")
        with saving(bench, text, word, "--set", "language=en") as save:
            shown, cold = bench.in_turns(save, lambda: bench.once(render))
        ratio = cold.wall / shown.wall
        yield Row(
            f"{name}, from a save to the preview's picture",
            f"{shown.wall * 1000:.0f} ms: {ratio:.0f}× faster than its MP4",
            [at_least(ratio, 30)],
            [at_least(ratio, 30)],
        )


def explaining(bench: Bench) -> Iterator[Row]:
    lesson = [str(SCENES / "explain.yaml"), *ENGLISH]
    [cost] = bench.in_turns(bench.cold(bench.render(*lesson, "--no-cache")))
    yield playing_row("explain.yaml", bench.planned("duration", *lesson), cost, 20, 200)

    line = r"{math: '\sum_{k=0}^{n-1} 2^k', marks: [{brace: disks 1..2, label: $n - 1$}]}"
    scene = f"puzzle: hanoi\nmarkup: true\noutputs: gif\nsegments:\n  - board: {{lines: [{line}]}}\n    duration: "

    def frames_of(seconds: int) -> int:
        bench.clip("rest", f"{scene}{seconds}\n")()
        return bench.frame_count("output/rest.gif")

    short, long = (frames_of(seconds) for seconds in (10, 600))
    measured = f"{short} frames stored for 10 s, and {long} for ten minutes"
    bounds = [Bound("no more", long <= short)]
    yield Row("a formula and a mark at rest, GIF", measured, bounds, bounds)


def searching(bench: Bench) -> Iterator[Row]:
    # A tray that is 22 moves from the goal, and the hardest.
    for tray in ([[8, 5, 3], [4, 1, 2], [7, 6, 0]], [[8, 6, 7], [2, 5, 4], [3, 0, 1]]):
        scene = f"puzzle: tiles\nsetup: {{start: {tray}}}\nsolver: bfs\nmain: tree\n"
        [cost] = bench.in_turns(bench.clip("search", scene))
        work = f"a search of {bench.planned('found', 'search.yaml'):,.0f} positions, with `main: tree`"
        yield playing_row(work, bench.planned("duration", "search.yaml"), cost, 6, 230)
