# --time 19
puzzle: hanoi
segments:
  - card:
      title: Three steps
      subtitle: for any number of disks
      lines: [Move the smaller disks aside, 'Move the largest disk, and then the smaller ones back on top of it']
      code: |
        hanoi(n - 1, a, c, b)
        move(a, c)
        hanoi(n - 1, b, a, c)
    duration: 20
