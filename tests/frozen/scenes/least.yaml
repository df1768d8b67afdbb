puzzle: hanoi
