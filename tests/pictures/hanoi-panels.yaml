# --move 5
puzzle: hanoi
theme: dark
panels: [code, calls]
