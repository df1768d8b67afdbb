# The figures for a post on the Tower of Hanoi, in English and in Korean: stills, and GIFs of those that move.
# For one of them, add `--set figure=hanoi-first-moves`.
# After changing the longer program: puzzlereel-trace stacks.py > stacks.jsonl
puzzle: hanoi
language: [en, ko]
markup: true
figures:
  - name: hanoi-first-moves
    outputs: [sheet, gif]
    title: {en: The first move depends on whether n is odd, ko: 첫 이동은 n이 홀수인지에 달려 있습니다}
    segments:
      - play:
          n: 1..3
          notes:
            1: {marks: [{ring: disk 1, colour: bad}]}

  - name: hanoi-barred-source
    n: [3, 4]
    solver: stack
    outputs: [sheet, gif]
    title: {en: The peg that has just received a disk is barred, ko: 방금 원반을 받은 기둥에서는 꺼내지 않습니다}
    marks: [{ring: target, colour: bad}]

  - &tries
    name: hanoi-tries-of-move-2
    n: [3, 4]
    solver: stack
    range: 2
    panels: [{candidates: {judge: all}}]
    title: {en: Choosing move 2, ko: 2번째 이동 고르기}
    outputs: [{format: sheet, steps: true}, gif]

  - <<: *tries
    name: hanoi-tries-of-move-6
    range: 6
    title: {en: Choosing move 6, ko: 6번째 이동 고르기}

  - name: hanoi-recursive-program
    outputs: [{format: still, size: 1600x900}]
    segments:
      - card:
          title: {en: With recursion, ko: 재귀 풀이}
          code: {file: tower.py}

  - &runs
    name: hanoi-recursive-program-runs
    trace: tower.jsonl
    step: calls
    panels: [code, calls]
    title: {en: With recursion, ko: 재귀 풀이}
    subtitle: none
    outputs: [{format: gif, size: 960x540}]

  - <<: *runs
    name: hanoi-recursive-program-prints
    step: moves
    panels: [code, output]

  - name: hanoi-stack-program
    outputs: [{format: still, size: 1200x4400}]
    segments:
      - card:
          title: {en: With three stacks, ko: 스택 풀이}
          code: {file: stacks.py}
          marks: [{ring: lines 7..30}]

  - name: hanoi-stack-program-runs
    trace: stacks.jsonl
    step: lines
    range: 2
    panels: [code]
    timing: {pause: 0.4}
    title: {en: 'With three stacks: move 2', ko: '스택 풀이: 2번째 이동'}
    subtitle: none
    outputs: [{format: gif, size: 960x540}]

  - name: hanoi-stack-program-prints
    trace: stacks.jsonl
    panels: [code, output]
    title: {en: With three stacks, ko: 스택 풀이}
    subtitle: none
    outputs: [{format: gif, size: 960x540}]

  - name: hanoi-calls
    outputs: [still, gif]
    segments:
      - plot:
          n: 1..8
          title: {en: 'Many calls, but few at once', ko: 호출은 많아도 한꺼번에 쌓이는 호출은 적습니다}
          x_label: {en: disks, ko: 원반의 수}
          y_label: none
          y:
            - {formula: 2^(n + 1) - 1, label: {en: calls made, ko: 전체 호출}}
            - {formula: n + 1, label: {en: open at once, ko: 한꺼번에 쌓인 호출}}
