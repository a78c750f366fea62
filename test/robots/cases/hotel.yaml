# A hotel's room-service robot.
language: en
name: [jeeves]
properties:
  color: [white, grey, blue]
  type: {towel: , pillow: , blanket: , toothbrush: , coffee: , suitcase: [bag], trolley: , lamp: , thermostat: }
  name: [rosa, imran]
places:
  reception: {pose: [0, 30, 0], words: [front desk]}
  store: {pose: [20, 30, 0], words: [storeroom]}
  room_12: {pose: [40, 0, 0]}
  room_20: {pose: [40, 20, 0]}
  room_112: {pose: [60, 0, 0]}
  room_204: {pose: [60, 20, 0]}
actions:
  go: {words: [go to, head to], slots: {target: object}}
  deliver:
    like: bring
    words: [deliver, take, send]
    slots: {item: description, to: description after to}
    defaults: {to: reception}
  load:
    words: [load]
    slots: {item: object}
  heat:
    words: [heat, warm]
    slots: {room: object, temperature: number in celsius from 16 to 28}
    defaults: {temperature: 21}
  dim:
    slots: {device: object, level: number in percent from 0 to 100}
    optional: [level]
  wait:
    words: [wait]
    slots: {duration: number in minute from 1 to 30}
    defaults: {duration: 2}
  knock:
    slots: {manner: {soft: [softly, gently], loud: [loudly, hard]}}
    defaults: {manner: soft}
  roll:
    words: [roll, move]
    slots: {direction: [forward, backward], distance: number in meter from 0.1 to 15}
  announce:
    words: [announce, say]
    slots: {message: text}
  tell:
    slots: {person: description of person, message: text}
  unlock:
    slots: {room: object}
    confirm: true
