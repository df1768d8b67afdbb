"""Own moves and students' answers to a rules file: names or positions."""

import unittest

from folder import FERRY, SWAP, WALK, InFolder

LAMPS = """start, goal = {{0, 0}, {0, 0}}, {{1, 0}, {0, 1}}
function moves(s)
  for k = 1, 4 do
    local t, r, c = copy(s), (k + 1) // 2, 2 - k % 2
    t[r][c] = 1
    if s[r][c] == 0 then move(t, "light " .. k) end
  end
end
"""


class Answers(InFolder):
    def grade(self, rules, answers, *flags):
        names = [self.write(f"answers/{index:02}.txt", text) for index, text in enumerate(answers)]
        return self.rows("grade", self.write("a.lua", rules), *names, "--as", "jsonl", *flags)

    def assert_verdicts(self, rules, expected, *flags):
        rows = self.grade(rules, expected, *flags)
        self.assertEqual({answer: row["verdict"] for answer, row in zip(expected, rows)}, expected)
        return rows

    def test_all_that_solve_prints_is_read_back(self):
        for rules in (SWAP, FERRY, WALK):
            self.write("a.lua", rules)
            printed = [self.succeed("solve", "a.lua", "--as", form) for form in ("text", "jsonl", "trace")]
            printed.append(self.succeed("solve", "a.lua", "--set", "language=ko"))
            rows = self.grade(rules, printed, "--set", "language=ko")
            self.assertEqual([row["verdict"] for row in rows][1:], ["optimal"] * 3)
            self.assertEqual(self.grade(rules, printed[:1])[0]["verdict"], "optimal")

    def test_undoings_are_read_back(self):
        flags = ("-n", "2", "--set", "solver=backtrack")
        tried = self.solve(SWAP, *flags)
        self.write("moves.txt", self.succeed("solve", "a.lua", *flags))
        self.assertEqual(self.solve(SWAP, "-n", "2", "--set", "moves={file: moves.txt}"), tried)

    def test_names_and_positions_as_people_write_them(self):
        self.assert_verdicts(LAMPS, {
            "light 1\nlight 4": "optimal",
            "\ufeffMy solution:\r\n1. Light 4.\r\n2) light\u00a01\r\nTotal: 2 moves\r\n": "optimal",
            "['light 1', 'light 4']": "optimal",
            "2\n- light 1\n- light 4": "optimal",
            "Step 1: light 1 -> [[1, 0], [0, 0]]\nStep 2: light 4 -> [[1, 0], [0, 1]]": "optimal",
            "0 0\n0 0\n\n1 0\n0 0\n\n1 0\n0 1\n": "optimal",
            "10/00\n10/01": "optimal",
            "light 1\n1 0 / 0 0\nlight 4\n1 0 / 0 1": "optimal",
            "light 2\nundo\nlight 1\nlight 4": "solved",
            "light 1": "unfinished",
            "light 1\nlight 4\nlight 2": "unfinished",
            "light 1\nlight 1\nlight 4": "illegal",
            "light 1\nlight 4\nlight 9": "illegal",
            "1 0 / 0 1": "illegal",
            "light 1\n0 1 / 1 1\nlight 4": "illegal",
            "light 1\nswitch off 2\nlight 4": "unreadable",
            "light 1\nmove the lamp\nlight 4": "unreadable",
            "light 1 # first\nlight 4 # done": "optimal",
            "light 1\nLast step: light 4": "unreadable",
            "light 1\nStep 7: light 9\nlight 4": "unreadable",
            "10/00\n10/01\n10/01": "unreadable",
            "light 1 4": "unreadable",
            "": "unreadable",
        })

    def test_a_default_name_may_be_spoken(self):
        self.assert_verdicts(SWAP, {
            "1 to 2\nMove 3 → 1\n(2, 3)": "optimal",
            "1 to 2\n1 to 3\n2 to 3": "illegal",
            "2<-1\n1<-3\n3<-2": "unreadable",
        }, "-n", "1")

    def test_the_lists_of_a_position_are_not_run_together(self):
        self.assert_verdicts(FERRY, {
            "[[2, 5], [1]]\n[[5], [1, 2]]\n[[], [1, 2, 5]]": "optimal",
            "[[2], [5, 1]]\n[[5], [1, 2]]\n[[], [1, 2, 5]]": "illegal",
        })

    def test_optimal_is_the_least_cost(self):
        rows = self.assert_verdicts(WALK, {
            "step " * 6: "optimal",
            "걷기\n" * 6: "optimal",
            "leap, leap": "solved",
            "leap\nstep\nleap\nstep": "illegal",
        })
        self.assertEqual([(row["moves"], row["cost"], row["least"]) for row in rows[1:]],
                         [("6", "6", "6"), ("2", "9", "6"), ("4", "5.5", "6")])
        self.assertEqual((rows[3]["first_bad_move"], rows[3]["line"]), ("3", 3))
        self.assertIn("it goes past the end", rows[3]["reason"])
        self.assertNotIn("cost", self.grade(LAMPS, ["light 1"])[0])

    def test_a_name_that_two_moves_share_is_no_answer(self):
        rules = 'start, goal = "aa", "bb" function moves(s) rewrite(s, "a", "b", "flip") end'
        [row] = self.assert_verdicts(rules, {"flip\nflip": "unreadable"})
        self.assertIn("could be any of these moves: flip ", row["reason"])

    def test_a_wrong_answer_is_rendered_up_to_its_refusal(self):
        self.grade(WALK, ["leap\nstep\nleap"], "-f", "srt")
        self.assertIn("Move 3 is not allowed", (self.folder / "output/feedback/00.srt").read_text())

    def test_own_moves_are_told_what_is_allowed(self):
        message = self.refusal("solve", self.write("a.lua", LAMPS), "--set", "moves=[light 1, light 1]")
        self.assertIn("move 2 is not allowed in the position 1 0 / 0 0", message)
        self.assertIn("allowed there: light 2, light 3, light 4", message)


if __name__ == "__main__":
    unittest.main()
