version: 1
puzzle: hanoi
n: 4
solver: stack
name: tower
title: {en: "Tower of {n}", ko: "{n}층 탑"}
subtitle: "{total} {total:move|moves} {{all}}"
caption: "{step:02}: {disk} {from} {to:으로}"
language: ko
theme:
  base: dark
  background: "#000000"
  text: "#ffffff"
  muted: "#bbbbbb"
  accent: "#88bbff"
  board: "#888888"
  panel: "#111111"
  pieces: ["#ffcc00", "#00ccff"]
font: Inter
panels: [moves, stacks]
range: 5..9
setup: {labels: [1, 2, 3]}
timing: {move: 500ms, pause: 0.25s, hold: 1, max_duration: none}
notes:
  6: {text: Look, pause: 2}
voice: none
size: 720p
fps: 29.97
outputs:
  - {format: mp4, quality: high, embed_subtitles: true}
  - format: gif
    size: 480x270
    fps: 20
    loop: 3
    max_size: 2MB
    max_frames: 350
    transparent: true
    path: "blog/{name}-{n:02}-{language}.gif"
