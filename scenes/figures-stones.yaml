# The figures for a post on swapping the stones, in English and in Korean: stills, and GIFs of those that move.
# For one of them, add `--set figure=stones-table`.
puzzle: stones
language: [en, ko]
markup: true
outputs: [still]
figures:
  - name: stones-table
    segments:
      - table:
          n: [1, 2, 3, 4, 5, 10]
          title: {en: Fill in the moves, ko: 이동 횟수를 채워 보세요}
          columns: [n, pieces, moves]
          formula: true
          blank: {rows: [4, 5, 10], columns: [moves], formula: true}

  - name: stones-states
    n: 2
    outputs: [sheet, gif]

  - &list
    name: stones-moves-by-squares
    n: [3, 4]
    panels: [moves]
    board: false
    outputs: [still, gif]

  - <<: *list
    name: stones-moves-by-colours
    setup: {wording: colours}

  - name: stones-packing
    size: 2000x1400
    board: false
    counter: false
    caption: none
    segments:
      - compare:
          - title: {en: 15 moves, ko: 이동 15번}
            panels: [moves]
            setup: {wording: colours}
            marks:
              - {brace: moves 1..9, label: &first {en: first half, ko: 전반부}}
              - {brace: moves 10..15, label: &second {en: second half, ko: 후반부}, colour: bad}
          - title: {en: 11 lines, ko: 11줄}
            panels: [moves]
            depth: 2
            setup: {wording: runs}
            marks:
              - {brace: steps 1..6, label: *first}
              - {brace: steps 7..11, label: *second, colour: bad}
        title: {en: Pack the jumps that come in a row, ko: 이어지는 뛰어넘기를 묶습니다}

  - name: stones-runs
    segments:
      - board:
          panels: [{runs: {n: any}}]
          board: false
          title: {en: The runs for any number of pairs, ko: n쌍일 때의 묶음}
          subtitle: none

  - name: stones-sums
    segments:
      - board:
          panels: [{runs: {n: any}}]
          board: false
          title: {en: The moves of each half, ko: 전반부와 후반부의 이동 횟수}
          subtitle: none
          marks: [{ring: first half}, {ring: second half, colour: bad}]
          lines:
            - math: \textcolor{accent}{\sum_{k=1}^{n} 1 + \sum_{k=1}^{n} k} = n + \frac{n(n + 1)}{2}
              why: {en: 'first half: slides, jumps', ko: '전반부: 밀기, 뛰어넘기'}
            - math: \textcolor{bad}{\sum_{k=0}^{n-1} 1 + \sum_{k=0}^{n-1} k} = n + \frac{n(n - 1)}{2}
              why: {en: 'second half: slides, jumps', ko: '후반부: 밀기, 뛰어넘기'}

  - name: stones-code-1
    segments:
      - &stage-1
        card:
          title: {en: 'Stage 1: a run', ko: '1단계: 묶음 하나'}
          code:
            syntax: pseudo
            text: |
              slide(side)
              side = other(side)
              jump(side, k times)
          marks: [{brace: lines 1..3, label: &new {en: new, ko: 추가한 줄}}]

  - name: stones-code-2
    segments:
      - &stage-2
        card:
          title: {en: 'Stage 2: the first half', ko: '2단계: 전반부'}
          code:
            syntax: pseudo
            text: |
              side = white
              for k in 1..n:
                slide(side)
                side = other(side)
                jump(side, k times)
          marks: [{brace: lines 1..2, label: *new}]

  - name: stones-code-3
    segments:
      - &stage-3
        card:
          title: {en: 'Stage 3: the second half', ko: '3단계: 후반부'}
          code:
            syntax: pseudo
            text: |
              side = white
              for k in 1..n:
                slide(side)
                side = other(side)
                jump(side, k times)
              for k in n-1..0:
                side = other(side)
                slide(side)
                jump(side, k times)
          marks: [{brace: lines 6..9, label: *new}]

  - name: stones-code
    outputs: [gif]
    segments: [*stage-1, *stage-2, *stage-3]
