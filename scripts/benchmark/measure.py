"""Runs whole processes in a scratch folder, and times them."""

import json
import os
import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]
SCENES = Path(__file__).resolve().parent.parent.parent / "scenes"
TIMING = "timing: {move: 0.5, pause: 0.1, hold: 1}\n"
HANOI = "puzzle: hanoi\nn: 5\n" + TIMING
SMALL = "outputs: [{format: gif, size: 640x360}, {format: frames, size: 640x360, fps: 25}]\n"
# What one run leaves for the next.
KEPT = ("output", "cache/puzzlereel")
# Short runs are the noisiest, and cheap to repeat: a turn goes on for so many seconds, or so many runs.
TURN_SECONDS, TURN_RUNS = 1, 5
# A comparison has so many seconds for each round that is asked for, and starts none that would end later.
ROUND_SECONDS = 5


class Failure(Exception):
    """A part cannot be measured."""


class Cost(NamedTuple):
    """Seconds, and the peak of memory in MB. CPU time counts all threads and child processes."""

    wall: float
    cpu: float
    peak: float


Work = Callable[[], Cost]


def median_of(costs: list[Cost]) -> Cost:
    walls, cpus, peaks = zip(*costs)
    return Cost(statistics.median(walls), statistics.median(cpus), statistics.median(peaks))


@dataclass
class Bench:
    program: Path
    manim: Path
    folder: Path
    runs: int

    def start(self, command: Command) -> "subprocess.Popen[bytes]":
        environment = {**os.environ, "XDG_CACHE_HOME": str(self.folder / "cache")}
        with (self.folder / "log").open("wb") as log:
            return subprocess.Popen(command, cwd=self.folder, env=environment, stdout=log, stderr=log)

    def once(self, *together: Command) -> Cost:
        """Starts the commands at the same time."""
        began = time.perf_counter()
        processes = [self.start(command) for command in together]
        cpu = peak = 0.0
        for process in processes:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            cpu += usage.ru_utime + usage.ru_stime
            peak = max(peak, usage.ru_maxrss * 1024 / 1e6)
        wall = time.perf_counter() - began
        for process in processes:
            if process.returncode != 0:
                raise Failure(f"{process.args!r} failed:\n{(self.folder / 'log').read_text()}")
        return Cost(wall, cpu, peak)

    def run(self, command: Command) -> str:
        self.once(command)
        return (self.folder / "log").read_text()

    def render(self, *arguments: str | Path) -> list[str | Path]:
        return [self.program, "render", "--quiet", *arguments]

    def write(self, name: str, text: str) -> str:
        (self.folder / name).write_text(text)
        return name

    def remove(self, *folders: str) -> None:
        for name in folders:
            shutil.rmtree(self.folder / name, ignore_errors=True)

    def cold(self, *together: Command) -> Work:
        """With no output or cache there."""

        def work() -> Cost:
            self.remove(*KEPT)
            return self.once(*together)

        return work

    def clip(self, name: str, scene: str, *flags: str) -> Work:
        return self.cold(self.render(self.write(f"{name}.yaml", scene), "--no-cache", *flags))

    def in_turns(self, *works: Work, least: int = 1) -> list[Cost]:
        """The median cost of each. They take turns, so that a change in the machine's load falls on all alike.

        There are `runs` rounds, or fewer if they are long, but not fewer than `least`. If the first work is much
        shorter than the last, it has one more turn at the end, and so is measured on both sides of that.
        """
        costs: list[list[Cost]] = [[] for _ in works]

        def turn(work: Work, so_far: list[Cost]) -> None:
            start = len(so_far)
            while len(so_far) - start < TURN_RUNS and sum(cost.wall for cost in so_far[start:]) < TURN_SECONDS:
                so_far.append(work())

        began = time.perf_counter()
        for rounds in range(1, self.runs + 1):
            for work, so_far in zip(works, costs):
                turn(work, so_far)
            after_next = (time.perf_counter() - began) * (rounds + 1) / rounds
            if rounds >= least and after_next > ROUND_SECONDS * self.runs:
                break
        if len(works) > 1 and 4 * costs[0][-1].wall < costs[-1][-1].wall:
            turn(works[0], costs[0])
        return [median_of(so_far) for so_far in costs]

    def size(self, name: str | Path) -> int:
        return (self.folder / name).stat().st_size

    def planned(self, field: str, *arguments: str | Path) -> float:
        """A number that `check --json` gives."""
        return float(json.loads(self.run([self.program, "check", "--json", "--quiet", *arguments]))[field])

    def frame_count(self, name: str | Path) -> int:
        entries = ["-count_packets", "-show_entries", "stream=nb_read_packets", "-of", "csv=p=0"]
        return int(self.run(["ffprobe", "-v", "error", "-select_streams", "v", *entries, name]))

    def worst_psnr(self, name: str, frames: str, fps: int, luma: bool) -> float:
        """The lowest PSNR of any frame against the lossless ones: of BT.709 luma, or else of RGB."""
        exact = "scale=out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p" if luma else "format=gbrp"
        decoded = "null" if luma else "format=gbrp"
        graph = f"[0]fps={fps},{decoded}[a];[1]{exact}[b];[a][b]psnr=stats_file=psnr.txt"
        inputs = ["-i", name, "-framerate", str(fps), "-i", f"{frames}/%06d.png"]
        self.run(["ffmpeg", "-v", "error", *inputs, "-lavfi", graph, "-f", "null", "-"])
        field = "psnr_y" if luma else "psnr_avg"
        return min(map(float, re.findall(rf"{field}:(\S+)", (self.folder / "psnr.txt").read_text())))
