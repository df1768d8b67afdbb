# The Korean phrases of puzzlereel; `puzzlereel phrases en` explains the notation.
# A particle after the colon takes the form that suits the field: {to:으로}. {k:native} counts 한, 두, 세.
language:
  name: "한국어"
  aliases: ["korean", "한국어", "ko_kr"]

play:
  start: "시작"
  move: "이동"
  after_move: "{k:,}번째 이동을 마친 모습입니다"
  try_allowed: "{move}? 됩니다"
  try_refused: "{move}? {why}"
  following: "주어진 순서대로 옮기는 중입니다"
  backtracking: "막히면 되돌리며 길을 찾는 중입니다"
  only_last_undone: "마지막 이동만 되돌릴 수 있습니다"
  reads_pair: "{from} 에서 {to} 으로|로|"

search:
  start: "처음에는 시작 상태만 알고 있습니다"
  take: "다음은 시작에서 {k}번 만에 닿는 상태입니다"
  take_deepest: "다음은 스택의 맨 위, {k}번 옮긴 상태입니다"
  take_best: "다음은 g + h가 가장 작은 상태: {g} + {h} = {f}"
  take_blind: "추정값이 없어 h = 0, 비용순으로 찾습니다"
  new_sum: "{move}: 새로운 상태, {g} + {h} = {f}"
  on_top: "{move}: 스택 맨 위로 올립니다"
  opened: "연 상태"
  queue: "큐"
  stack: "스택"
  priority_queue: "우선순위 큐"
  next_first: ["앞에서부터 꺼냅니다", "앞에서부터"]
  next_top: ["맨 위부터 꺼냅니다", "맨 위부터"]
  none_waits: ["기다리는 상태가 없습니다", "비었습니다"]
  found: "시작에서 {k}번 만에 목표에 닿습니다"
  new: "{move}: 새로운 상태"
  known: "{move}: 이미 본 상태"
  take_at: "다음: 비용이 가장 적은 상태, {cost}"
  found_at: "목표입니다. 비용은 {cost}입니다"
  cheaper: "{move}: 비용이 더 적은 길입니다"
  shorter: "{move}: 더 짧은 길"
  refused: "{move}: {why}"
  exhausted: "더 살펴볼 상태가 없습니다"
  working: "상태를 하나씩 살펴보는 중입니다"
  tree:
    title: "탐색 트리"
    found: ["노드 {k:,}개", "{k:,}"]
    positions: ["찾은 상태 {k:,}개", "{k:,}개"]
    by_move: "숫자는 마지막 이동"
  graph:
    title: "상태 그래프"
    size: ["상태 {k}가지", "{k}"]
    no_goal: ["상태 {k}가지, 목표 없음", "목표 없음"]
  path: "찾은 길을 따라갑니다: {total}번 중 {k}번째"

backtracking:
  call: "깊이 {depth}에서 새 호출이 길을 찾습니다"
  unsolved: "아직 풀리지 않아 계속합니다"
  solved: "풀렸으므로 모든 호출이 멈춥니다"
  next: "할 수 있는 다음 이동을 고릅니다"
  on_path: "{move}? 안 됩니다: 이미 지나온 상태입니다"
  deeper: "이 상태에서 이어서 찾습니다"
  exhausted: "더 해 볼 이동이 없어 이 호출은 돌아갑니다"

trace:
  said: "{text}"
  program: "프로그램"
  running: "프로그램이 계속 실행됩니다"
  call: "{call} 호출"
  leave: "{call}에서 돌아갑니다"
  line: "{line}번 줄: {code}"
  bare_line: "{line}번 줄"
  raised: "{error} 때문에 {call} 호출이 중단됩니다"
  crashed: "프로그램이 오류로 멈췄습니다"
  crashed_at: "{line}번 줄에서 오류로 멈췄습니다"
  stopped: "프로그램이 끝나기 전에 중단되었습니다"
  stopped_at: "끝나기 전에 {line}번 줄에서 중단되었습니다"
  because: "{what}: {error}"
  fails: "오류"
  halts: "중단됨"

program:
  set: "{name} = {value}"
  both: "{one}, {other}"
  make: "{name:을} 만듭니다"
  swap: "{one:과} {other:을} 맞바꿉니다"
  carry: "{value:을} {from}에서 {name:으로} 옮깁니다"
  add: "{name}에 {value:을} 넣습니다"
  take: "{name}에서 {value:을} 꺼냅니다"
  push: "{name}에 {value:을} 넣습니다"
  pop: "{name}에서 {value:을} 꺼냅니다"
  sort: "{name:을} 정렬합니다"
  reverse: "{name:을} 뒤집습니다"
  heapify: "{name:을} 힙으로 만듭니다"
  change: "{name:이} 바뀝니다"
  visit: "{node:을} 방문합니다"
  less: "{left:은} {right}보다 작습니다"
  not_less: "{left:은} {right}보다 작지 않습니다"
  greater: "{left:은} {right}보다 큽니다"
  not_greater: "{left:은} {right}보다 크지 않습니다"
  at_most: "{left:은} {right} 이하입니다"
  at_least: "{left:은} {right} 이상입니다"
  equal: "{left:은} {right:과} 같습니다"
  unequal: "{left:은} {right:과} 다릅니다"
  within: "{left:은} {right}에 있습니다"
  outside: "{left:은} {right}에 없습니다"
  is: "{left:은} {right}입니다"
  is_not: "{left:은} {right:이} 아닙니다"
  returns: "{call}의 반환값: {value}"
  returns_node: "{call}의 반환값: 노드 {value}"
  prints: "프로그램의 출력: {text}"
  leaves: "결과: {name} = {value}"
  chain: "결과 리스트: {value}"
  nodes: "결과: 노드가 {k:,}개인 트리"
  print: "출력: {text}"
  lines: "프로그램이 {k:,}줄을 출력합니다"
  yield: "{value:을} 내놓습니다"
  yields: "{call:이} 내놓은 값: {value}"
  output: "출력"
  tree: "호출 트리"

custom:
  title: "한 단계씩"
  size: "n = {n}"
  states: "상태 {k:,}개"
  start: "처음 상태"
  finished: "{k:,}번 만에 끝났습니다"
  uncounted: "끝났습니다"
  cell: "{k}번 칸"
  square: "{row}행 {column}열"
  within: "‘{structure}’에서 {said}"
  place: "{k}번 자리"
  bank: "{name}쪽"
  stack: "{name} 더미"
  piece: "말"
  comma: "{first}, {last}"
  and: "{first:과} {last}"
  left: "왼쪽"
  right: "오른쪽"
  up: "위"
  down: "아래"
  chess:
    white: "흰 {man}"
    black: "검은 {man}"
    king: "킹"
    queen: "퀸"
    rook: "룩"
    bishop: "비숍"
    knight: "나이트"
    pawn: "폰"
  within_briefly: "{structure}: {brief}"
  says:
    none: "바뀌는 것이 없습니다"
    swap: "{piece:과} {other:을} 맞바꿉니다"
    set: "{target}: {other:이} {piece:으로} 바뀝니다"
    move: "{piece:을} {source}에서 {target:으로} 옮깁니다"
    appear: "{piece:을} {target}에 놓습니다"
    leave: "{piece:을} {source}에서 뺍니다"
    cells: "{k:,}칸이 바뀝니다"
    pieces: "{k}개가 자리를 옮깁니다"
    pour: "{source}에서 {target:으로} {k:,}만큼 붓습니다"
    fill: "{target}에 {k:,}만큼 채웁니다"
    drain: "{source}에서 {k:,}만큼 덜어 냅니다"
    amounts: "{k}곳의 양이 바뀝니다"
    values: "값 {k:,}개가 바뀝니다"
    starts: "‘{structure}’의 처음 값: {values}"
    another: "‘{structure}’에 다른 리스트가 들어옵니다: {values}"
    list: "이제 다른 리스트입니다: {values}"
    returns: "{call}의 반환값: {values}"
    jump: "{piece:이} {source}에서 {target:으로} 건너뜁니다"
    jump_off: "{source}에서 {target:으로} 건너뛰고, 사이의 말을 뺍니다"
    capture: "{piece:을} {source}에서 {target:으로} 옮겨 {other:을} 잡습니다"
    step: "{piece:을} {direction:으로} 옮깁니다"
    slide: "{piece:을} {direction:으로} {k:native} 칸 옮깁니다"
    cross: "{piece:이} {target:으로} 건너갑니다"
    reverse: "{from}번부터 {to}번 칸까지 순서를 뒤집습니다"
    turn_cells: "{first}, {last}번 칸을 바꿉니다"
    turn_places: "{first}, {last}번 자리의 값을 바꿉니다"
    crowd: "{k}개가 {target:으로} 건너갑니다"
    field: "{target:이} {piece:으로} 바뀝니다"
  briefs:
    none: "그대로"
    swap: "{piece} ↔ {other}"
    set: ["{to}: {other} → {piece}", "{other} → {piece}"]
    move: ["{piece}: {from} → {to}", "{from} → {to}"]
    appear: ["{to}: + {piece}", "+ {piece}"]
    leave: ["{from}: − {piece}", "− {piece}"]
    cells: "{k:,}칸"
    pieces: "{k}개"
    pour: ["{k:,}: {from} → {to}", "{from} → {to}"]
    fill: "{to} + {k:,}"
    drain: "{from} − {k:,}"
    amounts: "{k}곳"
    values: "값 {k:,}개"
    starts: ["{structure} = {values}", "{structure} = …"]
    another: ["{structure} = {values}", "{structure} = …"]
    list: ["= {values}", "= …"]
    returns: ["반환 {values}", "반환"]

rules:
  reach: "목표: {goal}"
  task: "목표 상태를 만드세요"
  working: "목표를 향해 가는 중입니다"
  named: "{name:capital}"
  costing: "{move} (비용 {cost})"
  brief: "{name}"
  undo: "되돌리기: {undone}"
  undo_briefly: ["{undone} 되돌리기", "되돌리기"]
  refused: "{reason}"
  no_name: "그 상태에는 {text} 이동이 없습니다"
  unclear: "{text}에 해당하는 이동이 여럿입니다: {names}"
  like: "한 줄에 이동의 이름이나 상태를 하나씩 `{example}`처럼 쓰세요"
  no_shape: "규칙 파일의 이동은 줄의 형식 없이 이름으로 읽습니다"

verdict:
  solved: "{k:한 번에|{k:,}번 만에} 풀었습니다"
  already: "이미 풀려 있어 옮길 필요가 없습니다"
  unsolved: "{k:,}번 옮겼지만 풀지 못했습니다"
  least: "{result} (최소 이동 횟수)"
  beside_least: "{result} (최소 이동 횟수는 {least:,}번)"
  uncounted: "풀었습니다"
  costing: "{result}. 비용은 {cost}입니다"
  cheapest: "{result} (최소 비용)"
  beside_cheapest: "{result} (최소 비용은 {least})"
  uncounted_dear: "풀었지만 비용이 더 적은 방법이 있습니다"
  uncounted_detour: "풀었지만 더 짧은 방법이 있습니다"
  uncounted_unsolved: "풀지 못했습니다"
  refused: "{k:,}번째 이동은 할 수 없습니다: {why}"
  impossible: "풀 수 없습니다: {why}"
  out_of_reach: "만들 수 있는 상태 {k:,}가지 중에 목표가 없습니다"
  all_tried: "어느 길로 가도 막힙니다"

table:
  question: "몇 번 옮겨야 할까요?"
  n: "n"
  moves: "이동 횟수"
  least: "최소 이동 횟수"
  pattern: "규칙"
  tried: "시도한 이동"
  undone: "되돌린 이동"
  cost: "비용"
  dead_ends: "막다른 길"
  no_solution: "풀 수 없음"
  solver: "방법"
  opened: "연 상태"
  found: "찾은 상태"

plot:
  question: "얼마나 빨리 늘어날까요?"
  work: "일을 얼마나 할까요?"
  log_scale: "로그 눈금"

card:
  code_lines: "{first}번째 줄부터 {last}번째 줄까지"

panels:
  moves: "이동 순서"
  no_moves: "없음"

pages:
  moves: "이동 {k:,}번"
  one_move_of: "이동 {k:,}번 중 {last:,}번째"
  moves_of: "이동 {k:,}번 중 {first:,}–{last:,}번째"
  left_out: "{first:,}–{last:,}번째 이동은 생략합니다"
  lecture: "{title}: {length} 길이의 강의"
  segments: "장면 {k}개"
  totals: "영상 {k}개 · 파일 {files}개 · {size}"
  missing: "파일 없음"
  empty: "비어 있음"
  next_slide: "다음 화면"

player:
  back: "이전 단계"
  forward: "다음 단계"
  play: "재생"
  pause: "일시 정지"
  position: "재생 위치"
  step: "단계"
  panels: "패널"
  speed: "재생 속도"
  chapter: "챕터"
  mute: "음소거"
  transcript: "대본"
  fill: "전체 화면"
  controls: "재생 도구"
  keys: "← → 한 단계씩 · P 재생 · F 전체 화면"
  needs: "그림을 보려면 자바스크립트와 2023년 이후에 나온 브라우저가 필요합니다."

preview:
  segments: "장면"
  solver: "풀이"
  language: "언어"
  theme: "테마"
  mistakes: "오류"
  stale: "그림은 마지막으로 오류 없이 저장한 내용입니다."
  notes: "참고"
  preparing: "소리를 준비하는 중…"
  stopped: "미리 보기가 멈췄습니다. 다시 실행하면 이 페이지가 이어집니다."

reading:
  words:
    from: "*에서 *에서부터 *부터 *로부터 *으로부터"
    to: "*로 *으로 *까지"
    via: "*거쳐 *경유 *이용 *사용"
    step: "단계 스텝 회 회차"
    place: "기둥 막대 막대기 탑 타워 봉 축 칸 위치 자리 인덱스 물통 통 물병"
    source: "출발 출발지 시작"
    target: "도착 도착지 목적지 목표"
    spare: "보조 경유지"
    plain: "이동 옮김 옮기기 옮긴다 을 를 이 가 은 는"
    filler: "없음 비어_있음"
    ordinal: "번 번째 째"
    counter: "개"
    talk: >-
      총 전체 횟수 개수 갯수 입력 출력 최소 결과 정답 순서 과정 경로 초기 처음 최종 시작 목표 완료 성공 끝 시간 소요
      용량 하노이 개 원반_수 원반의_수 원판_수 원판의_수
    denial: "불가 실패 오류 에러 수_없 않"
  empty: "이동이 하나도 없습니다"
  no_move: "{text} 부분을 이동으로 읽을 수 없습니다"
  no_place: "{text} 부분을 이동으로 읽을 수 없습니다: {name} 자리는 없습니다"
  one_place: "{text} 부분을 이동으로 읽을 수 없습니다: 떠나는 자리와 가는 자리가 모두 있어야 합니다"
  no_json: "{text} 부분은 올바른 JSON이 아닙니다"
  no_field: "이 퍼즐의 이동에는 {text} 항목이 없습니다"
  no_term: "{text} 값은 `{field}` 항목에 쓸 수 없습니다"
  two_moves: "{text} 부분은 두 가지 이동으로 읽힙니다"
  pairs_or_sources: "이 수들은 두 개씩 묶은 이동으로도, 떠나는 자리만 적은 것으로도 읽힙니다"
  count_before: "횟수 줄에는 {count}번이라고 적혀 있지만 뒤따르는 이동은 {k}번입니다"
  count_after: "횟수 줄에는 {count}번이라고 적혀 있지만 앞선 이동은 {k}번입니다"
  run_unclear: "{text}번에 옆의 같은 이동이 들어가는지 알 수 없습니다"
  run_length: "같은 이동은 {text}번이 아니라 1번부터 {k}번까지만 되풀이할 수 있습니다"
  numbering: "첫 이동은 자리를 {k}부터 세면 규칙에 어긋나고 {other}부터 세면 맞습니다. `setup.{key}: {other}` 또는 `{k}` 값으로 어느 쪽인지 정해 주세요"
  none_like: "주어진 모양의 줄이 하나도 없습니다"
  unlike: "{text} 부분은 주어진 모양과 다릅니다"
  doubt:
    loose: "{text} 부분은 이동마다 달라지는데 무엇을 뜻하는지 알 수 없습니다"
    columns: "{text} 부분에서 어느 수가 무엇인지 알 수 없습니다"
    runs: "{text} 부분은 여러 이동으로도, 상태 하나로도 읽힙니다"
    count: "{text} 부분은 이동으로도, 이동을 세는 수로도 읽힙니다"
    skipped: "{text} 부분은 이동으로도, 설명으로도 읽힙니다"
    bare: "수가 무엇을 뜻하는지 적혀 있지 않고, 이동으로 읽으면 첫 이동부터 규칙에 어긋납니다"
    claims: "`{field}` 값이 대부분의 이동에서 맞지 않아 다른 뜻일 수 있습니다"
    positions: "출력한 상태가 이동의 결과와 다릅니다"
    repeated: "이 상태는 바로 앞의 상태와 같습니다"
    layout: "첫 상태들이 시작 상태에서 이어지지 않아 수의 뜻이 다를 수 있습니다"
    order: "어느 쪽이 `{one}`이고 어느 쪽이 `{other}`인지 알 수 없고, 보통의 순서로 읽으면 풀이가 되지 않습니다"
    mirrored: "자리의 순서를 거꾸로 읽어야만 맞는 풀이입니다"
    from_zero: "수를 0부터 세어야만 맞는 풀이입니다"
  cure:
    shape: "`{example}`처럼 한 줄에 이동을 하나씩 출력하거나, {fields} 항목으로 `--like`에 줄의 모양을 적어 주세요"
    other_shape: "모양을 고쳐 주세요. `{{_}}`는 아무 글이나 뜻하고, `{{or}}` 뒤에는 다른 꼴의 줄을 적습니다"
    one_form: "이동은 모두 같은 꼴로 출력하고, 이동처럼 보이는 설명은 빼 주세요"
    order: "`puzzlereel solve --as trace`와 같은 순서로 출력하거나, `setup`을 답안의 순서에 맞춰 주세요"
    from_one: "1부터 세어 주세요"
    set: "`--set`으로 줄 수 있습니다"
    like: "`{example}`처럼 적어 주세요"
    places: "`{example}`처럼 적어 주세요. 자리는 {places}입니다"
    labels: "`{example}`처럼 적어 주세요. 자리 이름은 {places}이고 `setup.{key}`에서 바꿀 수 있습니다"
    some: "`{example}`처럼 이동을 적어 주세요"
    remove: "지워 주세요"
    terms: "다음 중 하나를 써 주세요: {terms}"
    arrow: "두 자리 사이에 `->` 기호를 넣어 주세요"
    pairs: "`{example}`처럼 적거나 수를 한 줄에 하나씩 적어 주세요"
    count: "횟수나 이동을 고쳐 주세요. 이 줄이 이동이라면 `{example}`처럼 적어 주세요"
    run: "묶어서 한 번만 적거나 이동을 하나씩 적어 주세요"
  as:
    moves: "{text} → {fields}"
    judge: "떠나는 자리만 적은 목록, {text} → {fields}"
    positions: "상태의 목록"
    reversed: "위에서부터 적은 상태의 목록"
    counted: "자리는 {k}부터 셈"
    field_from_zero: "`{field}` 번호는 0부터 셈"
    skipped: "{lines}번째 줄은 건너뜀"
    rest_unread: "상태 옆의 내용은 읽지 않음"
    positions_differ: "상태는 이동과 맞지 않아 읽지 않음"

grade:
  sentence: "{text}."
  with_cure: "{cause}. {cure}"
  illegal: "{position} 상태에서 {k:,}번째 이동은 할 수 없습니다: {why}"
  no_such_move: "이 퍼즐에 없는 이동입니다"
  no_way: "이동 한 번으로는 다음 상태가 되지 않습니다"
  same_position: "다음 상태가 앞의 상태와 같습니다"
  misprint: "함께 출력한 상태가 이동의 결과와 다릅니다"
  stops: "이동은 모두 규칙에 맞지만 {k:,}번째 이동 뒤의 {position} 상태는 목표가 아닙니다"
  misses: "이동은 모두 규칙에 맞지만 {why}"
  goes_on: "{k:,}번째 이동에서 풀렸는데 이동이 더 이어져 목표에서 벗어납니다. 거기에서 멈춰 주세요"
  too_large: "파일이 1MB를 넘습니다. 프로그램이 끝나는지, 이동만 출력하는지 확인해 주세요"
  binary: "텍스트 파일이 아닙니다. 프로그램의 출력을 텍스트 파일로 저장해서 내 주세요"
  encoding: "파일이 UTF-8이 아닙니다. UTF-8로 저장하거나(메모장: 파일, 다른 이름으로 저장, 인코딩) `--encoding CP949`처럼 인코딩을 알려 주세요"
  other_encoding: "파일이 {name} 인코딩이 아닙니다. `--encoding`을 바꾸거나, UTF-8 파일이라면 빼고 채점해 주세요"
  like: "줄의 뜻이 이와 같다면 `--like {shape}` 옵션으로 채점해 주세요"
  no_file: "파일을 열 수 없습니다. 이름과 권한을 확인해 주세요"

worksheet:
  name: "이름"
  date: "날짜"
  instruction: "이동을 하나씩 적고, 이동한 뒤의 모습을 그려 보세요."
  spare: "판은 남을 수도 있습니다."
  total: "이동 횟수"
  answers: "정답"
  page: "{k} / {total}"

speech:
  minus: " 빼기 "
  plus: " 더하기 "
  times: " 곱하기 "
  divided: " 나누기 "
  over: " 나누기 "
  equals: " 이퀄 "
  differs: " 같지 않다 "
  at_most: " 작거나 같다 "
  at_least: " 크거나 같다 "
  to: "에서 "
  sum: " 시그마 "
  squared: " 제곱"
  cubed: " 세제곱"
  power: "의 {k} 제곱"
  of: " "
  group: "괄호 열고 {x} 괄호 닫고"
  fraction: "{b} 분의 {a}"
  mixed: "{whole:과} {fraction}"
  to_the: "{x}의 {k} 제곱"
  to_the_group: "{x}의 {k} 제곱"
  subscript: "{x} 서브 {k}"
  base: "밑이 {k}인 {x}"
  factorial: "{x} 팩토리얼"
  choose: "{n} 콤비네이션 {k}"
  square_root: "루트 {x}"
  cube_root: "세제곱근 {x}"
  root: "{k} 제곱근 {x}"
  floor: "내림 {x}"
  ceiling: "올림 {x}"
  absolute: "절댓값 {x}"
  norm: "노름 {x}"
  set: "집합 {x},"
  from_to: "{x} {from}부터 {to}까지"
  up_to: "{x} {to}까지"
  for: "{x} {from},"
  remark: ", 표시는 {x},"
  signs: [
    "α 알파", "β 베타", "γ 감마", "δ 델타", "ϵ 엡실론", "ε 엡실론", "ζ 제타", "η 에타", "θ 세타", "ϑ 세타",
    "ι 요타", "κ 카파", "λ 람다", "μ 뮤", "ν 뉴", "ξ 크시", "ο 오미크론", "π 파이", "ϖ 파이", "ρ 로", "ϱ 로",
    "σ 시그마", "ς 시그마", "τ 타우", "υ 입실론", "ϕ 피", "φ 피", "χ 카이", "ψ 프사이", "ω 오메가",
    "Γ 대문자 감마", "Δ 대문자 델타", "Θ 빅 세타", "Λ 대문자 람다", "Ξ 대문자 크시", "Π 대문자 파이",
    "Σ 대문자 시그마", "Υ 대문자 입실론", "Φ 대문자 피", "Ψ 대문자 프사이", "Ω 빅 오메가", "ℕ 자연수 집합",
    "ℤ 정수 집합", "ℚ 유리수 집합", "ℝ 실수 집합", "ℂ 복소수 집합", "∞ 무한대", "∂ 라운드", "∇ 나블라", "∀ 모든",
    "∃ 어떤", "∄ 존재하지 않는", "¬ 낫", "∅ 공집합", "ℓ 엘", "ℏ 에이치 바", "ℵ 알레프", "ℜ 실수부", "ℑ 허수부",
    "∠ 각", "△ 삼각형", "□ 네모", "■ 검은 네모", "✓ 체크", "⊤ 탑", "⊥ 바텀", "′ 프라임", "° 도", "† 대거",
    "♣ 클럽", "♠ 스페이드", "♡ 하트", "♢ 다이아몬드", "\\ 역슬래시", "| 바", "‖ 이중 바", "% 퍼센트", "# 개수",
    "& 그리고", "$ 달러", "_ 밑줄", "@ 앳", "… 점점점", "⋯ 점점점", "⋮ 점점점", "⋱ 점점점", "∑ 시그마", "∏ 곱",
    "∐ 쌍대곱", "⋃ 합집합", "⋂ 교집합", "⋁ 논리합", "⋀ 논리곱", "⨁ 직합", "⨂ 텐서곱", "∫ 인테그랄", "∬ 이중 적분",
    "∭ 삼중 적분", "∮ 선적분", "± 플러스 마이너스", "∓ 마이너스 플러스", "∗ 스타", "⋆ 스타", "∘ 합성", "∙ 점",
    "⊕ 동그라미 더하기", "⊖ 동그라미 빼기", "⊗ 동그라미 곱하기", "⊙ 동그라미 점", "⋄ 다이아몬드", "∪ 합집합",
    "∩ 교집합", "⊔ 네모 합집합", "⊓ 네모 교집합", "⊎ 서로소 합집합", "∖ 차집합", "∧ 그리고", "∨ 또는", "< 작다",
    "> 크다", ": 콜론", "≮ 작지 않다", "≯ 크지 않다", "≰ 작거나 같지 않다", "≱ 크거나 같지 않다", "≪ 훨씬 작다",
    "≫ 훨씬 크다", "≲ 대략 작거나 같다", "≳ 대략 크거나 같다", "≈ 거의 같다", "≉ 거의 같지 않다", "∼ 비슷하다",
    "≁ 비슷하지 않다", "≃ 거의 같다", "≍ 차수가 같다", "≅ 합동", "≇ 합동이 아니다", "≡ 동치", "≢ 동치가 아니다",
    "∝ 비례", "≔ 정의는", "≜ 정의는", "≺ 앞선다", "≻ 뒤따른다", "⪯ 앞서거나 같다", "⪰ 뒤따르거나 같다",
    "∈ 속한다", "∉ 속하지 않는다", "∋ 원소로 갖는다", "⊂ 부분집합", "⊆ 부분집합", "⊊ 진부분집합",
    "⊄ 부분집합이 아니다", "⊈ 부분집합이 아니다", "⊃ 포함한다", "⊇ 포함한다", "⊋ 진부분집합으로 포함한다",
    "⊅ 포함하지 않는다", "⊉ 포함하지 않는다", "⊑ 아래이거나 같다", "∣ 바", "∤ 나누지 않는다", "∥ 평행",
    "∦ 평행이 아니다", "⟂ 수직", "⊢ 증명한다", "⊨ 만족한다", "∴ 그러므로", "∵ 왜냐하면", "← 왼쪽 화살표",
    "⟵ 왼쪽 화살표", "↔ 양쪽 화살표", "⟷ 양쪽 화살표", "↛ 가지 않는다", "⇒ 이면", "⟹ 이면", "⇏ 함의하지 않는다",
    "⇐ 그 근거는", "⟸ 그 근거는", "⇔ 필요충분조건", "⟺ 필요충분조건", "↦ 대응", "⟼ 대응", "↪ 매장", "⇝ 이어진다",
    "↑ 위 화살표", "↓ 아래 화살표", "↗ 오른쪽 위 화살표", "↘ 오른쪽 아래 화살표", "↖ 왼쪽 위 화살표",
    "↙ 왼쪽 아래 화살표", "( 괄호 열고", ") 괄호 닫고", "[ 대괄호 열고", "] 대괄호 닫고", "{{ 중괄호 열고",
    "}} 중괄호 닫고", "⟨ 꺾쇠 열고", "⟩ 꺾쇠 닫고", "⌊ 내림 열고", "⌋ 내림 닫고", "⌈ 올림 열고", "⌉ 올림 닫고",
    "log 로그", "ln 자연로그", "lg 이진 로그", "exp 익스포넨셜", "sin 사인", "cos 코사인", "tan 탄젠트",
    "cot 코탄젠트", "sec 시컨트", "csc 코시컨트", "arcsin 아크사인", "arccos 아크코사인", "arctan 아크탄젠트",
    "sinh 쌍곡 사인", "cosh 쌍곡 코사인", "tanh 쌍곡 탄젠트", "coth 쌍곡 코탄젠트", "arg 아그", "deg 차수",
    "dim 차원", "ker 커널", "lim 리미트", "min 최솟값", "max 최댓값", "sup 상한", "inf 하한", "gcd 최대공약수",
    "lcm 최소공배수", "det 행렬식", "Pr 확률", "mod 모드", "hat 햇", "tilde 틸드", "bar 바", "dot 닷",
    "ddot 더블 닷", "vec 벡터", "check 체크", "breve 브리브", "acute 어큐트", "grave 그레이브"]

hanoi:
  title: "하노이의 탑"
  disks: "원반 {n}개"
  disks_and_pegs: "원반 {n}개, 기둥 {pegs}개"
  adjacent: "{size}, 이웃한 기둥으로만"
  cyclic: "{size}, 한 방향으로만"
  task: "{n:원반을|탑 전체를} {from}에서 {to:으로} 옮겨 봅시다"
  task_gather: "원반을 모두 {to}에 모아 봅시다"
  task_any: "원반을 모두 목표 위치로 옮겨 봅시다"
  goal: "목표"
  move: "{disk}번 원반을 {from}에서 {to:으로} 옮깁니다"
  brief: ["{from} → {to}", "{from}→{to}"]
  moving: "{disk}번 원반을 {from}에서 {to:으로} 옮기는 중입니다"
  working: "원반을 목표 위치로 옮기는 중입니다"
  pieces: "원반의 수"
  parts: "나누어 보면"
  block:
    caption: "위의 원반 {n}개를 어떻게든 {from}에서 {to:으로} 옮깁니다"
    label: "원반 {n}개\n이동 {k:,}번"
    brief: ["원반 {n}개, {from} → {to}", "{from} → {to}", "{from}→{to}"]
  run:
    call: "새 호출: 원반 {n}개를 {from}에서 {to:으로} 옮깁니다"
    call_none: "새 호출: 옮길 원반이 없습니다"
    base: "원반이 없으므로 이 호출은 바로 돌아갑니다"
    not_base: "n은 0이 아니라 {n}입니다. 계속합니다"
    waiting: "{call} 호출이 끝나기를 기다립니다"
    done: "원반 {n}개가 {to}에 놓여 이 호출은 돌아갑니다"
    split: "원반 {k}개를 치워 두는 것이 가장 좋습니다"
    spare: "치워 둘 곳은 {to}입니다"
    direct: "{from}에서 {to:으로} 바로 갈 수 있습니다"
    detour: "{from}에서 {to:으로} 바로 갈 수 없습니다"
    next_task: "계획의 다음 일을 꺼냅니다"
    is_tower: "원반 {n}개짜리 탑입니다"
    is_single: "이동 한 번입니다"
  stack:
    start: "아직 원반을 받은 기둥이 없습니다"
    unfinished: "{to}에 원반이 다 모이지 않아 계속합니다"
    finished: "{to}에 원반이 다 모여 멈춥니다"
    next: "다음 후보는 {from} → {to}입니다"
    not_last: "{from:은} 방금 원반을 받은 기둥이 아닙니다"
    not_empty: "{from:은} 비어 있지 않습니다"
    remember: "{to:이} 방금 원반을 받았다고 적어 둡니다"
  counter:
    next: "하나를 더 세면 k는 {k:,}입니다"
    zeros: "k는 이진수로 끝의 0이 {zeros}개라서 {disk}번 원반 차례입니다"
    even: "{n} − {disk:은} 짝수입니다"
    odd: "{n} − {disk:은} 홀수입니다"
  refuse:
    empty: "{from}에는 원반이 없습니다"
    just_received: "{from:은} 방금 원반을 받았습니다"
    wrong_disk: "{said_disk}번 원반은 {from}의 맨 위에 있지 않습니다"
    same_peg: "원반은 다른 기둥으로 옮겨야 합니다"
    not_adjacent: "{from:과} {to:은} 이웃한 기둥이 아닙니다"
    not_next: "{from}에서는 {next:으로만} 갈 수 있습니다"
    onto_smaller: "{disk}번 원반은 더 작은 {under}번 위에 놓지 못합니다"
  calls:
    title: "호출 스택"
    depth: "깊이 {depth}"
    outer: "바깥 호출 {k}개"
    waits: "대기"
    waits_at: ["{line}번 줄에서 대기", "{line}번 줄"]
    runs: "실행 중"
    returns: "돌아감"
    done: ["모든 호출이 끝났습니다", "비었습니다"]
  tree:
    title: "재귀 트리"
    from_depth: "깊이 {depth}부터"
  candidates:
    title: "후보 이동"
    before: "{k}번째 이동 전"
    odd: "n이 홀수"
    even: "n이 짝수"
    just_received: ["방금 {from}에 놓음", "출발 불가"]
    empty: ["{from:이} 비어 있음", "빈 기둥"]
    too_large: ["원반 {disk:이} {under}보다 큼", "원반 {disk} > {under}", "{disk} > {under}"]
    allowed: ["{disk}번 원반 이동", "이동"]
    too_late: ["되지만 순서가 뒤", "뒤 순서"]
    not_first: "{move}? 되지만 첫 후보가 아닙니다"
    barred: ["출발 불가", "불가"]
  stacks:
    title: "스택"
    top: "맨 위: {disk}"
    empty: "비었음"
  binary:
    title: "이진수 카운터"
    at_rest: ["원반마다 한 자리씩", "원반마다 한 자리"]
    moving: ["끝의 0이 {zeros}개 → {disk}번 원반", "{disk}번 원반"]
  ternary: "삼진수 카운터"
  graph:
    title: "상태 그래프"
    states: "상태 {k}개"
  reads:
    sentences:
      - "{disk} 번 원반 을| {from} 에서 {to} 으로|로 옮깁니다|"
    disk: ["원반", "원판", "디스크", "고리"]
  names:
    left: ["왼쪽", "첫 번째", "첫째"]
    middle: ["가운데", "중간", "중앙", "두 번째", "둘째"]
    right: ["오른쪽", "세 번째", "셋째"]
    source: ["출발", "출발지", "시작"]
    spare: ["보조", "경유", "경유지", "임시", "중간"]
    target: ["도착", "도착지", "목표", "목적", "목적지"]
  wrong_peg: "탑이 {to:이} 아니라 {from}에 놓였습니다"

stones:
  task: "{white:과} {black}의 자리를 바꿔 봅시다"
  working: "양쪽이 서로 지나가는 중입니다"
  move: "{move}"
  undoing: "{move}"
  wrong_turn: "잘못된 수: {move}"
  stuck: "{move} {pair:이} 붙어 길이 막힙니다"
  two_pairs: "같은 색 두 쌍"
  where: "{from}번 {square}에서 {to}번 {square:으로}"
  where_briefly: "{from}번에서 {to}번으로"
  kinds: {slide: "밀기", jump: "뛰어넘기", undo: "되돌리기"}
  brief:
    squares: ["{from} → {to}  {kind}", "{from}→{to} {kind}", "{from}→{to}"]
    undoing: ["{from} → {to}  {kind}", "{from}→{to} {kind}", "{kind}"]
    bare: "{kind}"
  block:
    whole: "{k}번 만에 양쪽이 자리를 바꿉니다"
    whole_brief: "자리 바꾸기"
    run: "{slider} 밀기 한 번, 이어서 {side} 뛰어넘기 {k:native} 번"
    run_brief: ["밀기, 뛰어넘기 {k}번", "1 + {k}"]
    jumps_brief: ["뛰어넘기 {k}번", "×{k}"]
  run:
    pairs: "수가 적은 쪽은 {n}입니다"
    first: "{side}부터 시작합니다"
    loop: "다음 묶음은 밀기 1번과 뛰어넘기 {k}번입니다"
    turn: "이제 {side} 차례입니다"
    no_jumps: "k가 0이므로 뛰어넘지 않습니다"
  stones:
    title: "돌 자리 바꾸기"
    subtitle: "흰 돌 {whites}개, 검은 돌 {blacks}개"
    pieces: "돌의 수"
    square: "칸"
    white: "흰 돌"
    black: "검은 돌"
    two_white: "흰 돌 두 개"
    two_black: "검은 돌 두 개"
    slide: "{side:을} {where} 밉니다"
    jump: "{side:이} {where} 뛰어넘습니다"
    undo: "{side:을} {where} 되돌립니다"
    streak: "{k:{side:이} 한 번|{side} {k:native} 개가 차례로} 뛰어넘습니다"
    if_slide: "{side:을} 밀면"
    if_jump: "{side:이} 뛰어넘으면"
  people:
    title: "자리 바꾸기"
    subtitle: "흰 팀 {whites}명, 검은 팀 {blacks}명"
    pieces: "사람의 수"
    square: "발판"
    white: "흰 팀"
    black: "검은 팀"
    two_white: "흰 팀 두 명"
    two_black: "검은 팀 두 명"
    slide: "{side} 한 명이 {where} 건너갑니다"
    jump: "{side} 한 명이 {where} 뛰어넘습니다"
    undo: "{side} 한 명이 {where} 되돌아갑니다"
    streak: "{side} {k:한 명이|{k:native} 명이 차례로} 뛰어넘습니다"
    if_slide: "{side} 한 명이 건너가면"
    if_jump: "{side} 한 명이 뛰어넘으면"
  frogs:
    title: "개구리 자리 바꾸기"
    subtitle: "흰색 {whites}마리, 검은색 {blacks}마리"
    pieces: "개구리의 수"
    square: "연잎"
    white: "흰 개구리"
    black: "검은 개구리"
    two_white: "흰색 두 마리"
    two_black: "검은색 두 마리"
    slide: "{side:이} {where} 건너갑니다"
    jump: "{side:이} {where} 뛰어넘습니다"
    undo: "{side:이} {where} 되돌아갑니다"
    streak: "{k:{side:이} 한 번|{side} {k:native} 마리가 차례로} 뛰어넘습니다"
    if_slide: "{side:이} 건너가면"
    if_jump: "{side:이} 뛰어넘으면"
  refuse:
    empty: "{from}번 자리는 비어 있습니다"
    taken: "{to}번 자리는 비어 있지 않습니다"
    no_white: "그 자리에는 흰색이 없습니다"
    no_black: "그 자리에는 검은색이 없습니다"
    white_backwards: "흰색은 오른쪽으로만 갑니다"
    black_backwards: "검은색은 왼쪽으로만 갑니다"
    too_far: "한 번에 하나만 뛰어넘을 수 있습니다"
    own_colour: "같은 색은 뛰어넘을 수 없습니다"
    wrong_kind: "밀기는 한 칸, 뛰어넘기는 두 칸입니다"
  first_half: {name: "전반부", short: "전반", goal: "전반부: 뛰어넘기가 한 번씩 늘어납니다"}
  middle: {name: "중반부", short: "중반", goal: "수가 적은 쪽이 사이를 빠져나갑니다"}
  second_half: {name: "후반부", short: "후반", goal: "후반부: 뛰어넘기가 한 번씩 줄어듭니다"}
  runs:
    title: "이동 묶음"
    slides: "밀기"
    jumps: "뛰어넘기"
    bracket:
      - "{part}: 밀기 {slides}번, 뛰어넘기 {jumps}번"
      - "{part}: {slides} + {jumps}"
      - "{part}"
    key: ["네모는 밀기, 동그라미는 뛰어넘기", "■ 밀기  ● 뛰어넘기"]
    in_general:
      - "{part}: 밀기 n번, 뛰어넘기 {jumps}번"
      - "{part}"
  table:
    pairs: "쌍의 수"
    slides: "밀기"
    jumps: "뛰어넘기"
    first_slides: "전반부\n밀기"
    first_jumps: "전반부\n뛰어넘기"
    second_slides: "후반부\n밀기"
    second_jumps: "후반부\n뛰어넘기"
  reads:
    sentences:
      - "잘못된_수:| {side} 이|가|을|를|한_명이 {from} 번 칸|발판|잎|연잎| 에서 {to} 번 칸|발판|잎|연잎| 으로|로 {kind}"
      - "잘못된_수:| {side} 이|가|을|를|한_명이 한_번| {kind}"
      - "잘못된_수:| {side} 이|가|을|를 {times} 번 연달아| {kind}"
      - "{side} {times:native} 개가|명이|마리가 차례로 {kind}"
      - "잘못된_수:| {side} 이|가|을|를 {kind} 나란한 흰색_둘이|검은색_둘이|두_쌍이 길을_막습니다"
      - "{side} 이|가|을|를|한_명이 {kind} 흰|검은|같은 돌|팀|색 두 개가|명이|마리가|쌍이 붙어 길이_막힙니다"
    side: {white: ["흰 돌", "흰 팀", "흰 개구리", "흰색", "백돌"], black: ["검은 돌", "검은 팀", "검은 개구리", "검은색", "흑돌"]}
    kind:
      slide: ["밉니다", "건너갑니다", "밀면", "건너가면", "밀기"]
      jump: ["뛰어넘습니다", "뛰어넘으면", "뛰어넘기", "점프"]
      undo: ["되돌립니다", "되돌아갑니다"]

pancakes:
  title: "팬케이크 정렬"
  subtitle: "팬케이크 {n}장"
  task: "큰 것이 아래로 가도록 뒤집어 봅시다"
  no_task: "{n:한 장은 언제나|팬케이크가 이미} 순서대로 놓여 있습니다"
  legend: "아래에서부터의 크기"
  working: "크기 순서대로 뒤집는 중입니다"
  flip: "위에서 {count}장을 뒤집습니다"
  flip_all: "{count}장을 모두 뒤집습니다"
  brief: ["{count}장 뒤집기", "{count}장"]
  run:
    unsorted: "아직 정렬되지 않아 계속합니다"
    sorted: "정렬되었으므로 멈춥니다"
    largest: "제자리에 없는 것 중 가장 큰 것은 {p}번입니다"
    depth: "{p}번은 위에서 {k}번째에 있습니다"
    on_top: "이미 맨 위에 있습니다"
  out_of_range: "{count}장이 아니라 1장부터 {n}장까지만 뒤집을 수 있습니다"
  reads:
    sentences:
      - "위에서| {count} 장 을| 모두| 뒤집습니다|뒤집기|"

jugs:
  title: "물통 문제"
  subtitle: "{capacities}리터 물통"
  subtitle_no_tap: "{capacities}리터 물통, 수도 없음"
  task: "정확히 {target}리터를 만들어 봅시다"
  task_goal: "물통에 {goal}리터씩 나누어 담아 봅시다"
  list: "{others}, {last}"
  working: "목표를 향해 물을 옮기는 중입니다"
  fill: "{to:을} 가득 채웁니다"
  empty: "{from:을} 비웁니다"
  pour: "{from}에서 {to:으로} {amount}리터를 붓습니다"
  kinds: {fill: "채우기", empty: "비우기", pour: "붓기"}
  brief:
    fill: "{to} 채우기"
    empty: "{from} 비우기"
    pour: ["{from} → {to} 붓기", "{from}→{to}"]
  too_large: "{target}리터가 들어가는 물통이 없습니다"
  other_total: "물은 언제나 모두 {total}리터이고 {wanted}리터가 될 수 없습니다"
  not_a_multiple: "물의 양은 늘 {divisor}의 배수인데 {wanted:은} 아닙니다"
  refuse:
    empty: "{from:은} 비어 있습니다"
    full: "{to:은} 이미 가득 찼습니다"
    same_jug: "물은 다른 물통에 부어야 합니다"
    no_tap: "수도가 없고 물을 버릴 수도 없습니다"
    wrong_amount: "{said_amount}리터가 아니라 {amount}리터가 옮겨집니다"
  table: {capacities: "물통", target: "목표", pours: "붓기"}
  reads:
    sentences:
      - "{from} 을|를| 가득| {kind}"
      - "{from} 에서|→ {to} 으로|로| {kind}"
      - "{from} 에서 {to} 으로|로 {amount} 리터를 {kind}"
    kind:
      fill: ["채웁니다", "채우기", "채우", "채운", "채움", "채워", "채웠"]
      empty: ["비웁니다", "비우기", "비우", "비운", "비움", "비워", "비웠", "버립", "버린", "버림", "버리"]
      pour: ["붓습니다", "붓기", "붓", "부음", "부어", "부었"]
    amount: ["리터", "리터를"]
  names: ["{k} 리터 물통", "{k} 리터 통", "{k} 리터짜리", "{k} l 물통", "{k} l 통"]
  short_names: ["{k} 리터"]

queens:
  title: "{n}-퀸 문제"
  subtitle: "{n} × {n} 체스판"
  task: "{n:퀸 한 개를|퀸 {n}개를 서로 공격하지 않게} 놓아 봅시다"
  working: "행마다 퀸을 하나씩 놓는 중입니다"
  place: "{row}행 {column}열에 퀸을 놓습니다"
  undo: "{row}행 {column}열의 퀸을 거둡니다"
  stuck: "{move}: 막다른 길"
  kinds: {place: "놓기", undo: "거두기"}
  brief:
    place: ["{row}행 {column}열", "({row}, {column})"]
    undo: ["{row}행 {column}열 거두기", "거두기"]
  legend: "행마다 퀸을 놓은 열"
  refuse:
    row: "{row}행에는 이미 퀸이 있습니다"
    column: "{other}행의 퀸과 같은 열입니다"
    diagonal: "{other}행의 퀸과 같은 대각선입니다"
    none_there: "그 칸에는 퀸이 없습니다"
  reads:
    sentences:
      - "{row} 행 ,| {column} 열 에|의| 퀸을|퀸| {kind} :_막다른_길|"
      - "{row} 행 ,| {column} 열"
    column: ["열 번호"]
    kind: {place: ["놓습니다", "놓기"], undo: ["거둡니다", "거두기"]}

tiles:
  title: "슬라이딩 퍼즐"
  subtitle: "{n} × {n} 칸에 타일 {tiles}개"
  task: "빈칸이 맨 끝에 오도록 순서대로 맞춰 봅시다"
  no_task: "타일이 이미 순서대로 놓여 있습니다"
  working: "타일을 순서대로 맞추는 중입니다"
  slide: "{tile}번 타일을 {direction} 밉니다"
  directions: {up: "위로", down: "아래로", left: "왼쪽으로", right: "오른쪽으로"}
  brief: ["{tile}번 {direction}", "{direction}"]
  legend: "윗줄부터, •은 빈칸"
  odd_pairs: "순서가 뒤바뀐 쌍이 {k}개인데, 어떻게 밀어도 이 수는 홀수입니다"
  odd_sum: "순서가 뒤바뀐 쌍과 빈칸 아래 줄 수의 합이 {k}인데, 어떻게 밀어도 홀수입니다"
  refuse:
    not_beside: "{tile}번 타일은 빈칸 옆에 있지 않습니다"
    wrong_way: "{tile}번 타일은 {direction}만 밀 수 있습니다"
  table: {estimate: "제자리까지의 거리"}
  reads:
    sentences:
      - "{tile} 번| 타일을|타일|을| {direction} 밉니다|밀기|"
    direction: {up: ["위로"], down: ["아래로"], left: ["왼쪽으로"], right: ["오른쪽으로"]}

river:
  farmer:
    title: "늑대와 염소와 양배추"
    subtitle: "농부만 저을 수 있는 {seats}인승 배"
    task: "아무것도 먹히지 않게 모두 강을 건너 봅시다"
    legend: "농부, 늑대, 염소, 양배추"
  flock:
    title: "양과 늑대"
    subtitle: "양 {n}마리, 늑대 {n}마리, {seats}인승 배"
    task: "늑대가 양보다 많아지지 않게 모두 건너 봅시다"
    legend: "{from}에 있는 양, 늑대; 배의 위치"
  initials: ["농", "늑", "염", "양"]
  working: "강을 오가는 중입니다"
  cross:
    alone: "농부가 혼자 {to:으로} 건너갑니다"
    laden: "농부가 {cargo:을} 싣고 {to:으로} 건너갑니다"
    sheep: "양 {sheep}마리가 {to:으로} 건너갑니다"
    wolves: "늑대 {wolves}마리가 {to:으로} 건너갑니다"
    both: "양 {sheep}마리와 늑대 {wolves}마리가 {to:으로} 건너갑니다"
  brief:
    alone: ["혼자 → {to}", "혼자"]
    laden: ["{cargo} → {to}", "{cargo}"]
    sheep: ["양 {sheep} → {to}", "양 {sheep}"]
    wolves: ["늑대 {wolves} → {to}", "늑대 {wolves}"]
    both: ["양 {sheep}, 늑대 {wolves} → {to}", "{sheep} + {wolves}"]
  cargoes:
    none: "없음"
    wolf: "늑대"
    goat: "염소"
    cabbage: "양배추"
    wolf_goat: "늑대와 염소"
    wolf_cabbage: "늑대와 양배추"
    goat_cabbage: "염소와 양배추"
    all: "늑대, 염소, 양배추"
  danger:
    goat: "늑대가 염소를 잡아먹게 됩니다"
    cabbage: "염소가 양배추를 먹게 됩니다"
    outnumbered: "{bank}에 양보다 늑대가 많아집니다"
    in_boat: "배에 양보다 늑대가 많아집니다"
  refuse:
    boat_away: "배는 {boat}에서 떠나야 합니다"
    empty: "빈 배는 건널 수 없습니다"
    full: "배는 {seats}인승입니다"
    not_there: "{from}에 있는 것만 실을 수 있습니다"
    too_few: "{from}에는 그만큼 있지 않습니다"
  reads:
    sentences:
      - "농부가| {cargo} 을|를| 싣고| 건너갑니다|"
      - "농부가| {cargo} 을|를| 싣고| {to} 으로|로 건너갑니다|"
      - "양 {sheep} 마리가|마리| 건너갑니다|"
      - "양 {sheep} 마리가|마리| {to} 으로|로 건너갑니다|"
      - "늑대 {wolves} 마리가|마리| 건너갑니다|"
      - "늑대 {wolves} 마리가|마리| {to} 으로|로 건너갑니다|"
      - "양 {sheep} 마리와|마리| ,| 늑대 {wolves} 마리가|마리| 건너갑니다|"
      - "양 {sheep} 마리와|마리| ,| 늑대 {wolves} 마리가|마리| {to} 으로|로 건너갑니다|"
    cargo:
      none: ["혼자", "없음"]
      wolf: ["늑대"]
      goat: ["염소"]
      cabbage: ["양배추"]
      wolf_goat: ["늑대와 염소"]
      wolf_cabbage: ["늑대와 양배추"]
      goat_cabbage: ["염소와 양배추"]
      all: ["늑대, 염소, 양배추"]
