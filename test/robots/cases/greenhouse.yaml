# A greenhouse robot, with every kind of slot.
language: en
name: [fern]
properties:
  color: [red, green, yellow, black]
  type: {pot: , hose: , crate: , gate: , heater: , fan: , valve: , lamp: [light], bench: , glove: , watering can: , tomato: }
places:
  shed: {pose: [20, 0, 0]}
  tool_wall: {pose: [21, 1, 0], in: shed, words: [pegboard]}
  bed_3: {pose: [30, 10, 0]}
  bed_13: {pose: [30, 20, 0]}
  bed_30: {pose: [30, 30, 0]}
  compost_heap: {pose: [40, -10, 0]}
actions:
  go: {words: [(go|drive) to], slots: {target: object}}
  creep:
    words: [creep, move, drive]
    slots: {direction: [forward, backward], distance: number in centimeter from 1 to 500}
    defaults: {direction: forward}
  swivel:
    words: [rotate, turn]
    slots: {side: [left, right], angle: number in degree from 0 to 360}
    defaults: {angle: 45}
  water:
    slots: {plant: object, volume: number in liter from 0 to 20}
    defaults: {volume: 1}
  heat:
    words: [set]
    slots: {device: object, temperature: number in celsius from -10 to 40}
  open:
    slots: {device: object, share: number in percent from 0 to 100}
    optional: [share]
  run:
    slots: {device: object, duration: number in second from 0 to 7200}
  weigh:
    words: [weigh out]
    slots: {mass: number in gram from 0 to 5000}
  limit:
    words: [limit (the|your|) speed]
    slots: {speed: number in meter per second from 0 to 2}
  program:
    words: [start program]
    slots: {number: number from 1 to 20}
  fetch: {like: bring, slots: {item: description}}
  compost: {like: remove, slots: {item: object}, confirm: true}
  note: {words: [note, write down], slots: {entry: text}}
  announce: {slots: {message: text}}
examples:
  - it is stuffy in here: {action: open, device: valve}
