# The English phrases of puzzlereel. To add a language, translate a copy and name it in a scene:
#   languages: {es: es.yaml}
# {field} is filled in. {k:move|moves} chooses by number, {k:,} groups digits, and {side:capital} capitalises.
# A list runs from the fullest wording to the shortest: the first that fits is drawn.
# `reads` shows how a puzzle's moves are worded: a|b| is a or b or nothing, and _ is a space.
language:
  name: "English"
  aliases: ["english"]

play:
  start: "Start"
  move: "Move"
  after_move: "The position after move {k:,}"
  try_allowed: "{move}? Yes"
  try_refused: "{move}? No: {why}"
  following: "Following the list of moves"
  backtracking: "Trying moves and undoing dead ends"
  only_last_undone: "only the last move can be undone"
  reads_pair: "from {from} to {to}"

search:
  start: "At first only the start is known"
  take: "Next: a position {k} {k:move|moves} from the start"
  take_deepest: "Next: the top of the stack, {k} {k:move|moves} deep"
  take_best: "Next: the least g + h, {g} + {h} = {f}"
  take_blind: "With no estimate, A* goes by cost alone"
  new_sum: "{move:capital}: new, with {g} + {h} = {f}"
  on_top: "{move:capital}: still waiting, now on top"
  opened: "opened"
  queue: "Queue"
  stack: "Stack"
  priority_queue: "Priority queue"
  next_first: ["the first is next", "in order"]
  next_top: ["the top is first", "top first"]
  none_waits: ["Nothing is waiting", "Empty"]
  found: "The goal, {k} {k:move|moves} from the start"
  new: "{move:capital}: a new position"
  known: "{move:capital}: seen before"
  take_at: "Next: the cheapest, at a cost of {cost}"
  found_at: "The goal, at a cost of {cost}"
  cheaper: "{move:capital}: a cheaper way there"
  shorter: "{move:capital}: a shorter way there"
  refused: "{move:capital}? No: {why}"
  exhausted: "No position is left to try"
  working: "Searching, position by position"
  tree:
    title: "Search tree"
    found: ["{k:,} {k:node|nodes}", "{k:,}"]
    positions: ["{k:,} found"]
    by_move: "labelled by the last move"
  graph:
    title: "State graph"
    size: ["{k} {k:position|positions}", "{k}"]
    no_goal: ["{k} {k:position|positions}, no goal", "no goal"]
  path: "Along the path that was found: move {k} of {total}"

backtracking:
  call: "A new call searches from here, at depth {depth}"
  unsolved: "Not solved yet: go on"
  solved: "Solved: every call stops"
  next: "Take the next legal move"
  on_path: "{move}? No: the path has been there"
  deeper: "Search on from this position"
  exhausted: "No move is left to try: this call returns"

trace:
  said: "{text}"
  program: "Program"
  running: "The program runs on"
  call: "Call {call}"
  leave: "{call} returns"
  line: "Line {line}: {code}"
  bare_line: "Line {line}"
  raised: "{call} is ended by {error}"
  crashed: "The program crashed"
  crashed_at: "Crashed at line {line}"
  stopped: "The program was stopped before its end"
  stopped_at: "Stopped at line {line}, before its end"
  because: "{what}: {error}"
  fails: "fails"
  halts: "stopped"

program:
  set: "{name} = {value}"
  both: "{one}, and {other}"
  make: "Make {name}"
  swap: "Swap {one} and {other}"
  carry: "Move {value} from {from} to {name}"
  add: "Add {value} to {name}"
  take: "Take {value} from {name}"
  push: "Push {value} onto {name}"
  pop: "Pop {value} from {name}"
  sort: "Sort {name}"
  reverse: "Reverse {name}"
  heapify: "Make {name} a heap"
  change: "{name} changes"
  visit: "Visit {node}"
  less: "{left} is less than {right}"
  not_less: "{left} is not less than {right}"
  greater: "{left} is greater than {right}"
  not_greater: "{left} is not greater than {right}"
  at_most: "{left} is at most {right}"
  at_least: "{left} is at least {right}"
  equal: "{left} equals {right}"
  unequal: "{left} differs from {right}"
  within: "{left} is in {right}"
  outside: "{left} is not in {right}"
  is: "{left} is {right}"
  is_not: "{left} is not {right}"
  returns: "{call} returns {value}"
  returns_node: "{call} returns the node {value}"
  prints: "The program prints {text}"
  leaves: "In the end, {name} = {value}"
  chain: "In the end, the list is {value}"
  nodes: "In the end, the tree has {k:,} {k:node|nodes}"
  print: "Print {text}"
  lines: "The program prints {k:,} {k:line|lines}"
  yield: "Yield {value}"
  yields: "{call} yields {value}"
  output: "Output"
  tree: "Tree of calls"

custom:
  title: "Step by step"
  size: "n = {n}"
  states: "{k:,} {k:state|states}"
  start: "At the start"
  finished: "Finished after {k:,} {k:move|moves}"
  uncounted: "Finished"
  cell: "cell {k}"
  square: "row {row}, column {column}"
  within: "{said} in ‘{structure}’"
  place: "place {k}"
  bank: "bank {name}"
  stack: "stack {name}"
  piece: "a piece"
  comma: "{first}, {last}"
  and: "{first} and {last}"
  left: "left"
  right: "right"
  up: "up"
  down: "down"
  chess:
    white: "the white {man}"
    black: "the black {man}"
    king: "king"
    queen: "queen"
    rook: "rook"
    bishop: "bishop"
    knight: "knight"
    pawn: "pawn"
  within_briefly: "{structure}: {brief}"
  says:
    none: "Nothing changes"
    swap: "Swap {piece} and {other}"
    set: "{target:capital}: {other} becomes {piece}"
    move: "Move {piece} from {source} to {target}"
    appear: "Put {piece} on {target}"
    leave: "Take {piece} from {source}"
    cells: "{k:,} {k:cell changes|cells change}"
    pieces: "{k} {k:piece changes its place|pieces change their places}"
    pour: "Pour {k:,} from {source} into {target}"
    fill: "Add {k:,} to {target}"
    drain: "Take {k:,} out of {source}"
    amounts: "{k} amounts change"
    values: "{k:,} {k:value changes|values change}"
    starts: "‘{structure}’ starts as {values}"
    another: "‘{structure}’ is now another list: {values}"
    list: "Now another list: {values}"
    returns: "{call} returns {values}"
    jump: "Jump {piece} from {source} to {target}"
    jump_off: "Jump from {source} to {target}, and take the piece between"
    capture: "Move {piece} from {source} to {target}, and take {other}"
    step: "Move {piece} {direction}"
    slide: "Move {piece} {direction} by {k} cells"
    cross: "{piece} {k:crosses|cross} to {target}"
    reverse: "Reverse cells {from} to {to}"
    turn_cells: "Change cells {first} and {last}"
    turn_places: "Change what is on places {first} and {last}"
    crowd: "{k} cross to {target}"
    field: "{target} becomes {piece}"
  briefs:
    none: "no change"
    swap: "{piece} ↔ {other}"
    set: ["{to}: {other} → {piece}", "{other} → {piece}"]
    move: ["{piece}: {from} → {to}", "{from} → {to}"]
    appear: ["{to}: + {piece}", "+ {piece}"]
    leave: ["{from}: − {piece}", "− {piece}"]
    cells: "{k:,} {k:cell|cells}"
    pieces: "{k} {k:piece|pieces}"
    pour: ["{k:,}: {from} → {to}", "{from} → {to}"]
    fill: "{to} + {k:,}"
    drain: "{from} − {k:,}"
    amounts: "{k} amounts"
    values: "{k:,} {k:value|values}"
    starts: ["{structure} = {values}", "{structure} = …"]
    another: ["{structure} = {values}", "{structure} = …"]
    list: ["= {values}", "= …"]
    returns: ["returns {values}", "returns"]

rules:
  reach: "Reach {goal}"
  task: "Reach the goal"
  working: "On the way to the goal"
  named: "{name:capital}"
  costing: "{move} (cost {cost})"
  brief: "{name}"
  undo: "Undo: {undone}"
  undo_briefly: ["undo {undone}", "undo"]
  refused: "{reason}"
  no_name: "no move there is called {text}"
  unclear: "{text} could be any of these moves: {names}"
  like: "write one move's name or one position on each line, like `{example}`"
  no_shape: "the moves of a rules file are read by their names, with no shape"

verdict:
  solved: "Solved in {k:,} {k:move|moves}"
  already: "Already solved: no move is needed"
  unsolved: "Not solved after {k:,} {k:move|moves}"
  least: "{result}, the least possible"
  beside_least: "{result}; the least is {least:,}"
  uncounted: "Solved"
  costing: "{result}, at a cost of {cost}"
  cheapest: "{result}, the least possible"
  beside_cheapest: "{result}; the least is {least}"
  uncounted_dear: "Solved, but there is a cheaper way"
  uncounted_detour: "Solved, but there is a shorter way"
  uncounted_unsolved: "Not solved"
  refused: "Move {k:,} is not allowed: {why}"
  impossible: "No solution: {why}"
  out_of_reach: "{k:no move leads anywhere|all {k:,} positions within reach miss the goal}"
  all_tried: "every way leads to a dead end"

table:
  question: "How many moves?"
  n: "n"
  moves: "moves"
  least: "least"
  pattern: "pattern"
  tried: "moves tried"
  undone: "moves undone"
  cost: "cost"
  dead_ends: "dead ends"
  no_solution: "no solution"
  solver: "solver"
  opened: "opened"
  found: "found"

plot:
  question: "How fast does it grow?"
  work: "How much work?"
  log_scale: "log scale"

card:
  code_lines: "Lines {first} to {last}"

panels:
  moves: "Moves"
  no_moves: "none"

pages:
  moves: "{k:,} {k:move|moves}"
  one_move_of: "move {last:,} of {k:,}"
  moves_of: "moves {first:,}–{last:,} of {k:,}"
  left_out: "Moves {first:,} to {last:,} are left out"
  lecture: "{title}: a lecture, {length} long"
  segments: "{k} {k:segment|segments}"
  totals: "{k} {k:clip|clips} · {files} {files:file|files} · {size}"
  missing: "missing"
  empty: "empty"
  next_slide: "Next slide"

player:
  back: "Step back"
  forward: "Step forward"
  play: "Play"
  pause: "Pause"
  position: "Position"
  step: "step"
  panels: "Panels"
  speed: "Speed"
  chapter: "Chapter"
  mute: "Mute"
  transcript: "Transcript"
  fill: "Full screen"
  controls: "Controls"
  keys: "← → step · P play · F full screen"
  needs: "The pictures need JavaScript and a browser from 2023 or later."

preview:
  segments: "Segments"
  solver: "Solver"
  language: "Language"
  theme: "Theme"
  mistakes: "Mistakes"
  stale: "The picture is from the last save without mistakes."
  notes: "Notes"
  preparing: "Preparing the sound…"
  stopped: "The preview has stopped. Start it again, and this page goes on."

reading:
  # The words that say what a value is, parted by spaces. * stands for the value, before or after its word.
  words:
    from: "from* out_of* off* leaves*"
    to: "to* onto* into* toward* towards*"
    via: "via* using* through*"
    step: "step turn iteration"
    place: "peg rod pole tower stack post pillar position pos square index cell slot spot pad jug bucket"
    source: "source src origin start"
    target: "target destination dest dst end"
    spare: "spare aux auxiliary helper temp"
    plain: "move moving moved and then top topmost"
    filler: "the number no none null"
    ordinal: "st nd rd th"
    counter: ""
    talk: >-
      total moves steps flips pours operations count number_of n enter input output minimum least optimal solve
      solving solved solution answer result sequence initial final goal start source target done finished complete
      completed sorted time elapsed took needed required expected disks discs rings pegs rods towers stones frogs
      jugs capacity capacities
    denial: "not cannot can't don't invalid illegal error failed skip skipped skipping"
  empty: "there are no moves in this list"
  no_move: "{text} cannot be read as a move"
  no_place: "{text} cannot be read as a move: there is no {noun} {name}"
  one_place: "{text} cannot be read as a move: a move needs two {noun}s, the one that is left and the one that is reached"
  no_json: "{text} is not valid JSON"
  no_field: "a move of this puzzle has no {text}"
  no_term: "{text} is not a move's `{field}`"
  two_moves: "{text} could be either of two moves"
  pairs_or_sources: "these numbers could be pairs of {noun}s, or the {noun}s that are left, as a judge lists them"
  count_before: "the count line says `{count}`, but {k} {k:move follows|moves follow}"
  count_after: "the count line says `{count}`, but it follows {k} {k:move|moves}"
  run_unclear: "{text} times could be with the like moves beside it, or on top of them"
  run_length: "a move is made from 1 to {k} times in a row, not {text}"
  numbering: "the first move is illegal if the {noun}s are counted from {k}, and legal if from {other}; `setup.{key}: {other}` or `{k}` settles which is meant"
  none_like: "no line has the shape that was given"
  unlike: "{text} does not have the shape that was given"
  doubt:
    loose: "it is not clear what {text} stands for: it is not the same in every move, and does not count them"
    columns: "nothing says which number of {text} is which"
    runs: "{text} could be several moves, a position, or one move with more to it"
    count: "{text} could be a move, or count the moves"
    skipped: "{text} could be a move, or a remark"
    bare: "nothing says what the numbers stand for, and as moves the very first is not allowed"
    claims: "`{field}` is wrong in most of the moves, so it may mean something else"
    positions: "the positions that are printed are not those that the moves give"
    repeated: "this position repeats the one before it"
    layout: "the first positions do not follow from the start, so their numbers may mean something else"
    order: "no word that is known here says which is `{one}` and which is `{other}`, and in their usual order the moves are no solution"
    mirrored: "the moves are right only if the {noun}s are in the opposite order"
    from_zero: "the moves are right only if their numbers are counted from 0"
  cure:
    shape: "print one move on each line, like `{example}`, or give a line's shape with `--like`, from {fields}"
    other_shape: "mend the shape, in which `{{_}}` is any text and `{{or}}` begins another form of line"
    one_form: "print every move in one form, and no remark that looks like one"
    order: "print them as `puzzlereel solve --as trace` does, or give the `setup` in the answer's order"
    from_one: "count from 1"
    set: "give it with `--set`"
    like: "write it like `{example}`"
    places: "write it like `{example}`; the {noun}s are {places}"
    labels: "write it like `{example}`; the {noun}s are {places}, unless `setup.{key}` renames them"
    some: "give some, like `{example}`"
    remove: "remove it"
    terms: "use one of: {terms}"
    arrow: "put `->` between the two {noun}s"
    pairs: "write pairs like `{example}`, or a judge's numbers one on each line"
    count: "mend the count or the moves; if this is a move, write it like `{example}`"
    run: "say the whole run once, or each of its moves alone"
  as:
    moves: "{text} is {fields}"
    judge: "a judge's list, in which {text} is {fields}"
    positions: "a list of positions"
    reversed: "a list of positions, each from the top"
    counted: "{noun}s counted from {k}"
    field_from_zero: "`{field}` counted from 0"
    skipped: "skipped {k:line|lines} {lines}"
    rest_unread: "what stands beside them is not read"
    positions_differ: "the positions do not match the moves, and are left out"

grade:
  sentence: "{text:capital}."
  with_cure: "{cause}; {cure}"
  illegal: "move {k:,} is not allowed in the position {position}: {why}"
  no_such_move: "this puzzle has no such move there"
  no_way: "no single move leads to the position that follows"
  same_position: "the position that follows is the same one"
  misprint: "the position printed with it is not the one that it gives"
  stops: "every move is allowed, but after move {k:,} the position is {position}, which is not the goal"
  misses: "every move is allowed, but {why}"
  goes_on: "the puzzle is solved after move {k:,}, but the moves go on and undo that; stop there"
  too_large: "the file is over 1 MB; check that the program stops, and prints only its moves"
  binary: "the file is not plain text; hand in what the program prints, saved as a text file"
  encoding: "the file is not UTF-8; save it as UTF-8 (in Notepad: File, Save as, Encoding), or name its encoding, as in `--encoding CP949`"
  other_encoding: "the file is not {name}; grade it with another `--encoding`, or with none if it is UTF-8"
  like: "if this is what its lines mean, grade it with `--like {shape}`"
  no_file: "the file cannot be opened; check its name and its permissions"

worksheet:
  name: "Name"
  date: "Date"
  instruction: "Write each move, and draw the position after it."
  spare: "There may be more boards than you need."
  total: "Number of moves"
  answers: "Answers"
  page: "{k} / {total}"

# How a voice reads symbols.
speech:
  minus: " minus "
  plus: " plus "
  times: " times "
  divided: " divided by "
  over: " over "
  equals: " equals "
  differs: " is not "
  at_most: " is at most "
  at_least: " is at least "
  to: " to "
  sum: " the sum of "
  squared: " squared"
  cubed: " cubed"
  power: " to the power {k}"
  # Formulas.
  of: " of "
  group: "the quantity {x},"
  fraction: "{a} over {b}"
  mixed: "{whole} and {fraction}"
  to_the: "{x} to the {k}"
  to_the_group: "{x} to the power of {k}"
  subscript: "{x} sub {k}"
  base: "{x} base {k}"
  factorial: "{x} factorial"
  choose: "{n} choose {k}"
  square_root: "the square root of {x}"
  cube_root: "the cube root of {x}"
  root: "the root of degree {k} of {x}"
  floor: "the floor of {x}"
  ceiling: "the ceiling of {x}"
  absolute: "the absolute value of {x}"
  norm: "the norm of {x}"
  set: "the set {x},"
  from_to: "{x} from {from} to {to}"
  up_to: "{x} up to {to}"
  for: "{x} for {from}"
  remark: ", marked {x},"
  # A sign or a name, a space, and its words. One that is not here is given to the voice as it is.
  signs: [
    "a A", "α alpha", "β beta", "γ gamma", "δ delta", "ϵ epsilon", "ε epsilon", "ζ zeta", "η eta", "θ theta",
    "ϑ theta", "ι iota", "κ kappa", "λ lambda", "μ mu", "ν nu", "ξ xi", "ο omicron", "π pi", "ϖ pi", "ρ rho",
    "ϱ rho", "σ sigma", "ς sigma", "τ tau", "υ upsilon", "ϕ phi", "φ phi", "χ chi", "ψ psi", "ω omega",
    "Γ capital gamma", "Δ capital delta", "Θ big theta", "Λ capital lambda", "Ξ capital xi", "Π capital pi",
    "Σ capital sigma", "Υ capital upsilon", "Φ capital phi", "Ψ capital psi", "Ω big omega",
    "ℕ the natural numbers", "ℤ the integers", "ℚ the rationals", "ℝ the reals", "ℂ the complex numbers",
    "∞ infinity", "∂ partial", "∇ nabla", "∀ for all", "∃ there is", "∄ there is no", "¬ not", "∅ the empty set",
    "ℓ L", "ℏ h bar", "ℵ aleph", "ℜ the real part of", "ℑ the imaginary part of", "∠ angle", "△ triangle",
    "□ square", "■ black square", "✓ check", "⊤ top", "⊥ bottom", "′ prime", "° degrees", "† dagger", "♣ clubs",
    "♠ spades", "♡ hearts", "♢ diamonds", "\\ backslash", "| bar", "‖ double bar", "% percent", "# number of",
    "& and", "$ dollar", "_ underscore", "@ at", "… dot dot dot", "⋯ dot dot dot", "⋮ dot dot dot",
    "⋱ dot dot dot", "∑ the sum", "∏ the product", "∐ the coproduct", "⋃ the union", "⋂ the intersection",
    "⋁ the disjunction", "⋀ the conjunction", "⨁ the direct sum", "⨂ the tensor product", "∫ the integral",
    "∬ the double integral", "∭ the triple integral", "∮ the contour integral", "± plus or minus",
    "∓ minus or plus", "∗ star", "⋆ star", "∘ composed with", "∙ dot", "⊕ circled plus", "⊖ circled minus",
    "⊗ circled times", "⊙ circled dot", "⋄ diamond", "∪ union", "∩ intersect", "⊔ square cup", "⊓ square cap",
    "⊎ disjoint union", "∖ without", "∧ and", "∨ or", "< is less than", "> is greater than", ": colon",
    "≮ is not less than", "≯ is not greater than", "≰ is not at most", "≱ is not at least", "≪ is much less than",
    "≫ is much greater than", "≲ is at most about", "≳ is at least about", "≈ is about", "≉ is not about",
    "∼ is similar to", "≁ is not similar to", "≃ is about", "≍ is of the order of", "≅ is congruent to",
    "≇ is not congruent to", "≡ is equivalent to", "≢ is not equivalent to", "∝ is proportional to",
    "≔ is defined as", "≜ is defined as", "≺ precedes", "≻ follows", "⪯ precedes or equals",
    "⪰ follows or equals", "∈ in", "∉ is not in", "∋ contains", "⊂ is a subset of", "⊆ is a subset of",
    "⊊ is a proper subset of", "⊄ is not a subset of", "⊈ is not a subset of", "⊃ is a superset of",
    "⊇ is a superset of", "⊋ is a proper superset of", "⊅ is not a superset of", "⊉ is not a superset of",
    "⊑ is below or equal to", "∣ bar", "∤ does not divide", "∥ is parallel to", "∦ is not parallel to",
    "⟂ is perpendicular to", "⊢ proves", "⊨ models", "∴ therefore", "∵ because", "← gets", "⟵ gets",
    "↔ to and from", "⟷ to and from", "↛ does not go to", "⇒ implies", "⟹ implies", "⇏ does not imply",
    "⇐ follows from", "⟸ follows from", "⇔ if and only if", "⟺ if and only if", "↦ maps to", "⟼ maps to",
    "↪ embeds in", "⇝ leads to", "↑ up arrow", "↓ down arrow", "↗ up right arrow", "↘ down right arrow",
    "↖ up left arrow", "↙ down left arrow", "( open bracket", ") close bracket", "[ open square bracket",
    "] close square bracket", "{{ open brace", "}} close brace", "⟨ open angle bracket", "⟩ close angle bracket",
    "⌊ open floor", "⌋ close floor", "⌈ open ceiling", "⌉ close ceiling", "ln natural log", "lg binary log",
    "sin sine", "cos cosine", "tan tangent", "cot cotangent", "sec secant", "csc cosecant", "arcsin arc sine",
    "arccos arc cosine", "arctan arc tangent", "sinh hyperbolic sine", "cosh hyperbolic cosine",
    "tanh hyperbolic tangent", "coth hyperbolic cotangent", "deg the degree", "dim the dimension",
    "ker the kernel", "lim the limit", "min the minimum", "max the maximum", "sup the supremum",
    "inf the infimum", "gcd the greatest common divisor", "lcm the least common multiple", "det the determinant",
    "Pr the probability", "ddot double dot", "vec vector"]

hanoi:
  title: "Tower of Hanoi"
  disks: "{n} {n:disk|disks}"
  disks_and_pegs: "{n} {n:disk|disks}, {pegs} pegs"
  adjacent: "{size}, neighbouring pegs only"
  cyclic: "{size}, one way round"
  task: "Move the {n:disk|whole tower} from {from} to {to}"
  task_gather: "Gather every disk on {to}"
  task_any: "Bring every disk to its goal"
  goal: "Goal"
  move: "Move disk {disk} from {from} to {to}"
  brief: ["{from} → {to}", "{from}→{to}"]
  moving: "Moving {n:disk|disks} {disk} from {from} to {to}"
  working: "Moving the disks towards the goal"
  pieces: "disks"
  parts: "parts"
  block:
    caption: "Move the top {n:disk|{n} disks} from {from} to {to}, somehow"
    label: "{n} {n:disk|disks}\n{k:,} moves"
    brief: ["{n} {n:disk|disks}, {from} → {to}", "{from} → {to}", "{from}→{to}"]
  run:
    call: "A new call: move {n} {n:disk|disks} from {from} to {to}"
    call_none: "A new call, with no disks to move"
    base: "No disks: this call returns at once"
    not_base: "n is {n}, not 0: go on"
    waiting: "Call {call}, and wait for it"
    done: "{n:The disk is|The {n} disks are} on {to}: this call returns"
    split: "It is best to set {k} {k:disk|disks} aside"
    spare: "They will wait on {to}"
    direct: "A disk may go straight from {from} to {to}"
    detour: "No disk may go straight from {from} to {to}"
    next_task: "Take the plan's next task"
    is_tower: "It is a tower of {n}"
    is_single: "It is a single move"
  stack:
    start: "No peg has received a disk yet"
    unfinished: "{to} does not hold every disk: go on"
    finished: "{to} holds every disk: stop"
    next: "The next candidate is {from} → {to}"
    not_last: "{from} has not just received a disk"
    not_empty: "{from} is not empty"
    remember: "Remember that {to} has just received a disk"
  counter:
    next: "Count on: k is {k:,}"
    zeros: "In binary, k ends in {zeros} {zeros:zero|zeros}: disk {disk} moves"
    even: "{n} − {disk} is even"
    odd: "{n} − {disk} is odd"
  refuse:
    empty: "{from} has no disk to move"
    just_received: "{from} has just received a disk"
    wrong_disk: "disk {said_disk} is not the top disk of {from}"
    same_peg: "a disk must go to another peg"
    not_adjacent: "{from} and {to} are not neighbours"
    not_next: "from {from} a disk may go only to {next}"
    onto_smaller: "disk {disk} cannot go on the smaller disk {under}"
  calls:
    title: "Call stack"
    depth: "depth {depth}"
    outer: "{k} outer calls"
    waits: "waits"
    waits_at: ["waits at line {line}", "line {line}"]
    runs: "runs"
    returns: "returns"
    done: ["Every call has returned", "Empty"]
  tree:
    title: "Recursion tree"
    from_depth: "from depth {depth}"
  candidates:
    title: "Candidates"
    before: "Before move {k}"
    odd: "n is odd"
    even: "n is even"
    just_received: ["just put on {from}", "barred"]
    empty: ["{from} is empty", "empty"]
    too_large: ["{disk} is larger than {under}", "{disk} > {under}"]
    allowed: ["move disk {disk}", "move"]
    too_late: ["allowed, but later", "later"]
    not_first: "{move}? Allowed too, but not the first"
    barred: ["not from here", "barred"]
  stacks:
    title: "Stacks"
    top: "top: {disk}"
    empty: "empty"
  binary:
    title: "Binary counter"
    at_rest: ["one digit for each disk", "a digit a disk"]
    moving: ["{zeros} trailing {zeros:zero|zeros} → disk {disk}", "disk {disk}"]
  ternary: "Ternary counter"
  graph:
    title: "State graph"
    states: "{k} states"
  reads:
    sentences:
      - "move| disk|disc {disk} :| from| peg|rod| {from} to|->|→ peg|rod| {to}"
      - "move disk|disc from peg|rod| {from} to peg|rod| {to}"
    disk: ["disk", "disc", "ring", "plate"]
  names:
    left: ["left", "first", "L", "X", "P"]
    middle: ["middle", "mid", "centre", "center", "second", "M", "Y", "Q"]
    right: ["right", "third", "last", "R", "Z"]
    source: ["source", "src", "start", "origin", "S"]
    spare: ["auxiliary", "aux", "helper", "spare", "temp", "tmp", "buffer", "via", "middle", "mid", "A", "H"]
    target: ["target", "destination", "dest", "dst", "goal", "end", "D", "T"]
  wrong_peg: "the tower ends on {from}, and should end on {to}"

stones:
  task: "White and black must change places"
  working: "The two sides are passing each other"
  move: "{move:capital}"
  undoing: "Undo: {move}"
  wrong_turn: "Wrong turn: {move}"
  stuck: "{move:capital}. Stuck: {pair} block the way"
  two_pairs: "two pairs"
  where: "from {square} {from} to {square} {to}"
  where_briefly: "from {from} to {to}"
  kinds: {slide: "slide", jump: "jump", undo: "undo"}
  brief:
    squares: ["{from} → {to}  {kind}", "{from}→{to} {kind}", "{from}→{to}"]
    undoing: ["{from} → {to}  {kind}", "{from}→{to} {kind}", "{kind}"]
    bare: "{kind}"
  block:
    whole: "The two sides change places in {k} moves"
    whole_brief: "swap"
    run: "{slider:capital} slides, then {side} jumps {k:once|{k} times}"
    run_brief: ["slide, {k} {k:jump|jumps}", "1 + {k}"]
    jumps_brief: ["{k} jumps", "×{k}"]
  run:
    pairs: "The smaller side has {n}"
    first: "{side:capital} begins"
    loop: "The next run has one slide and {k} {k:jump|jumps}"
    turn: "Now it is {side}'s turn"
    no_jumps: "k is 0: there is nothing to jump"
  stones: &look
    title: "Swapping the stones"
    subtitle: "{whites} white, {blacks} black"
    pieces: "stones"
    square: "square"
    white: "white"
    black: "black"
    two_white: "two whites"
    two_black: "two blacks"
    slide: "{side} slides {where}"
    jump: "{side} jumps {where}"
    undo: "{side} goes back {where}"
    streak: "{side} jumps {k:once|{k} times}"
    if_slide: "{side} slides"
    if_jump: "{side} jumps"
  people:
    <<: *look
    title: "Changing places"
    subtitle: "{whites} in white, {blacks} in black"
    pieces: "people"
  frogs:
    <<: *look
    title: "Leaping frogs"
    pieces: "frogs"
    square: "pad"
  refuse:
    empty: "{square} {from} is empty"
    taken: "{square} {to} is not empty"
    no_white: "white has no piece there"
    no_black: "black has no piece there"
    white_backwards: "white moves only to the right"
    black_backwards: "black moves only to the left"
    too_far: "a jump passes over only one piece"
    own_colour: "a piece cannot jump its own colour"
    wrong_kind: "a slide goes one square, and a jump two"
  first_half: {name: "first half", short: "1st", goal: "First half: each run has one jump more"}
  middle: {name: "middle", short: "mid", goal: "The smaller side works its way through"}
  second_half: {name: "second half", short: "2nd", goal: "Second half: each run has one jump fewer"}
  runs:
    title: "Runs"
    slides: "slides"
    jumps: "jumps"
    bracket:
      - "{part}: {slides} {slides:slide|slides}, {jumps} {jumps:jump|jumps}"
      - "{part}: {slides} + {jumps}"
      - "{part}"
    key: ["a square is a slide, a circle a jump", "■ slide  ● jump"]
    in_general:
      - "{part}: n slides, {jumps} jumps"
      - "{part}"
  table:
    pairs: "pairs"
    slides: "slides"
    jumps: "jumps"
    first_slides: "first half\nslides"
    first_jumps: "first half\njumps"
    second_slides: "second half\nslides"
    second_jumps: "second half\njumps"
  reads:
    sentences:
      - "wrong_turn:|undo:| {side} {kind} from| square|pad| {from} to|->|→ square|pad| {to}"
      - "wrong_turn:|undo:| {side} {kind} once|"
      - "wrong_turn:|undo:| {side} {kind} {times} times"
      - "wrong_turn:|undo:| {side} {kind} . stuck: two whites|blacks|pairs block_the_way"
      - "{kind} {from} to|->|→ {to}"
    side: {white: ["white", "W"], black: ["black", "B"]}
    kind: {slide: ["slides", "slide", "slid"], jump: ["jumps", "jump", "jumped", "hops", "leaps"], undo: ["goes back", "undo"]}

pancakes:
  title: "Sorting pancakes"
  subtitle: "{n} {n:pancake|pancakes}"
  task: "Flip until the largest is at the bottom"
  no_task: "{n:One pancake is always|The pancakes are already} in order"
  legend: "sizes from the bottom"
  working: "Flipping the pancakes into order"
  flip: "Flip the top {count} {count:pancake|pancakes}"
  flip_all: "Flip all {count} pancakes"
  brief: ["flip the top {count}", "flip {count}"]
  run:
    unsorted: "Not sorted yet: go on"
    sorted: "Sorted: stop"
    largest: "The largest that is out of place is {p}"
    depth: "Pancake {p} is number {k} from the top"
    on_top: "It is on top already"
  out_of_range: "a flip takes from 1 to {n} pancakes, not {count}"
  reads:
    sentences:
      - "flip| the| top|all| {count} pancake|pancakes|"
      - "flip ( {count} )"

jugs:
  title: "Water jugs"
  subtitle: "Jugs of {capacities} litres"
  subtitle_no_tap: "Jugs of {capacities} litres, and no tap"
  task: "Measure out exactly {target} {target:litre|litres}"
  task_goal: "End with {goal} litres in the jugs"
  list: "{others} and {last}"
  working: "Pouring towards the goal"
  fill: "Fill {to} from the tap"
  empty: "Empty {from}"
  pour: "Pour {amount} {amount:litre|litres} from {from} into {to}"
  kinds: {fill: "fill", empty: "empty", pour: "pour"}
  brief:
    fill: "fill {to}"
    empty: "empty {from}"
    pour: ["pour {from} → {to}", "{from}→{to}"]
  too_large: "no jug holds {target} litres"
  other_total: "pouring keeps the total at {total}, not {wanted}"
  not_a_multiple: "every amount is a multiple of {divisor}, and {wanted} is not"
  refuse:
    empty: "{from} is empty"
    full: "{to} is already full"
    same_jug: "water must go to another jug"
    no_tap: "there is no tap, and no water may be thrown away"
    wrong_amount: "{amount} {amount:litre|litres} would flow, not {said_amount}"
  table: {capacities: "jugs", target: "goal", pours: "pours"}
  reads:
    sentences:
      - "{kind} jug| {from} from_the_tap|"
      - "{kind} from| jug| {from} into|to|->|→| jug| {to}"
      - "{kind} {amount} litre|litres|liter|liters|l| from jug| {from} into|to jug| {to}"
    kind:
      fill: ["fill", "fills", "filled", "filling"]
      empty: ["empty", "empties", "emptied", "emptying", "dump", "drain", "discard", "pour out"]
      pour: ["pour", "pours", "poured", "pouring", "transfer"]
    amount: ["litre", "litres", "liter", "liters", "l", "gallon", "gallons", "gal"]
  names: ["{k}l jug", "{k} litre jug", "{k}-litre jug", "{k} liter jug", "{k}-liter jug", "{k} gallon jug", "{k}-gallon jug"]
  short_names: ["{k}", "{k} l", "{k} litre", "{k}-litre", "{k} liter", "{k}-liter", "{k} gal", "{k} gallon", "{k}-gallon"]

queens:
  title: "{n:One queen|The {n} queens}"
  subtitle: "{n} × {n} squares"
  task: "Place {n:one queen|{n} queens so that none attacks another}"
  working: "Placing a queen in each row"
  place: "Place a queen in row {row}, column {column}"
  undo: "Take back the queen in row {row}, column {column}"
  stuck: "{move}: a dead end"
  kinds: {place: "place", undo: "undo"}
  brief:
    place: ["row {row}, column {column}", "({row}, {column})"]
    undo: ["take back ({row}, {column})", "undo"]
  legend: "each row's column"
  refuse:
    row: "row {row} has a queen already"
    column: "queen {other} is in that column"
    diagonal: "queen {other} is on that diagonal"
    none_there: "no queen stands there"
  reads:
    sentences:
      - "{kind} a|the| queen| in|on|at|from| row {row} ,| column|col {column} :_a_dead_end|"
      - "queen| in|on|at| row {row} ,| column|col {column}"
      - "{kind} a|the| queen| in|on|at|from| ( {row} , {column} )"
      - "queen| in|on|at| ( {row} , {column} )"
      - "queen {queen} in|on|at| row {row} ,| column|col {column}"
      - "{kind} {row} {column}"
      - "{kind}"
      - "column|col| {column}"
    column: ["column", "col"]
    kind: {place: ["place", "put"], undo: ["take back", "undo", "remove"]}

tiles:
  title: "Sliding tiles"
  subtitle: "{tiles} tiles on {n} × {n} squares"
  task: "Slide the tiles into order, with the gap last"
  no_task: "The tiles are already in order"
  working: "Sliding the tiles into order"
  slide: "Slide tile {tile} {direction}"
  directions: {up: "up", down: "down", left: "left", right: "right"}
  brief: ["tile {tile} {direction}", "{direction}"]
  legend: "row by row; • is the gap"
  odd_pairs: "{k} {k:pair is|pairs are} out of order, and every slide keeps that number odd"
  odd_sum: "the pairs out of order plus the rows under the gap make {k}, and every slide keeps that odd"
  refuse:
    not_beside: "tile {tile} is not next to the gap"
    wrong_way: "tile {tile} can only slide {direction}"
  table: {estimate: "distance from home"}
  reads:
    sentences:
      - "slide|move| tile| {tile} {direction}"
      - "slide|move| tile| {tile}"
    direction: {up: ["up"], down: ["down"], left: ["left"], right: ["right"]}

river:
  farmer:
    title: "Wolf, goat and cabbage"
    subtitle: "A boat for {seats}, which only the farmer can row"
    task: "Ferry all across, and let nothing be eaten"
    legend: "Farmer, Wolf, Goat, Cabbage"
  flock:
    title: "Sheep and wolves"
    subtitle: "{n} sheep, {n} {n:wolf|wolves} and a boat for {seats}"
    task: "Cross without ever outnumbering the sheep"
    legend: "sheep, wolves on {from}; the boat"
  initials: ["F", "W", "G", "C"]
  working: "Ferrying to and fro"
  cross:
    alone: "The farmer rows to {to} alone"
    laden: "The farmer takes the {cargo} to {to}"
    sheep: "{sheep} sheep {sheep:crosses|cross} to {to}"
    wolves: "{wolves} {wolves:wolf crosses|wolves cross} to {to}"
    both: "{sheep} sheep and {wolves} {wolves:wolf|wolves} cross to {to}"
  brief:
    alone: ["alone → {to}", "alone"]
    laden: ["{cargo} → {to}", "{cargo}"]
    sheep: ["{sheep} sheep → {to}", "{sheep} sheep"]
    wolves: ["{wolves} {wolves:wolf|wolves} → {to}", "{wolves} {wolves:wolf|wolves}"]
    both: ["{sheep} sheep, {wolves} {wolves:wolf|wolves} → {to}", "{sheep} + {wolves}"]
  cargoes:
    none: "nothing"
    wolf: "wolf"
    goat: "goat"
    cabbage: "cabbage"
    wolf_goat: "wolf and goat"
    wolf_cabbage: "wolf and cabbage"
    goat_cabbage: "goat and cabbage"
    all: "wolf, goat and cabbage"
  danger:
    goat: "the wolf would eat the goat"
    cabbage: "the goat would eat the cabbage"
    outnumbered: "the sheep on {bank} would be outnumbered"
    in_boat: "the sheep in the boat would be outnumbered"
  refuse:
    boat_away: "the boat has to start from {boat}"
    empty: "the boat needs someone in it"
    full: "the boat holds only {seats}"
    not_there: "the farmer can take only what is on {from}"
    too_few: "there are not so many on {from}"
  reads:
    sentences:
      - "the| farmer| takes|take| the| {cargo} across|back|"
      - "the| farmer| takes|take| the| {cargo} to|->|→ {to}"
      - "the| farmer| rows|row to {to} {cargo}"
      - "{sheep} sheep crosses|cross|"
      - "{sheep} sheep crosses|cross| to|->|→ {to}"
      - "{wolves} wolf|wolves crosses|cross|"
      - "{wolves} wolf|wolves crosses|cross| to|->|→ {to}"
      - "{sheep} sheep and|, {wolves} wolf|wolves cross|"
      - "{sheep} sheep and|, {wolves} wolf|wolves cross| to|->|→ {to}"
      - "{sheep} {wolves}"
      - "( {sheep} , {wolves} )"
    cargo:
      none: ["alone", "nothing", "none"]
      wolf: ["wolf"]
      goat: ["goat"]
      cabbage: ["cabbage"]
      wolf_goat: ["wolf and goat", "wolf_goat"]
      wolf_cabbage: ["wolf and cabbage", "wolf_cabbage"]
      goat_cabbage: ["goat and cabbage", "goat_cabbage"]
      all: ["wolf, goat and cabbage", "all"]
