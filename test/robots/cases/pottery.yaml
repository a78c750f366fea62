# A potter's assistant: clay, wheel, glaze and kiln.
language: en
name: [wedgie]

properties:
  color: [blue, brown, green, white]
  type:
    bowl:
    jug: [pitcher]
    plate:
    tile:
    sponge:
    kiln:
    wheel:
    bucket:
    fan:

places:
  glaze_room: {pose: [25.0, 3.0, 0.0]}
  drying_rack: {pose: [26.0, 4.0, 0.0], in: glaze_room, words: [drying shelves]}
  bench_6: {pose: [20.0, 20.0, 0.0]}
  bench_16: {pose: [35.0, 20.0, 0.0]}
  showroom: {pose: [45.0, 3.0, 3.14], words: [shop]}
  sink: {pose: [20.0, 32.0, 1.57]}

actions:
  go:
    words: [(go|come|roll) to]
    slots: {target: object}
  weigh:
    words: [weigh out, portion]
    slots:
      mass: number in kilogram from 0 to 12
  heat:
    words: [heat, preheat]
    slots:
      device: object
      temperature: number in celsius from 20 to 1300
  set:
    words: [set]
    slots:
      device: object
      level: number in percent from 0 to 100
  dip:
    words: [dip, dunk]
    slots:
      piece: object
      duration: number in second from 1 to 120
    defaults: {duration: 3}
  rotate:
    words: [rotate]
    slots:
      piece: object
      angle: number in degree from 0 to 360
    optional: [angle]
  get:
    like: get
    slots: {argument: object}
  fetch:
    like: bring
    slots: {argument: description}
  smash:
    words: [smash, scrap]
    slots: {piece: object}
    confirm: true
  stamp:
    words: [stamp, engrave]
    slots: {inscription: text}

examples:
  - there is a customer waiting: {action: go, target: showroom}
  - the air is dusty in here: {action: set, device: fan, level: 100}
