puzzle: hanoi
setup:
  start: [[3], [2, 1], []]
  goal: [[2, 1], [3], []]
