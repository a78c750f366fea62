# The Pentomino board. pentomino-en and pentomino-de add the words.
properties:
  color: [blue, gray, green, orange, red, yellow]
  shape: [F, I, L, N, P, T, U, V, W, X, Y, Z]

grids:
  top: {columns: 4, rows: 3, origin: [0, 0]}
  bottom: {columns: 3, rows: 3, origin: [0.5, 4]}

actions:
  take:
    like: get
    slots: {argument: object}
  delete:
    like: remove
    slots: {argument: object}
  rotate:
    like: turn
    slots: {argument: object, option: [cw, ccw]}
    undo: opposite
  mirror:
    like: flip
    slots: {argument: object, option: [hor, vert]}
    undo: same
  put:
    like: put
    slots: {argument: object, option: place in bottom}
    effects: {argument.place: option}
  swap:
    like: swap
    slots: {argument: object, other: object after with or and}
    goal: {argument.place: other.place, other.place: argument.place}
