# The Tower of Hanoi as counting: in binary, in ternary, and as a walk on the Sierpinski graph.
puzzle: hanoi
n: 3
language: [en, ko]
subtitle: none
outputs: [mp4]
segments:
  - play:
      title: {en: Count in binary, ko: 이진수로 세기}
      panels: [binary, tree]
      notes:
        4: {en: 'Two trailing zeros, so disk 3 moves', ko: '끝의 0이 둘이므로 3번 원반이 움직입니다'}
  - play:
      title: {en: 'Count up, carry, and count up again', ko: '끝까지 세고, 올리고, 다시 셉니다'}
      n: 5
      depth: 1
      panels: [binary]
  - play:
      title: {en: 'Only to a neighbour: count in ternary', ko: '옆 기둥으로만: 삼진수로 세기'}
      n: 2
      setup: {rule: adjacent}
      panels: [ternary]
  - board:
      title: {en: Every position is a node, ko: 상태마다 노드가 하나씩}
      n: 2
      panels: [graph]
      lines:
        - text: {en: 'A node gives the peg of each disk, from the largest', ko: '노드에는 큰 원반부터 놓인 기둥을 적습니다'}
          marks: [{ring: node AA}]
        - text: {en: 'While the largest stays, the walk keeps to one third', ko: '가장 큰 원반이 그대로이면 한 삼각형 안에 머뭅니다'}
          marks: [{ring: nodes A}]
  - play:
      title: {en: Binary takes the shortest way, ko: 이진수는 가장 짧은 길로}
      panels: [graph]
  - play:
      title: {en: Ternary visits every node, ko: 삼진수는 모든 노드를 지나서}
      setup: {rule: adjacent}
      panels: [graph]
  - board:
      title: {en: The same triangle at every scale, ko: 어느 크기에서나 같은 삼각형}
      n: 6
      at: goal
      main: graph
      replace_lines: true
      lines:
        - text: {en: 'While the largest stays on A, five disks move', ko: '가장 큰 원반이 A에 있는 동안 다섯 개가 움직입니다'}
          marks: [{zoom: nodes A}]
        - text: {en: 'While four stay there, it is the graph of two disks', ko: '네 개가 그대로이면 원반 두 개의 그래프입니다'}
          marks: [{zoom: nodes AAAA}]
        - {en: Each new disk triples the graph, ko: 원반이 하나 늘 때마다 그래프는 세 배가 됩니다}
  - plot:
      title: {en: 'How many moves?', ko: '몇 번이나 옮길까요?'}
      n: 1..5
      look: bars
      y:
        - {column: moves, label: {en: any peg, ko: 아무 기둥으로나}}
        - {column: moves, setup: {rule: adjacent}, label: {en: only to a neighbour, ko: 옆 기둥으로만}}
