# A helper on a dairy farm.
language: en
name: [daisy]

properties:
  color: [black, brown, white, red]
  type:
    calf:
    trough:
    bucket: [pail]
    bale:
    fan:
    tank:
    hatch:
    halter:
    brush:

places:
  milking_parlour: {pose: [30.0, 4.0, 0.0], words: [parlour, parlor]}
  pen_3: {pose: [22.0, 20.0, 0.0]}
  pen_13: {pose: [22.0, 60.0, 0.0]}
  yard: {pose: [45.0, 25.0, 3.14]}
  feed_store: {pose: [48.0, 28.0, 0.0], in: yard, words: [feed shed]}

actions:
  go:
    words: [go to, come to]
    slots: {target: object}
  feed:
    words: [feed]
    slots:
      animal: object
      ration: number in kilogram from 0 to 8
    defaults: {ration: 2}
  fill:
    words: [fill, top up]
    slots:
      vessel: object
      volume: number in liter from 1 to 300
  rinse:
    words: [rinse, hose down]
    slots:
      target: object
      duration: number in second from 5 to 600
    optional: [duration]
  cool:
    words: [cool, chill]
    slots:
      device: object
      temperature: number in celsius from -5 to 15
  set:
    words: [set]
    slots:
      device: object
      power:
        breeze: [20 percent]
        normal: [65 percent]
        full: [100 percent]
  fetch:
    like: bring
    slots: {argument: description}
  drain:
    words: [drain, empty]
    slots: {vessel: object}
    confirm: true
  note:
    words: [note, write down]
    slots: {entry: text}

examples:
  - the calf looks hungry: {action: feed, animal: calf}
  - the trough is filthy: {action: rinse, target: trough}
