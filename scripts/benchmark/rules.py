"""The benchmark's parts on rules files, and on what starting costs."""

import sys
from collections.abc import Iterator

from measure import Bench, Failure
from table import Row, at_most

HARDEST = 31
START = '{{8, 6, 7}, {2, 5, 4}, {3, "_", 1}}'
GOAL = '{{1, 2, 3}, {4, 5, 6}, {7, 8, "_"}}'
FILES = {
    "`copy` and `move`": f"""start, goal = {START}, {GOAL}
local ways = {{{{0, 1}}, {{1, 0}}, {{0, -1}}, {{-1, 0}}}}
function moves(s)
  for r = 1, 3 do
    for c = 1, 3 do
      if s[r][c] == "_" then
        for _, way in ipairs(ways) do
          local y, x = r + way[1], c + way[2]
          if s[y] and s[y][x] then
            local t = copy(s)
            t[r][c], t[y][x] = s[y][x], "_"
            move(t)
          end
        end
      end
    end
  end
end
""",
    "`rewrite`": """start, goal = {"867", "254", "3_1"}, {"123", "456", "78_"}
function moves(s)
  for tile = 1, 8 do rewrite(s, tile .. "_", "_" .. tile) end
end
""",
}
FLOORS = {"`copy` and `move`": 4, "`rewrite`": 5}
PLAIN_PYTHON = """from collections import deque

def search(start, goal):
    parents = {start: None}
    queue = deque([start])
    while queue:
        s = queue.popleft()
        if s == goal:
            path = []
            while parents[s] is not None:
                path.append(s)
                s = parents[s]
            return path
        blank = s.index(0)
        r, c = divmod(blank, 3)
        for y, x in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= y < 3 and 0 <= x < 3:
                t = list(s)
                t[blank], t[3 * y + x] = t[3 * y + x], 0
                t = tuple(t)
                if t not in parents:
                    parents[t] = s
                    queue.append(t)

print(len(search((8, 6, 7, 2, 5, 4, 3, 0, 1), (1, 2, 3, 4, 5, 6, 7, 8, 0))))
"""
# What the loader does for a library is the same in any program, and is seen best in the smallest.
LOADING = """import ctypes, ctypes.util, time
name = ctypes.util.find_library("lua5.4") or ctypes.util.find_library("lua")
began = time.thread_time()
ctypes.CDLL(name)
print(time.thread_time() - began)
"""


def rules(bench: Bench) -> Iterator[Row]:
    python = [sys.executable, bench.write("tiles.py", PLAIN_PYTHON)]
    for name, text in FILES.items():
        ours = [str(bench.program), "solve", bench.write("tiles.lua", text), "--as", "count", "--no-cache"]
        if [int(bench.run(command)) for command in (ours, python)] != [HARDEST, HARDEST]:
            raise Failure(f"the hardest sliding puzzle takes {HARDEST} moves")
        own, plain = bench.in_turns(bench.cold(ours), bench.cold(python))
        ratio = own.cpu / plain.cpu
        yield Row(
            f"the hardest 3 × 3 sliding puzzle, as rules with {name}",
            f"{own.cpu:.2f} s of CPU; plain Python {plain.cpu:.2f} s: {ratio:.1f}×; {own.peak:.0f} MB",
            [at_most(ratio, 4), at_most(own.peak, 150, " MB")],
            [at_most(ratio, FLOORS[name]), at_most(own.peak, 90, " MB")],
        )


def starting(bench: Bench) -> Iterator[Row]:
    smallest = [str(bench.program), "solve", "hanoi", "-n", "1"]
    whole = bench.in_turns(bench.cold(smallest))[0].cpu * 1000
    lua = 0.0
    if "liblua" in bench.run(["env", "LD_DEBUG=files", *smallest]):
        lua = 1000 * min(float(bench.run([sys.executable, "-c", LOADING])) for _ in range(bench.runs))
    share = f"loading Lua's library is {lua:.2f} ms of that: {lua / whole:.1%}" if lua else "Lua is not loaded"
    yield Row(
        "starting: `solve hanoi -n 1`",
        f"{whole:.0f} ms of CPU; {share}",
        [at_most(100 * lua / whole, 1, "% for Lua")],
        [at_most(whole, 40, " ms"), at_most(lua, 1, " ms for Lua")],
    )
