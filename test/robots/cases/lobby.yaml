# Room-service and lobby robot.
language: en
name: [jeeves]
properties:
  color: [black, brown, grey, red, white]
  type:
    suitcase: [case]
    elevator: [lift]
    trolley:
    chandelier:
    thermostat:
    pillow:
    blanket:
    bathrobe: [robe]
    toothbrush:
    umbrella:
    parcel: [package]
places:
  reception: {pose: [25, 1, 0], words: [front desk]}
  room_105: {pose: [40, 10, 0]}
  room_115: {pose: [40, 25, 0]}
  room_150: {pose: [40, 40, 0]}
  spa: {pose: [60, 5, 0]}
  housekeeping: {pose: [70, 30, 0]}
  linen_closet: {pose: [71, 31, 0], in: housekeeping, words: [linen cupboard]}
actions:
  go:
    words: [go to, return to]
    slots: {target: object}
  ride:
    words: [ride to, (go|ride) (up|down) to]
    slots: {floor: number from -2 to 30}
  deliver:
    words: [deliver, take, carry]
    slots: {item: object, destination: object after to}
  fetch:
    like: bring
    slots: {item: description}
  heat:
    words: [set]
    slots:
      device: object
      temperature: number in celsius from 15 to 28
  dim:
    slots:
      light: object
      level: number in percent from 0 to 100
    optional: [level]
  wait:
    words: [wait, stand by]
    slots: {duration: number in minute from 0 to 90}
  turn:
    words: [turn, rotate]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 360
    defaults: {angle: 90}
  switch:
    words: [switch, turn]
    slots:
      device: object
      state: [on, off]
  bin:
    words: [throw away, dispose of]
    slots: {item: object}
    confirm: true
  announce:
    words: [announce, say]
    slots: {message: text}
examples:
  - a guest wants to check in: {action: go, target: reception}
  - enjoy your stay: {}
