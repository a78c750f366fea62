# A baggage tug on an airport apron, with a lifting platform.
language: en
name: [otto]

properties:
  color: [black, blue, red, yellow]
  type:
    suitcase: [bag]
    container:
    trolley:
    cone:
    chock:
    conveyor: [belt]
    floodlight:
    van:

places:
  stand_4: {pose: [40.0, 20.0, 0.0]}
  stand_14: {pose: [40.0, 120.0, 0.0]}
  stand_40: {pose: [40.0, 380.0, 0.0]}
  baggage_hall: {pose: [90.0, 10.0, 3.14]}
  charger: {pose: [92.0, 12.0, 3.14], in: baggage_hall, words: [charging point]}
  equipment_store: {pose: [70.0, 60.0, 1.57], words: [equipment shed]}

actions:
  go:
    words: [(go|drive) to]
    slots: {target: object}
  drive:
    words: [drive, move]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 50
    defaults: {direction: forward}
  turn:
    words: [turn]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 180
    defaults: {angle: 90}
  platform:
    words: [set the platform]
    slots:
      height: number in meter from 0 to 4
  run:
    words: [run]
    slots:
      device: object
      duration: number in second from 1 to 900
    optional: [duration]
  chill:
    words: [chill, cool]
    slots:
      load: object
      temperature: number in celsius from -30 to 15
  dim:
    slots:
      device: object
      level: number in percent from 0 to 100
  scan:
    slots: {item: object}
  fetch:
    like: bring
    slots: {argument: description}
  offload:
    words: [offload]
    slots: {item: object}
    confirm: true
  radio:
    words: [radio, announce]
    slots: {message: text}

examples:
  - your battery is low: {action: go, target: charger}
  - the bags are piling up: {action: run, device: conveyor}
