# A minute's explanation. manim_explanation.py shows the same.
puzzle: hanoi
n: 5
markup: true
subtitle: none
segments:
  - play: {title: Trust the smaller tower, depth: 1, counter: false, marks: [{brace: block, label: $n - 1$}]}
  - board:
      title: Counting the moves
      at: goal
      lines:
        - math: T(n) = 2\textcolor{accent}{T(n-1)} + 1
          marks: [{brace: disks 1..4, label: $T(n-1)$, keep: true}]
        - math: = 4T(n-2) + 2 + 1
        - math: = \sum_{k=0}^{n-1} 2^k
        - math: = \boxed{2^n - 1}
    duration: 32
  - plot: {title: It doubles with each disk, n: 1..8, y: [{label: $2^n - 1$}]}
    duration: 16
