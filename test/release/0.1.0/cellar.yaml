# A domain with a language file of its own, a grid, amounts and a goal.
language: marvin.yaml
nouns: [load]
properties:
  type:
    barrel: [keg]
    crate:
  color: [blue, green, red]
noun: type
grids:
  top: {columns: 4, rows: 3, origin: [0, 0], cell: 1, words: [rack]}
actions:
  get:
    like: get
    slots: {argument: object}
  put:
    like: put
    slots: {argument: object, option: place in top}
    effects: {argument.place: option}
  roll:
    slots:
      argument: object
      side: [left, right]
    amounts: {2: [all the way]}
    undo: opposite
  swap:
    like: swap
    slots: {argument: object, other: object after with or and}
    goal: {argument.place: other.place, other.place: argument.place}
