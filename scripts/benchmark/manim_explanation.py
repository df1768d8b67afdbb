"""explanation.yaml as one would write it for Manim Community, in few lines and with care for its speed."""

import manim as mn

PEGS = {"A": -4.3, "B": 0.0, "C": 4.3}
FLOOR, PITCH = -2.2, 0.45
INK, MUTED, BOARD, ACCENT = "#1D2333", "#596175", "#8C826C", "#1A56D6"
FILLS = ["#F0E442", "#56B4E9", "#E69F00", "#2FBF94", "#DB93BB"]


def words(text: str, size: float, colour: str = INK) -> mn.Text:
    return mn.Text(text, font="Inter", font_size=size, color=colour)


def braced(block: mn.Mobject, latex: str) -> mn.VGroup:
    brace = mn.Brace(block, mn.RIGHT, color=ACCENT)
    return mn.VGroup(brace, mn.MathTex(latex, color=ACCENT).next_to(brace, mn.RIGHT))


class Explanation(mn.Scene):
    def rest_until(self, seconds: float) -> None:
        self.wait(seconds - self.time)

    def carry(self, load: mn.Mobject, across: float, down: float, caption: str) -> None:
        text = words(caption, 36).to_edge(mn.DOWN)
        self.add(text)
        start = load.get_center()
        lifted = start + mn.UP * (FLOOR + 6 * PITCH - load.get_bottom()[1])
        corners = [start, lifted, lifted + mn.RIGHT * across, start + mn.RIGHT * across + mn.DOWN * down * PITCH]
        self.play(mn.MoveAlongPath(load, mn.VMobject().set_points_as_corners(corners)), run_time=1.6)
        self.wait(1.2)
        self.remove(text)

    def construct(self) -> None:
        self.camera.background_color = "#FAF9F5"
        title = words("Trust the smaller tower", 44).to_corner(mn.UL)
        stand = mn.VGroup(mn.Line([-6.4, FLOOR, 0], [6.4, FLOOR, 0], color=BOARD, stroke_width=12))
        for name, x in PEGS.items():
            stand.add(mn.Line([x, FLOOR, 0], [x, FLOOR + 5.6 * PITCH, 0], color=BOARD, stroke_width=12))
            stand.add(words(name, 32, MUTED).move_to([x, FLOOR - 0.45, 0]))
        disks = mn.VGroup()
        for size, fill in enumerate(FILLS, start=1):
            body = mn.RoundedRectangle(width=0.4 + 0.6 * size, height=PITCH * 0.95, corner_radius=0.2)
            disk = mn.VGroup(body.set_fill(fill, 1).set_stroke(INK, 2), words(str(size), 26))
            disks.add(disk.move_to([PEGS["A"], FLOOR + PITCH * (5.5 - size), 0]))
        self.add(title, stand, disks)
        self.wait(1.5)
        brace = braced(disks[:4], "n - 1")
        block = mn.VGroup(disks[:4], brace)
        self.carry(block, 4.3, 1, "Move the top 4 disks from A to B, somehow")
        self.carry(disks[4], 8.6, 0, "Move disk 5 from A to C")
        self.carry(block, 4.3, -1, "Move the top 4 disks from B to C, somehow")
        self.rest_until(11.2)

        board = mn.VGroup(stand, disks)
        heading = words("Counting the moves", 44).to_corner(mn.UL)
        self.play(mn.FadeTransform(title, heading), mn.FadeOut(brace), board.animate.scale(0.5).move_to([-3.8, 0, 0]),
                  run_time=0.8)
        lines = [mn.MathTex("T(n)", "=", "2", "T(n-1)", "+ 1", color=INK).move_to([3.6, 2, 0])]
        lines[0][3].set_color(ACCENT)
        for latex in ("= 4T(n-2) + 2 + 1", r"= \sum_{k=0}^{n-1} 2^k", r"= \boxed{2^n - 1}"):
            lines.append(mn.MathTex(latex, color=INK).next_to(lines[-1], mn.DOWN, 0.4).align_to(lines[0][1], mn.LEFT))
        self.wait(2)
        self.play(mn.FadeIn(lines[0]), mn.Create(braced(disks[:4], "T(n-1)")), run_time=1 / 3)
        for line in lines[1:]:
            self.wait(6)
            self.play(mn.FadeIn(line), run_time=0.2)
        self.rest_until(43.2)

        axes = mn.Axes([1, 8, 1], [0, 260, 50], 10, 5, tips=False, axis_config={"color": MUTED}).shift(mn.DOWN / 2)
        axes.add_coordinates().set_color(MUTED)
        heading = words("It doubles with each disk", 44).to_corner(mn.UL)
        self.play(mn.FadeOut(*self.mobjects), mn.FadeIn(heading, axes), run_time=0.8)
        curve = axes.plot(lambda n: 2**n - 1, color=ACCENT)
        dots = mn.VGroup(*(mn.Dot(axes.c2p(n, 2**n - 1), color=ACCENT) for n in range(1, 9)))
        self.wait(2)
        self.play(mn.Create(curve), mn.Create(dots), run_time=1)
        self.play(mn.FadeIn(mn.MathTex("2^n - 1", color=ACCENT).next_to(dots[-1], mn.RIGHT)), run_time=0.2)
        self.rest_until(60)
