# Tug and servicing robot in a general-aviation hangar.
language: en
name: [amelia]
properties:
  color: [black, blue, red, white, yellow]
  type:
    plane: [aircraft, airplane]
    helicopter: [chopper]
    door:
    tire: [tyre]
    cart:
    chock: [wheel chock]
    headset:
    rag:
    torch: [flashlight]
    wrench: [spanner]
places:
  apron: {pose: [60, 0, 0], words: [ramp]}
  stand_8: {pose: [80, 0, 0]}
  stand_18: {pose: [80, 30, 0]}
  fuel_farm: {pose: [120, 0, 0], words: [fuel station]}
  wash_bay: {pose: [120, 40, 0]}
  workshop: {pose: [30, 40, 0]}
  tool_crib: {pose: [31, 42, 0], in: workshop}
actions:
  go:
    words: [(go|drive|proceed) to]
    slots: {target: object}
  tow:
    words: [tow, tug]
    slots: {aircraft: object, destination: object after to}
  move:
    words: [move, creep]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 50
    defaults: {direction: forward}
  turn:
    words: [turn, pivot]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 180
    defaults: {angle: 90}
  refuel:
    words: [refuel, fuel]
    slots:
      aircraft: object
      volume: number in liter from 1 to 400
  jack:
    words: [jack up]
    slots:
      aircraft: object
      height: number in centimeter from 1 to 60
  preheat:
    words: [preheat, warm up]
    slots:
      aircraft: object
      temperature: number in celsius from -10 to 40
    optional: [temperature]
  inspect:
    words: [inspect, scan]
    slots: {target: object}
  open:
    slots: {target: object}
  fetch:
    like: bring
    slots: {item: description}
  defuel:
    words: [defuel]
    slots: {aircraft: object}
    confirm: true
  report:
    words: [report, log]
    slots: {remark: text}
examples:
  - you are running low on fuel: {action: go, target: fuel farm}
  - lovely day for flying: {}
