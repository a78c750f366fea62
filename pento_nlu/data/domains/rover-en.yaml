# A mobile robot with a camera, driven by voice. Extend it with your places.
language: en

actions:
  drive:
    words: [drive, move, go, proceed, advance, roll, travel, continue]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 1000
    defaults: {direction: forward}
    ongoing: true
  turn:
    like: turn
    words: [turn]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 360
    defaults: {angle: 90}
    needless: {side: {angle: [180, 360]}}
  face:
    words: [face, turn, turn to face, head]
    slots:
      heading: [north, northeast, east, southeast, south, southwest, west, northwest]
  photo:
    words: [(take|send) (me|) (a|an|) (picture|photo|image) (of|)]
    slots: {target: description}
    optional: [target]
  go:
    words: [go to, go, move, drive, approach]
    slots: {target: object}
    ongoing: true
