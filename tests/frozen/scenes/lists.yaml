puzzle: hanoi
n: [2, 11]
solver: [recursive, binary]
language: [en, ko]
theme: [projector]
