"""The benchmark's parts on lectures, narration, decks and the preview."""

import functools
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from measure import Bench, Row
from preview import seconds_to_new_picture

SCENES = Path(__file__).resolve().parent.parent.parent / "scenes"
LECTURES = ("lecture-hanoi", "lecture-stones")
ENGLISH = ["--set", "language=en"]
NEW_SEGMENT = "segments:\n  - card: {title: Welcome}\n    duration: 3\n"


def render_then_write(bench: Bench, text: str, edited: str, flags: list[str]) -> None:
    bench.clear()
    bench.run(bench.render(bench.write("lecture.yaml", text), *flags))
    bench.write("lecture.yaml", edited)


def edit_row(bench: Bench, name: str, text: str, edits: dict[str, str], flags: list[str]) -> Row:
    length = bench.duration(bench.write("lecture.yaml", text), *flags)
    cold = bench.seconds(bench.render("lecture.yaml", *flags, "--no-cache"))
    shares = {}
    for edit, edited in edits.items():
        if edited == text:
            raise SystemExit(f"{edit} changes nothing in {name}")
        prepare = functools.partial(render_then_write, bench, text, edited, flags)
        shares[edit] = bench.seconds(bench.render("lecture.yaml", *flags), before=prepare) / cold
    measured = f"{cold:.1f} s; of that, " + ", ".join(f"{share:.2f} after {edit}" for edit, share in shares.items())
    return Row(f"{name}, {length:.0f} s", measured, "0.1", max(shares.values()) <= 0.1)


def lecture_text(bench: Bench, name: str) -> str:
    """With the traces that it names put beside it."""
    for trace in SCENES.glob("*.jsonl"):
        shutil.copy(trace, bench.folder)
    return (SCENES / f"{name}.yaml").read_text()


def with_longer_say(text: str, which: int) -> str:
    """Adds some 15 s to the English of a `say`."""
    at = [say.end() for say in re.finditer(r"say: \{en: '?", text)][which]
    return text[:at] + "Let me put that in other words. It is well worth a second look and a third. " * 3 + text[at:]


def lectures(bench: Bench) -> Iterator[Row]:
    for name in LECTURES:
        for language in ("en", "ko"):
            flags = [f"{SCENES / name}.yaml", "-f", "mp4", "--set", f"language={language}", "--set", "voice=espeak"]
            length = bench.duration(*flags)
            command = bench.render(*flags, "--no-cache")
            cold = bench.seconds(command)
            size = bench.size(f"output/{name}.mp4") / 1e6
            bench.clear()
            peak = bench.finish(bench.start(command)) / 1e6
            measured = f"{cold:.1f} s: {length / cold:.0f}× faster than it plays; {peak:.0f} MB of memory, for a file"
            yield Row(f"{name}, {language}, narrated, {length:.0f} s", f"{measured} of {size:.0f} MB", "30×; 250 MB",
                      length >= 30 * cold and peak < 250)


def recorded_lecture(bench: Bench, cards: int) -> str:
    """Cards of 15 s, all cut from one stereo take."""
    bench.run(["espeak-ng", "-w", "line.wav", "The largest disk can move only when the others are on the spare peg."])
    looped = ["-stream_loop", "-1", "-i", "line.wav", "-t", str(cards * 15), "-ar", "44100", "-ac", "2"]
    bench.run(["ffmpeg", "-y", *looped, "take.wav"])
    card = "  - card: {{title: Part {0}, lines: [One point, And another]}}\n    audio: {{file: take.wav, to: {1}}}\n"
    return "puzzle: hanoi\nloudness: -16\nsegments:\n" + "".join(card.format(k, k * 15) for k in range(1, cards + 1))


def narration(bench: Bench) -> Iterator[Row]:
    flags = ["-f", "mp4", *ENGLISH]
    for name in LECTURES:
        text = lecture_text(bench, name) + "voice: espeak\n"
        edits = {
            "a longer first `say`": with_longer_say(text, 0),
            "a longer last": with_longer_say(text, -1),
            "a new segment": text.replace("segments:\n", NEW_SEGMENT, 1),
        }
        yield edit_row(bench, f"{name}, narrated", text, edits, flags)
    for cards in (20, 200):
        text = recorded_lecture(bench, cards)
        edits = {
            "an earlier last cut": text.replace(f"to: {cards * 15}}}", f"to: {cards * 15 - 2}}}"),
            "a new segment": text.replace("segments:\n", NEW_SEGMENT, 1),
        }
        yield edit_row(bench, f"{cards} cards from one levelled take", text, edits, flags)


def decks(bench: Bench) -> Iterator[Row]:
    for name in LECTURES:
        command = bench.render(SCENES / f"{name}.yaml", *ENGLISH, "--set", "voice=espeak", "--no-cache", "-o")
        video, deck = (bench.seconds([*command, file]) for file in ("lecture.mp4", "lecture.pptx"))
        size = bench.size("lecture.pptx") / 1e6
        measured = f"{size:.1f} MB in {deck:.1f} s: {deck / video:.1f}× its MP4's time"
        yield Row(f"{name}, narrated, as `pptx`", measured, "40 MB; 3×", size < 40 and deck <= 3 * video)


def preview(bench: Bench) -> Iterator[Row]:
    for name, word in (("lecture-hanoi", "Never"), ("lecture-stones", "Six people")):
        text = lecture_text(bench, name)
        cold = bench.seconds(bench.render(bench.write("lecture.yaml", text), "-f", "mp4", *ENGLISH, "--no-cache"))
        shown = seconds_to_new_picture(bench, text, word, *ENGLISH)
        measured = f"{shown * 1000:.0f} ms: 1/{cold / shown:.0f} of its cold MP4"
        yield Row(f"{name}, from a save to the preview's picture", measured, "1/30", 30 * shown <= cold)
