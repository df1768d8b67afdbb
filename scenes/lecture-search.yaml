# Three searches on a small puzzle, and then what A* saves on the sliding tiles.
puzzle: pancakes
n: 3
setup: {start: [2, 3, 1]}
language: [en, ko]
subtitle: none
outputs: [mp4]
segments:
  - play:
      title: {en: Breadth first takes the oldest, ko: 너비 우선은 가장 오래된 것부터}
      solver: bfs
      step: calls
      panels: [tree, frontier]
      main: tree
  - play:
      title: {en: Depth first takes the deepest, ko: 깊이 우선은 가장 깊은 것부터}
      solver: dfs
      step: calls
      panels: [tree, frontier]
      main: tree
  - play:
      title: {en: A* takes the least g + h, ko: A*는 g + h가 가장 작은 것부터}
      solver: astar
      step: calls
      panels: [tree, frontier]
      main: tree
  - compare:
      - &racer {title: BFS, solver: bfs, n: 4, setup: {start: [2, 1, 4, 3]}, step: calls, panels: [{tree: {nodes: dots}}], board: false}
      - {<<: *racer, title: DFS, solver: dfs}
      - {<<: *racer, title: A*, solver: astar}
    title: {en: A race, ko: 경주}
  - play:
      title: {en: A* on the sliding tiles, ko: 슬라이딩 퍼즐의 A*}
      puzzle: tiles
      solver: astar
      main: tree
  - board:
      title: {en: A* on the sliding tiles, ko: 슬라이딩 퍼즐의 A*}
      puzzle: tiles
      solver: astar
      at: goal
      main: tree
      replace_lines: true
      lines:
        - text: {en: 'At the start, g is 0 and all the cost is estimated', ko: '처음에는 g가 0이고 비용은 모두 추정값입니다'}
          marks: [{zoom: nodes 1..3}]
        - text: {en: 'At the goal, h is 0 and all the cost is known', ko: '목표에서는 h가 0이고 비용은 모두 확정됩니다'}
          marks: [{zoom: goal}]
        - {en: Few positions off the path were ever found, ko: 경로 밖의 상태는 거의 찾지 않았습니다}
  - table:
      title: {en: The same answer for less work, ko: 답은 같고 일은 적게}
      puzzle: tiles
      solver: [bfs, astar]
  - plot:
      title: {en: What the estimate saves, ko: 추정값이 아껴 주는 일}
      puzzle: tiles
      solver: [bfs, astar]
      y: [opened, found]
