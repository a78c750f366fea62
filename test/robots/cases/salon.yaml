# An assistant in a hair salon.
language: en
name: [figaro]

properties:
  color: [black, pink, purple, white]
  type:
    chair: [seat]
    mirror:
    dryer: [hood]
    basin: [sink]
    comb:
    towel:
    gown: [cape]
    wig:
    lamp:
    fridge:

places:
  station_2: {pose: [20.0, 3.0, 0.0]}
  station_12: {pose: [40.0, 3.0, 0.0]}
  waiting_area: {pose: [20.0, 20.0, 0.0], words: [front of house]}
  back_room: {pose: [40.0, 20.0, 0.0], words: [staff room]}
  cupboard: {pose: [41.0, 21.0, 0.0], in: back_room}

actions:
  go:
    words: [(go|come) to]
    slots: {target: object}
  raise:
    words: [raise, pump up]
    slots:
      seat: object
      amount: number in centimeter from 0 to 40
    defaults: {amount: 5}
  mix:
    words: [mix, measure out]
    slots:
      volume: number in milliliter from 5 to 500
  set:
    words: [set]
    slots:
      device: object
      temperature: number in celsius from -6 to 60
  timer:
    words: [set (a|the) timer]
    slots:
      duration: number in minute from 0 to 120
  dim:
    slots:
      device: object
      level:
        soft: [15 percent]
        half: [50 percent]
        bright: [90 percent]
  rinse:
    words: [rinse]
    slots:
      item: object
      duration: number in second from 1 to 300
    optional: [duration]
  get:
    like: get
    slots: {argument: object}
  fetch:
    like: bring
    slots: {argument: description}
  discard:
    like: remove
    slots: {argument: object}
    confirm: true
  say:
    words: [say, call out]
    slots: {message: text}

examples:
  - my next client is here: {action: go, target: waiting area}
  - the light is hurting her eyes: {action: dim, device: lamp, level: soft}
