Puzzle: Hanoi
N: 010
timing:
  move: 0,5
outputs: MP4, gif
