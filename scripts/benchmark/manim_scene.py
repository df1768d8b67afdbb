"""The benchmark's Hanoi clip as one would write it for Manim Community, with care for its speed.

Same moves, timing and frame count as puzzlereel's. Each text is built once, and each move is one
`play` in which only the moving disk is redrawn.
"""

from collections.abc import Iterator

import manim as mn
import numpy as np

DISKS = 5
MOVE, PAUSE, HOLD = 0.5, 0.1, 1.0
PEGS = {"A": -4.3, "B": 0.0, "C": 4.3}
FLOOR, PITCH, LANE = -2.0, 0.62, 2.2
INK, MUTED, BOARD = "#1D2333", "#596175", "#8C826C"
FILLS = ["#F0E442", "#56B4E9", "#E69F00", "#2FBF94", "#DB93BB"]


def solve(disks: int, source: str, target: str, spare: str) -> Iterator[tuple[int, str, str]]:
    if disks > 0:
        yield from solve(disks - 1, source, spare, target)
        yield disks, source, target
        yield from solve(disks - 1, spare, target, source)


def words(text: str, size: float, colour: str = INK) -> mn.Text:
    return mn.Text(text, font="Inter", font_size=size, color=colour)


def seat(peg: str, level: int) -> list[float]:
    return [PEGS[peg], FLOOR + PITCH * (level + 0.5), 0]


class Hanoi(mn.Scene):
    frames_done = 0

    def frames_until(self, seconds: float) -> int:
        frames = round(seconds * float(mn.config.frame_rate)) - self.frames_done
        self.frames_done += frames
        return frames

    def rest_until(self, seconds: float) -> None:
        # wait() rounds its frames down and play() rounds them up, hence the halves.
        self.wait((self.frames_until(seconds) + 0.5) / mn.config.frame_rate)

    def fly(self, disk: mn.Mobject, landing: list[float], until: float) -> None:
        start = disk.get_center()
        corners = np.array([start, [start[0], LANE, 0], [landing[0], LANE, 0], landing])
        distances = np.concatenate([[0], np.cumsum(np.abs(np.diff(corners, axis=0)).sum(axis=1))])

        def place(_: mn.Mobject, share: float) -> None:
            along = distances[-1] * mn.smooth(min(1.0, share * (MOVE + PAUSE) / MOVE))
            disk.move_to([np.interp(along, distances, corners[:, axis]) for axis in range(3)])

        seconds = (self.frames_until(until) - 0.5) / mn.config.frame_rate
        self.bring_to_front(disk)
        self.play(mn.UpdateFromAlphaFunc(disk, place), run_time=seconds, rate_func=mn.linear)

    def construct(self) -> None:
        self.camera.background_color = "#FAF9F5"
        self.add(words("Tower of Hanoi", 44).to_corner(mn.UL))
        self.add(mn.Line([-6.4, FLOOR, 0], [6.4, FLOOR, 0], color=BOARD, stroke_width=12))
        for name, x in PEGS.items():
            self.add(mn.Line([x, FLOOR, 0], [x, LANE - PITCH, 0], color=BOARD, stroke_width=12))
            self.add(words(name, 32, MUTED).move_to([x, FLOOR - 0.45, 0]))
        disks = {}
        for size in range(DISKS, 0, -1):
            body = mn.RoundedRectangle(width=0.4 + 0.7 * size, height=PITCH * 0.95, corner_radius=0.28)
            body.set_fill(FILLS[size - 1], 1).set_stroke(INK, 2)
            disks[size] = mn.VGroup(body, words(str(size), 30)).move_to(seat("A", DISKS - size))
            self.add(disks[size])

        moves = list(solve(DISKS, "A", "C", "B"))
        heights = {"A": DISKS, "B": 0, "C": 0}
        captions = {move: words("Move disk {} from {} to {}".format(*move), 36) for move in set(moves)}
        shown: list[mn.Mobject] = []
        self.rest_until(HOLD)
        for step, move in enumerate(moves, start=1):
            size, source, target = move
            self.remove(*shown)
            shown = [captions[move].to_edge(mn.DOWN), words(f"{step} / {len(moves)}", 34).to_corner(mn.UR)]
            self.add(*shown)
            self.fly(disks[size], seat(target, heights[target]), HOLD + step * (MOVE + PAUSE))
            heights[source] -= 1
            heights[target] += 1
        self.rest_until(2 * HOLD + len(moves) * (MOVE + PAUSE))
