# A domain that extends a bundled one.
extends: pentomino-de
actions:
  wipe:
    words: [abwischen]
    slots: {argument: object}
