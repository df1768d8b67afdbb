puzzle: stones
setup: {look: people, first: black, white: 2, black: 1, number_from: 1, wording: squares}
