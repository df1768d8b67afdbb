# --time 19
puzzle: hanoi
segments:
  - table: {n: [3, 10, 20, 21], columns: [n, moves, pattern], blank: 21, formula: true}
    duration: 20
