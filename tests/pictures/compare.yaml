# --time 4.87
puzzle: hanoi
segments:
  - compare: [{n: 2}, {puzzle: stones, n: 2}]
