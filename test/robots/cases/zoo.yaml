# A keeper's robot at the zoo.
language: en
name: [noah]

properties:
  color: [blue, green, red, yellow]
  type:
    penguin:
    otter:
    tortoise:
    trough:
    cage: [pen]
    heat lamp: [basking lamp]
    cold store: [meat locker]
    ball:
    shovel: [spade]
    bucket:

places:
  aviary: {pose: [40.0, 5.0, 0.0], words: [bird house]}
  paddock_6: {pose: [60.0, 5.0, 0.0]}
  paddock_16: {pose: [90.0, 5.0, 0.0]}
  main_entrance: {pose: [40.0, 50.0, 1.57], words: [turnstiles]}
  keepers_hut: {pose: [70.0, 50.0, 3.14]}
  toy_box: {pose: [71.0, 51.0, 3.14], in: keepers_hut, words: [enrichment box]}

actions:
  go:
    words: [(go|drive) to]
    slots: {target: object}
  move:
    words: [move, edge]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 25
    defaults: {direction: forward}
  feed:
    slots:
      animal: object
      ration: number in kilogram from 0.05 to 12
  fill:
    words: [fill, top up]
    slots:
      vessel: object
      volume: number in liter from 1 to 150
    defaults: {volume: 20}
  mist:
    words: [mist, spray]
    slots:
      target: object
      duration: number in second from 3 to 600
    optional: [duration]
  set:
    words: [set]
    slots:
      device: object
      temperature: number in celsius from -25 to 45
  dim:
    slots:
      device: object
      level:
        p10: [10 percent]
        p35: [35 percent]
        p60: [60 percent]
  fetch:
    like: bring
    slots: {argument: description}
  unlock:
    words: [unlock, open]
    slots: {argument: object}
    confirm: true
  say:
    words: [say, announce]
    slots: {message: text}

examples:
  - the trough has run dry: {action: fill, vessel: trough}
  - the tortoise looks parched: {action: mist, target: tortoise}
