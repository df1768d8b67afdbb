"""What a scene can say of a program, and what its viewer then reads and sees."""

import json
import re
import subprocess
import unittest
from typing import NamedTuple

from running import Running

WIDTH, HEIGHT = 640, 360
MAGENTA = "'#ff00ff'"

TWO_JOBS = """
    def largest(a):
        best = 0
        for i in range(len(a)):
            if a[i] > a[best]:
                best = i
        return a[best]

    def turn(a):
        a[0], a[-1] = a[-1], a[0]

    largest([1, 2])
    largest([4, 9, 2, 7, 5])
    turn([6, 7, 8])
"""


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x, y):
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Looking(Running):
    def captions(self, scene, *flags):
        return [step["caption"] for step in self.steps(scene, *flags)[1:]]

    def plan(self, scene):
        return json.loads(self.reel("check", scene, "--json").stdout)

    def text_in(self, scene, *moment):
        self.reel("still", scene, *moment, "-o", "still.pdf")
        text = subprocess.check_output(["pdftotext", "-layout", "still.pdf", "-"], cwd=self.folder, encoding="utf-8")
        return " ".join(text.split())

    def pixels(self, scene, *moment):
        self.reel("still", scene, *moment, "--set", f"size={WIDTH}x{HEIGHT}", "-o", "still.png")
        decode = ["ffmpeg", "-v", "error", "-i", "still.png", "-f", "rawvideo", "-pix_fmt", "rgba", "-"]
        return subprocess.check_output(decode, cwd=self.folder)

    def magenta_in(self, scene, *moment):
        found = re.finditer(rb"[\xf0-\xff][\x00-\x50][\xf0-\xff]\xff", self.pixels(scene, *moment))
        points = [divmod(match.start() // 4, WIDTH) for match in found if match.start() % 4 == 0]
        self.assertTrue(points, "nothing is magenta")
        ys, xs = zip(*points)
        return Box(min(xs), min(ys), max(xs), max(ys))


class Captions(Looking):
    def test_they_are_in_the_programs_own_terms_in_each_language(self):
        for name, english, korean in [
            ("bubble", "a[2] = 7 is greater than a[3] = 4", "a[2] = 7은 a[3] = 4보다 큽니다"),
            ("common", "dp[3][2] = dp[2][1] + 1 = 2", "dp[3][2] = dp[2][1] + 1 = 2"),
            ("depth_first", "Visit C", "C를 방문합니다"),
            ("fibonacci", "fib(3) returns 2", "fib(3)의 반환값: 2"),
            ("pegs", "Move 3 from pegs[0] to pegs[2]", "3을 pegs[0]에서 pegs[2]로 옮깁니다"),
        ]:
            with self.subTest(name):
                captions = self.captions(self.record(name))
                self.assertIn(english, captions)
                self.assertEqual(self.captions(self.record(name), "--set", "language=ko")[captions.index(english)],
                                 korean)

    def test_the_last_gives_the_result(self):
        for name, result in [("halving", "returns 4"), ("bubble", "a = [1, 2, 4, 5, 7]"), ("contest_sums", "11")]:
            self.assertRegex(self.captions(self.record(name))[-1], re.escape(result) + "$")

    def test_a_stand_in_for_infinity_is_infinity(self):
        self.assertIn("d[3] = min(d[3], d[1] + 1) = ∞", self.captions(self.record("contest_coins")))

    def test_an_assignment_to_a_slice_is_told_as_one(self):
        self.assertRegex(self.captions(self.record("aliases"))[-2], r"^a\[2:\] = .*\[32, 33\]$")

    def test_a_comprehension_that_tests_has_a_move_for_each_item(self):
        trace = self.record("odd", source="""
            def small(a, limit):
                return [x for x in a if x < limit]

            small([7, 1, 9], 5)
        """)
        self.assertEqual(self.captions(trace), ["x = 7 is not less than limit = 5", "x = 1 is less than limit = 5",
                                                "x = 9 is not less than limit = 5", "small returns [1]"])

    def test_a_generator_yields_and_is_one_node_of_the_tree_of_calls(self):
        steps = self.steps(self.record("bits", source="""
            def bits(n):
                if n == 0:
                    yield ""
                    return
                for digit in "01":
                    for rest in bits(n - 1):
                        yield digit + rest

            found = list(bits(2))
        """))
        self.assertEqual(steps[-1]["caption"], "bits yields 00, 01, 10, 11")
        self.assertIn("Yield 01", [step["caption"] for step in steps])
        self.assertEqual(steps[-1]["shown"]["calls"], ["bits(2)", *2 * [["bits(1)", *2 * [["bits(0)"]]]]])

    def test_a_recursion_says_what_it_prints(self):
        captions = self.captions(self.record("words", source="""
            def words(done, n):
                if n == 0:
                    print(done)
                    return
                words(done + "a", n - 1)
                words(done + "b", n - 1)

            words("", 2)
        """))
        self.assertEqual([each for each in captions if "rint" in each],
                         ["Print aa", "Print ab", "Print ba", "Print bb", "The program prints 4 lines"])

    def test_nodes_end_on_what_has_become_of_them(self):
        self.assertRegex(self.captions(self.record("reverse"))[-1], r"^reverse returns (\w+ → ){2,}\w+$")
        self.assertEqual(self.captions(self.record("tree"))[-1], "In the end, the tree has 8 nodes")


class Defaults(Looking):
    def test_a_slice_lies_within_the_lists_of_the_calls_further_out(self):
        step = self.steps(self.record("slices"))[-3]
        self.assertEqual(step["shown"], {"a": [13], "a@2": [13, 17, 19], "a@1": [2, 3, 5, 7, 11, 13, 17, 19]})
        self.assertEqual(step["pointers"], {"mid": 0})
        text = self.text_in(self.scene("slices", "panels: none"), "--move", str(step["step"]))
        self.assertRegex(text, r" 0 a 2 3 5 7 11 13 17 19 mid ")
        self.assertIn({"s": ["d", "d"], "s@2": list("edde"), "s@1": list("redder")},
                      [step["shown"] for step in self.steps(self.record("mirror"))])

    def test_a_walk_of_a_tree_leaves_what_each_call_returned_at_its_node(self):
        scene = self.scene("family", "panels: none\ncounter: false\ncaption: none")
        numbers = re.findall(r"\b\d\b", self.text_in(scene, "--move", str(len(self.captions(scene)) - 1)))
        self.assertEqual(sorted(numbers), ["1", "1", "1", "2", "2"])

    def test_a_loops_variable_stops_pointing_once_the_program_is_done_with_it(self):
        source = """
            def twice(a):
                for i in range(len(a)):
                    a[i] += 1
                for j in range(len(a)):
                    a[j] *= 2
                return {}

            twice([1, 2])
        """
        for name, result, last in [("spent", "0", {"j": 1}), ("kept", "i", {"i": 1, "j": 1})]:
            self.assertEqual(self.steps(self.record(name, source=source.format(result)))[-2]["pointers"], last)

    def test_calls_that_only_fill_a_list_give_way_to_the_one_that_searches_it(self):
        trace = self.record("filled", source="""
            class Node:
                def __init__(self, value):
                    self.value, self.next = value, None

            def add(node, value):
                while node.next is not None:
                    node = node.next
                node.next = Node(value)

            def find(node, value):
                while node.value != value:
                    node = node.next
                return node.value

            head = Node(0)
            for value in range(1, 8):
                add(head, value)
            find(head, 6)
        """)
        self.assertEqual(self.captions(trace)[-1], "find returns 6")

    def test_a_decorated_function_shows_its_own_code(self):
        trace = self.record("cached", source="""
            import functools

            @functools.cache
            def ways(n):
                return 1 if n < 2 else ways(n - 1) + ways(n - 2)

            ways(3)
        """)
        text = self.text_in(trace, "--move", "1")
        self.assertIn("def ways(n):", text)
        self.assertNotIn("import", text)


class Keys(Looking):
    def shown(self, name, keys):
        return [step["shown"] for step in self.steps(self.scene(name, keys))]

    def test_call_picks_a_function_or_one_of_its_calls(self):
        self.record("jobs", source=TWO_JOBS)
        for keys, first, last in [
            ("", [4, 9, 2, 7, 5], [4, 9, 2, 7, 5]),
            ("call: turn", [6, 7, 8], [8, 7, 6]),
            ("call: {name: largest, number: 1}", [1, 2], [1, 2]),
        ]:
            shown = self.shown("jobs", keys)
            self.assertEqual((shown[0]["a"], shown[-1]["a"]), (first, last), keys)

    def test_by_default_it_is_the_fullest_doctest_and_run_gives_another(self):
        source = '''
            def order(a):
                """
                >>> order([])
                >>> order([3, 1, 2, 0])
                >>> order([2, 1])
                """
                for j in range(len(a) - 1):
                    if a[j] > a[j + 1]:
                        a[j], a[j + 1] = a[j + 1], a[j]
        '''
        for trace, last in [(self.record("examples", source=source), [1, 2, 0, 3]),
                            (self.record("asked", "--run", "order([9, 8, 7])", source=source), [8, 7, 9])]:
            self.assertEqual(self.steps(trace)[-1]["state"], last)

    def test_show_picks_the_structures_and_the_first_is_the_state(self):
        last = self.steps(self.scene("aliases", "show: [part, same]"))[-1]
        self.assertEqual(last["shown"], {"part": [32, 33], "same": [11, 12, 32, 33]})
        self.assertEqual(last["state"], [32, 33])

    def test_as_changes_the_form_and_no_value(self):
        for name, structure, forms in [("bubble", "a", ["row", "bars", "stack", "queue", "heap"]),
                                       ("queens", "board", ["grid", "chess", "stacks"])]:
            pictures = {self.pixels(self.scene(name, f"show: [{{name: {structure}, as: {form}}}]"), "--move", "1")
                        for form in forms}
            self.assertEqual(len(pictures), len(forms), name)
        self.assertEqual(self.shown("bubble", "show: [{name: a, as: heap}]")[-1], {"a": [1, 2, 4, 5, 7]})
        self.assertEqual(self.shown("prim", "show: [{name: w, as: table}]")[-1]["w"][1], [2, 0, 3, 8])

    def test_pointers_are_those_that_are_named(self):
        for name, item, expected in [("bubble", "name: a, pointers: [end]", {"end"}),
                                     ("bubble", "name: a, pointers: none", set()),
                                     ("contest_maze", "name: maze, pointers: [[x, y]]", {"x", "y"})]:
            steps = self.steps(self.scene(name, f"show: [{{{item}}}]"))
            self.assertEqual({pointer for step in steps for pointer in step["pointers"]}, expected)
        self.assertEqual(steps[1]["pointers"], {"x": 0, "y": 0})

    def test_span_dims_what_is_outside_it_and_nothing_else(self):
        def picture(span, caption):
            keys = f"counter: false\npanels: none\nshow: [{{name: a, pointers: none, span: {span}}}]"
            scene = self.scene("halving", keys)
            return self.pixels(scene, "--move", str(self.captions(scene).index(caption) + 1))

        whole, halved = "a[3] = 7 differs from x = 9", "a[5] = 12 differs from x = 9"
        self.assertTrue(picture("[lo, hi]", whole) == picture("none", whole))
        self.assertTrue(picture("[lo, hi]", halved) != picture("none", halved))

    def test_lit_and_labels_bring_their_structures_or_leave_them_out(self):
        self.assertEqual(set(self.shown("prim", "show: [{name: w, lit: none, labels: none}]")[-1]), {"w"})
        last = self.shown("prim", "show: [{name: w, lit: cost, labels: used}]")[-1]
        self.assertEqual((last["cost"], last["used"]), ([0, 2, 3, 5], [True] * 4))
        bare = ("--set", "panels=none", "--set", "caption=none")
        self.assertIn("False", self.text_in("scene.yaml", "--move", "5", *bare))

    def test_headings_are_a_variable_or_the_scenes_own(self):
        keys = "panels: none\ntitle: none\nshow: [{name: dp, rows: [nil, one, two, three], columns: t}]"
        text = self.text_in(self.scene("common", keys), "--move", "0")
        self.assertRegex(text, "A B C D .*nil.*one.*two.*three")
        self.assertNotIn("X", text)

    def test_pieces_say_how_a_value_looks(self):
        keys = "panels: none\ntitle: none\nsetup: {pieces: {9: nine, 12: dozen}}\n"
        scene = self.scene("halving", keys + "show: [{name: a, pieces: {9: own, 15: empty, 20: wall}}]")
        self.assertRegex(self.text_in(scene, "--move", "0"), r"1 3 4 7 own dozen(?! 15| 20)")
        boxes = [self.magenta_in(self.scene("halving", f"setup: {{pieces: {{{value}: {{colour: {MAGENTA}}}}}}}"),
                                 "--move", "0") for value in (1, 20)]
        self.assertLess(boxes[0].right, boxes[1].left)

    def test_a_mistake_is_told_with_its_place_its_cause_and_its_cure(self):
        for keys, place, cause, cure in [
            ("call: fnd", "fnd", "never calls `fnd`", "`find`"),
            ("call: {name: find, number: 2}", "2", "called only", "1"),
            ("call: {number: 2}", "{", "without `name`", "`name: "),
            ("show: b", "b", "no structure `b`", ": a"),
            ("show: [a, a, a, a, a]", "[", "one to four", "another segment"),
            ("show: [{name: a, as: graph}]", "a,", "its items are not lists", "`as: row`"),
            ("show: [{name: a, as: bras}]", "bras", "`bras`", "bars"),
            ("show: [{name: a, pointer: lo}]", "pointer", "no key `pointer`", "`pointers`"),
            ("show: [{name: a, pointers: [md]}]", "md", "no variable `md`", "`mid`"),
            ("show: [{name: a, pointers: [[lo, hi]]}]", "lo", "no grid", "each by itself"),
            ("show: [{name: a, span: [lo]}]", "[lo", "two variables", "`span: [lo, hi]`"),
            ("show: [{name: a, span: [lo, hii]}]", "hii", "no variable `hii`", "`hi`"),
            ("show: [{name: a, lit: seen}]", "seen", "no structure `seen`", ": a"),
            ("show: [{name: a, labels: dist}]", "dist", "no structure `dist`", ": a"),
            ("show: [{name: a, pieces: 3}]", "3", "a map", "`pieces: {"),
            ("marks: [{ring: 'a[30]'}]", "'a", "not on the page", "a[0"),
            ("marks: [{ring: pointer q}]", "pointer", "not on the page", "pointer mid"),
        ]:
            with self.subTest(keys):
                lines = self.reel("check", self.scene("halving", keys), status=2).stderr.splitlines()
                self.assertRegex(lines[0], rf"^scene.yaml:2:{keys.index(place) + 1}: error: .*{re.escape(cause)}")
                self.assertIn(cure, lines[3])

    def test_headings_must_name_a_structure(self):
        for key in ("rows", "columns"):
            said = self.reel("check", self.scene("common", f"show: [{{name: dp, {key}: word}}]"), status=2).stderr
            self.assertRegex(said, r"(?s)^scene.yaml:2:\d+: error: .*no structure `word`.*dp, s, t")


class Lectures(Looking):
    def ring(self, name, move, target):
        keys = f"segments:\n- board: {{at: {move}, marks: [{{ring: '{target}', colour: {MAGENTA}}}]}}\n  duration: 4"
        return self.magenta_in(self.scene(name, keys), "--time", "3")

    def test_marks_find_a_structure_its_cells_and_its_pointers(self):
        whole, first, middle, pointer = (self.ring("halving", 2, target)
                                         for target in ("structure a", "a[0]", "a[3]", "pointer mid"))
        self.assertTrue(whole.holds(*first.centre) and whole.holds(*middle.centre))
        self.assertLess(first.right, middle.left)
        self.assertAlmostEqual(pointer.centre[0], middle.centre[0], delta=8)
        self.assertFalse(middle.holds(*pointer.centre))

    def test_a_mark_finds_a_tables_entry_by_its_row_and_then_its_column(self):
        upper, lower = (self.ring("common", 2, target) for target in ("dp[1][3]", "dp[3][1]"))
        self.assertLess(upper.bottom, lower.top)
        self.assertLess(lower.right, upper.left)

    def test_marks_find_nodes_and_the_edge_between_them(self):
        one, other, edge = (self.ring("depth_first", 1, target) for target in ("node A", "node B", "edge A B"))
        self.assertFalse(one.holds(*other.centre))
        self.assertTrue(edge.holds(*((a + b) / 2 for a, b in zip(one.centre, other.centre))))

    def test_step_lines_adds_the_lines_that_are_no_moves(self):
        moves, lines = (self.plan(self.scene("halving", f"step: {step}")) for step in ("moves", "lines"))
        self.assertEqual(lines["move_count"], moves["move_count"])
        # The loop's test is made three times, and changes nothing.
        self.assertGreaterEqual(lines["steps"], moves["steps"] + 3)

    def test_range_keeps_those_moves_with_their_numbers(self):
        self.assertEqual(self.steps(self.scene("halving", "range: 3..4")), self.steps(self.record("halving"))[2:5])

    def test_each_segment_has_its_own_part_of_the_run_with_notes_and_marks(self):
        self.record("jobs", source=TWO_JOBS)
        scene = self.scene("jobs", f"""
            transition: cut
            segments:
              - play: {{call: turn}}
              - play:
                  trace: {self.record("halving")}
                  show: [{{name: a, pointers: [mid], span: none}}]
                  step: lines
                  range: 1..3
                  notes: {{2: {{text: The middle one, pause: 9, marks: [{{ring: pointer mid, colour: {MAGENTA}}}]}}}}
        """)
        first, second = self.plan(scene)["segments"]
        self.assertIn("a = [8, 7, 6]", self.text_in(scene, "--time", str(first["duration"] - 0.5)))
        midway = str(second["start"] + second["duration"] / 2)
        self.assertIn("The middle one", self.text_in(scene, "--time", midway))
        self.assertLess(self.magenta_in(scene, "--time", midway).centre[0], WIDTH / 2)

    def test_a_long_run_hurries_to_fit(self):
        self.assertEqual(self.plan(self.scene("queens", "timing: {max_duration: 20}"))["duration"], 20)

    def test_every_format_is_written(self):
        listed = self.reel("list").stdout.partition("\nformats\n")[2]
        formats = re.findall(r"^  (\w+) ", re.split(r"(?m)^\w", listed)[0], re.M)
        self.assertLessEqual({"mp4", "gif", "pptx", "html", "pdf", "worksheet"}, set(formats))
        keys = "range: 1..2\nsize: 320x180\nfps: 2\ntiming: {move: 0.5, pause: 0.5, hold: 0.5}\n"
        small = {"gif": "{format: gif, size: 320x180, fps: 2}", "webp": "{format: webp, size: 320x180, fps: 2}"}
        keys += f"outputs: [{', '.join(small.get(each, each) for each in formats)}]"
        written = [json.loads(line) for line in
                   self.reel("render", self.scene("halving", keys), "--json").stdout.splitlines()]
        self.assertEqual({file["format"] for file in written}, set(formats))
        for file in written:
            path = self.folder / file["path"]
            self.assertTrue(any(path.iterdir()) if path.is_dir() else path.stat().st_size, file)
        self.assertIn("mid = (lo + hi) // 2 = 3", (self.folder / "output/scene.srt").read_text())


class Edges(Looking):
    def test_a_crash_keeps_the_structures_and_names_the_exception(self):
        trace = self.record("crash", status=1, source="""
            def order(a):
                for j in range(len(a)):
                    if a[j] > a[j + 1]:
                        a[j], a[j + 1] = a[j + 1], a[j]
            order([3, 1, 2])
        """)
        plan = self.plan(trace)
        self.assertEqual((plan["ended"], plan["solved"]), ("crashed", False))
        self.assertEqual(self.steps(trace)[-1]["shown"], {"a": [1, 2, 3]})
        self.assertIn("IndexError", self.text_in(trace, "--time", str(plan["duration"])))

    def test_state_without_show_has_a_move_for_each_change_and_no_other(self):
        trace = self.record("stated", "--state", "a", source="""
            a = [3, 1, 2]
            for j in range(2):
                if a[j] > a[j + 1]:
                    a[j], a[j + 1] = a[j + 1], a[j]
        """)
        self.assertEqual([step["state"] for step in self.steps(trace)], [[3, 1, 2], [1, 3, 2], [1, 2, 3]])
        self.assertIn("a[0] = 3 is greater than a[1] = 1", self.captions(trace, "--set", "show=a"))

    def test_a_long_list_is_seen_through_a_window_round_the_action(self):
        self.record("long", source="""
            a = list(range(1000, 1400))
            for i in (20, 350):
                if a[i] < a[i + 1]:
                    a[i], a[i + 1] = a[i + 1], a[i]
        """)
        scene = self.scene("long", "panels: none\ncaption: none")
        steps = self.steps(scene)
        self.assertEqual(len(steps[-1]["state"]), 400)
        for index in (20, 350):
            move = next(step["step"] for step in steps if step["state"][index] != 1000 + index)
            seen = [int(word) for word in re.findall(r"\b1\d{3}\b", self.text_in(scene, "--move", str(move)))]
            self.assertLessEqual({1000 + index, 1001 + index}, set(seen))
            self.assertLess(max(seen) - min(seen), 40)

    def test_a_list_with_several_values_at_each_level_loses_none(self):
        self.record("nested", source="""
            def flat(x):
                if not isinstance(x, list):
                    return [x]
                found = []
                for y in x:
                    found += flat(y)
                return found
            flat([1, [2, [3, [4, 5]], 6], [7, 8]])
        """)
        self.assertIn("[2, [3, [4, 5]], 6]", json.dumps(self.steps(self.scene("nested", "show: [x]"))))

    def test_a_name_that_is_a_map_and_then_a_longer_list_shows_all_of_both(self):
        self.record("both", source="""
            t = 0
            a = {0: 5, 1: 6}
            for i in range(2):
                t += a[i]
            a = [1, 2, 3, 4, 5]
            for i in range(5):
                if a[i] > 2:
                    t += a[i]
        """)
        self.assertEqual(self.steps(self.scene("both", "show: [a]"))[-1]["shown"]["a"], [1, 2, 3, 4, 5])

    def test_numbers_called_left_and_right_are_no_links(self):
        self.record("spans", source="""
            class Span:
                def __init__(self, left, right, after):
                    self.left, self.right, self.next = left, right, after
            def total(span):
                length = 0
                while span:
                    length += span.right - span.left
                    span = span.next
                return length
            total(Span(1, 2, Span(4, 6, Span(7, 9, None))))
        """)
        self.assertEqual(self.steps("spans.jsonl")[0]["state"], [1, 4, 7])

    def test_a_default_text_leaves_the_signature_whole(self):
        self.record("joining", source="""
            def join(a, sep=", ", end=")"):
                out = ""
                for i in range(len(a)):
                    if a[i] > 1:
                        out += str(a[i]) + sep
                return out + end
            join([1, 2, 3])
        """)
        self.assertRegex(self.text_in("joining.jsonl", "--move", "1"), r"join\(a, sep, end\)")

    def test_a_graph_too_large_to_read_is_refused_with_its_limit_and_the_cure(self):
        self.record("huge", source="""
            graph = {u: [(u + 1) % 300] for u in range(300)}
            seen = set()
            u = 0
            while u not in seen:
                seen.add(u)
                u = graph[u][0]
        """)
        said = self.reel("check", self.scene("huge", "show: [{name: graph, as: graph}]"), status=2).stderr
        self.assertRegex(said, r"(?s)^scene.yaml:2:\d+: error: `graph` has 300 nodes, and 40 is the limit.*`show`")


if __name__ == "__main__":
    unittest.main()
