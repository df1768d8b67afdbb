def fill(r: int, c: int) -> None:
    if grid[r][c] != ".":
        return
    grid[r][c] = "o"
    fill(r - 1, c)
    fill(r, c + 1)
    fill(r + 1, c)
    fill(r, c - 1)


grid = [list(row) for row in [
    "########",
    "#..#...#",
    "#....#.#",
    "##.###.#",
    "#..#.###",
    "########",
]]
fill(2, 2)
