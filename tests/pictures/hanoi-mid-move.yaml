# --time 4.87
puzzle: hanoi
n: 4
