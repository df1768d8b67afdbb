"""Each mistake in a rules file gets its line, its position and its cure, and no file gets past the limits."""

import unittest

from folder import SWAP, InFolder

HEAD = 'start = {1, 2, "_", turn = 1}\ngoal = {"_", 1, 2}\n'
POSITION = "in the position 1 2 _, turn=1"

# A third line, and what is said of it.
WHILE_LOADING = {
    "if n != 2 then end": "write `~=`",
    "if n = 2 then end": "compare with `==`",
    "k += 1": "`k = k + 1`",
    "# 주석": "comment with `--`",
    "title = “Swap”": "straight quotes",
    "title\u00a0= 'Swap'": "no-break",
    "labels = [1, 2]": "braces",
    "function f() if n then": "an `end` is missing",
    "title = 'Swap": "close the text",
    "title = Swap": "put it in quotes",
    "title = strat": "did you mean `start`?",
    "tittle = 'Swap'": "did you mean `title`?",
    "title = table.concta({})": "did you mean `concat`?",
    "title = True": "write `true`",
    "title = '{size}'": "size",
    "board = 'gird'": "did you mean `grid`?",
    "board = {places = {{0, 0}, {1, 1}}, edges = {{1, 3}}}": "from 1 to 2",
    "pieces = {[1] = {color = 'red'}}": "did you mean `colour`?",
    "pieces = {[1] = {image = '../secret.png'}}": "outside the scene's folder",
    "ground = {1, 2}": "shape of `start`",
    "function solved(s) end": "both `goal` and `solved`",
    "move(start)": "outside `moves`",
    "assert(n > 5, 'n is too small')": "n is too small",
    "local t = ('ab')[1]": "s:sub(i, i)",
    "title = ('%p'):format('a')": "address",
    "for key in pairs({[{}] = 1, [{}] = 2}) do end": "no order",
    **{f"local f = {name}": f"has no `{name}`" for name in ("io", "os", "load", "require", "pcall", "setmetatable",
                                                            "debug", "_G", "string.dump")},
}

# The body of `moves`, which is the fourth line.
WHILE_MOVING = {
    "local t = copy(s) t[0] = 1": "counts from 1",
    "local k = s[0] + 1": "no item 0",
    "for i = 1, s do end": "`for i = 1, #s do`",
    "for i, x in s do end": "cannot stand alone after `in`",
    "local k = s[4][1]": "from 1 to `#s`",
    "local t = cpoy(s)": "did you mean `copy`?",
    "local count = 1 local k = cuont": "did you mean `count`?",
    "local k = s.trun": "did you mean `turn`?",
    "local k = s[3] + 1": 'test for "_"',
    "t = copy(s)": "write `local t`",
    "start = s": "`start` is a global",
    "move({1, 2, turn = 1})": "has 2 items, where `start` has 3",
    "move('12_')": "is a text, where `start` has a list",
    "move({1, 2, 3})": "the field `turn`",
    "move({[0] = 1, 1, 2, 3, turn = 1})": "counts from 1",
    "local t = copy(s) t[2] = nil move(t)": "never `nil`",
    "move(s, 'a', {cost = 0})": "positive cost",
    "move(s, 'a', {costs = 2})": "no `costs`",
    "move(s, ('가'):sub(1, 1))": "broken character",
    "move(s, 'a\\27[2J')": "control character",
    "rewrite(s, '1', '12')": "as long",
    "refuse('a')": "a reason",
    "local k = math.random(2)": "is gone",
    "while true do end": "20,000,000 steps",
    "while true do move(s) end": "2,000 moves",
    "local function f() return 1 + f() end f()": "calls itself without end",
    "local t = {} while true do t[#t + 1] = ('x'):rep(9):rep(99999) end": "64 MB",
    "local t = 'x' while true do t = t .. t end": "1 MB",
    "local t = ('x'):rep(1 << 40)": "1 MB",
    "local t = (''):rep(1 << 60)": "20,000,000 steps",
    "table.move({}, 1 << 62, (1 << 62) + (1 << 40), 1)": "20,000,000 steps",
    "local t = {} t[1] = t copy(t)": "holds itself",
    "local k = ('a'):rep(40):find(('a*'):rep(30) .. 'b')": "after 1 second",
}


class Mistakes(InFolder):
    def said_of(self, rules, *flags):
        return self.refusal("solve", self.write("a.lua", rules), *flags)

    def assert_says(self, message, *parts):
        for part in parts:
            self.assertIn(part, message)

    def test_while_loading(self):
        for line, said in WHILE_LOADING.items():
            with self.subTest(line):
                ending = "" if line.endswith("then") else "\nfunction moves(s) end\n"
                self.assert_says(self.said_of(HEAD + line + ending), "a.lua:3:", said)

    def test_while_moving(self):
        for line, said in WHILE_MOVING.items():
            with self.subTest(line):
                self.assert_says(self.said_of(f"{HEAD}function moves(s)\n{line}\nend\n"), "a.lua:4:", POSITION, said)

    def test_what_is_missing(self):
        self.assertIn("does not set `start`", self.said_of(""))
        self.assertIn("leave out `local`", self.said_of(HEAD + "local function moves(s) end"))
        self.assertIn("did you mean `moves`?", self.said_of(HEAD + "function move(s) end"))
        self.assertIn("control character", self.said_of(b"\x1bLuaT\x00"))

    def test_moves_may_change_nothing(self):
        for line in ("local t = s t[1] = 5", "s.turn = 2", "table.remove(s)"):
            self.assert_says(self.said_of(f"{HEAD}function moves(s) {line} end"), "a.lua:3:", "changes `s`", POSITION)
        for line, name in (("calls = calls + 1", "calls"), ("seen[1][s[1]] = true", "seen"), ("math.pi = 3", "math")):
            rules = f"{HEAD}local calls, seen = 0, {{{{}}}}\nfunction moves(s)\n{line}\nend"
            self.assert_says(self.said_of(rules), "a.lua:5:", f"`{name}` has changed")

    def test_a_mistake_deep_in_the_search_names_its_own_position(self):
        rules = "start, goal = {0}, {500} local seen = {}\nfunction moves(s)\nif s[1] == 301 then %s end\n"
        rules += "move({s[1] + 1}) end"
        self.assert_says(self.said_of(rules % "move({})"), "a.lua:3:", "in the position 301")
        self.assert_says(self.said_of(rules % "seen[1] = 1"), "a.lua:3:", "`seen` has changed")

    def test_an_estimate_that_proves_too_high(self):
        message = self.said_of(SWAP + 'function estimate(s) return s:sub(2, 2) == "_" and 0 or 3 end', "-n", "1")
        self.assert_says(message, "a.lua:8:10", "gives 3, where a cost of 2", "in the position _WB")

    def test_a_key_of_setup_that_is_not_read(self):
        rules = "local size = setup.size\n" + SWAP
        self.assertIn("did you mean `size`?", self.said_of(rules, "--set", "setup.sise=2"))
        self.assertIn("local k = setup.k", self.said_of(rules, "--set", "setup.k=2"))

    def test_a_search_has_a_budget_of_work(self):
        rules = """start, goal = {0}, {-1}
            function moves(s) for k = 1, 70 do big:byte() end move({s[1] + 1}) end"""
        for solver in ("search", "backtrack"):
            message = self.said_of("local big = ('x'):rep(1e6)\n" + rules, "--set", f"solver={solver}")
            self.assertIn("gives up after 1,000,000,000 steps", message)

    def test_a_scene_names_only_rules_in_its_own_folder(self):
        self.write("a.lua", SWAP)
        self.assertIn("outside the scene's folder", self.refusal("check", self.write("in/s.yaml", "puzzle: ../a.lua")))


if __name__ == "__main__":
    unittest.main()
