# An ice resurfacer and rink attendant.
language: en
name: [frosty]

properties:
  color: [black, blue, orange, white]
  type:
    goal: [net]
    gate:
    chiller:
    spotlight:
    snow tank: [hopper]
    cone:
    puck:
    helmet:

places:
  centre_ice: {pose: [40.0, 30.0, 0.0], words: [center ice, centre spot]}
  penalty_box: {pose: [40.0, 46.0, 1.57], words: [sin bin]}
  locker_room_1: {pose: [70.0, 10.0, 0.0]}
  locker_room_2: {pose: [70.0, 25.0, 0.0]}
  skate_hire: {pose: [70.0, 50.0, 0.0]}
  kit_rack: {pose: [71.0, 51.0, 0.0], in: skate_hire, words: [equipment rack]}

actions:
  go:
    words: [(go|drive) to]
    slots: {target: object}
  drive:
    words: [drive, move]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 60
    defaults: {direction: forward}
  steer:
    words: [steer, turn]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 360
    defaults: {angle: 45}
  shave:
    words: [shave the ice, shave off]
    slots:
      depth: number in millimeter from 0.2 to 6
    defaults: {depth: 1}
  flood:
    words: [flood the (ice|rink)]
    slots:
      volume: number in liter from 50 to 800
    optional: [volume]
  chill:
    words: [set]
    slots:
      device: object
      temperature: number in celsius from -15 to 0
  dim:
    words: [dim, fade]
    slots:
      device: object
      level: number in percent from 0 to 100
  fetch:
    like: bring
    slots: {argument: description}
  dump:
    words: [dump, drain]
    slots: {argument: object}
    confirm: true
  display:
    words: [display, announce]
    slots: {message: text}

examples:
  - the ice is full of ruts: {action: shave}
  - the surface looks dry: {action: flood}
  - it is freezing in here: {}
