puzzle: hanoi
n: 2
moves: [A B, A->C, 2 to 3]
