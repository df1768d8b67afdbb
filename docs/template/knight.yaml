knight:
  title: "A knight's path"
  subtitle: "{n} × {n} squares"
  task: "Bring the knight to square {goal}"
  working: "Leaping towards the goal"
  move: "Leap from square {from} to square {to}"
  brief: ["{from} → {to}", "{from}→{to}"]
  no_leap: "a knight goes two squares one way, and one the other"
  choices: "Open leaps"
  reads:
    sentences:
      - "leap| from| square| {from} to square| {to}"
