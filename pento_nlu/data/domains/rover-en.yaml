# A mobile robot with a camera, driven by voice. Extend it with your places.
language: en

actions:
  drive:
    words:
      - drive, move, go, proceed, advance, roll, travel, continue, head, walk, step, come, creep, scoot, pull, shift, navigate
      - (keep|continue) (going|moving|driving), (continue|carry) on, keep, (move|go|come|drive|pull) (up|down), take a step, inch, edge
    slots:
      direction:
        forward:
          - forward, forwards, ahead, straight (ahead|on|forward|), straightforward, onward, closer, in a straight line
          - (to|toward|towards) the front, (straight|) ahead of you, in (this|that) direction, in the direction (you're|you are) facing
        backward: [backward, backwards, back, back up, backup, (in|) reverse, retreat, straight back, (to|toward|towards) the rear, back it up]
      distance: number in meter from 0 to 1000
    defaults: {direction: forward}
    ongoing: true
  turn:
    words: [turn, rotate, pivot, spin, swivel, veer, shift, swing, look, face, pan, move, go, head, make, take, hang, (turn|rotate|pivot|spin) (in place|on the spot|your body)]
    slots:
      side:
        left:
          - left, left turn, (to|toward|towards|on) (the|your|you|) left (hand side|side|)
          - counterclockwise, anticlockwise, (counter|anti) clockwise
        right:
          - right, right turn, (to|toward|towards|on) (the|your|you|) right (hand side|side|), clockwise
      angle: number in degree from 0 to 360
    defaults: {angle: 90}
    needless: {side: {angle: [180, 360]}}
  face:
    words: [face, turn, rotate, pivot, spin, look, point, head, go, move, orient, (turn|rotate|pivot) (to face|to heading|so (that|) (you're|you are) facing|so (that|) you face)]
    slots:
      heading:
        north: [north, (to|toward|towards|facing|) (the|due|) north]
        northeast: [northeast, (to|toward|towards|facing|) (the|due|) (northeast|north east)]
        east: [east, (to|toward|towards|facing|) (the|due|) east]
        southeast: [southeast, (to|toward|towards|facing|) (the|due|) (southeast|south east)]
        south: [south, (to|toward|towards|facing|) (the|due|) south]
        southwest: [southwest, (to|toward|towards|facing|) (the|due|) (southwest|south west)]
        west: [west, (to|toward|towards|facing|) (the|due|) west]
        northwest: [northwest, (to|toward|towards|facing|) (the|due|) (northwest|north west)]
  photo:
    words:
      - photograph, photo, picture, pic, image, snapshot, (new|another) (picture|photo|image), what (do|can) you see, what are you (seeing|looking at)
      - (take|send|send me|give me|get|get me|show me|snap|grab|capture) (a|an|another|one|one more|the|)
        (picture|pictures|photo|photos|photograph|image|pic|snapshot|visual) (of|)
      - (take|send|send me|get|give me) (a|an|another|) (new|updated|good|better|clear|closer|close up|quick|current) (picture|photo|image|visual) (of|)
      - (take|get|snap|send me|give me) (a|another) (shot|view) (of|)
      - (can i|could i|may i|let me|i want to|i'd like to|i would like to) (get|have|see) (a|an|another) (picture|photo|image|snapshot|visual) (of|)
      - (show me|let me see|let's see|can i see|photograph) (what you see|what you can see|what you're seeing|what you are seeing|what you're looking at)
      - (show me|let me see|can i see|photograph) (what's|what is) (there|ahead|in front of you)
    slots: {target: description}
    optional: [target]
  travel:
    words: [travel, drive, move, go, proceed, head, walk, continue]
    slots:
      heading: [north, northeast, east, southeast, south, southwest, west, northwest]
      distance: number in meter from 0 to 1000
    script: [{action: face, heading: heading}, {action: drive, distance: distance}]
  sidestep:
    words: [move, go, drive, step, shift, scoot]
    slots:
      side: [left, right]
      distance: number in meter from 0 to 1000
    script: [{action: turn, side: side}, {action: drive, distance: distance}]
  go:
    words: [go to, go, move, drive, approach, head, proceed, travel, navigate, return, enter]
    slots: {target: object}
    ongoing: true
