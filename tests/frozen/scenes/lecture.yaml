puzzle: stones
language: [en, ko]
outputs: [mp4, srt]
segments:
  - card:
      title: {en: Hello, ko: 안녕하세요}
      lines:
        - One
        - text: Two
          say: The second line.
      code: slide(side)
    chapter: Start
    duration: 9
  - board: {n: 3, at: goal}
    say: The goal.
  - play: {n: 1..2, panels: [runs, code]}
    chapter: Play
  - table: {n: 1..4, columns: [n, pieces, moves, pattern, slides, jumps], blank: 3..4, formula: true}
  - compare: [{n: 1}, {n: 2}]
