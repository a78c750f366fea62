# A hotel's laundry and delivery robot.
language: en
name: [jeeves]
properties:
  color: [white, blue, grey, black]
  type: {towel: , sheet: [bed sheet], pillow: , robe: [bathrobe], shirt: , blanket: , washer: [washing machine], dryer: , basket: }
  name: [priya, tom]
places:
  lobby: {pose: [20, 0, 0], words: [reception, front desk]}
  linen_closet: {pose: [0, 20, 0], words: [linen cupboard]}
  room_101: {pose: [20, 20, 0]}
  room_110: {pose: [30, 20, 0]}
  room_214: {pose: [40, 20, 0]}
  suite_5: {pose: [50, 20, 0]}
actions:
  wash:
    words: [wash, launder]
    slots:
      item: object
      temperature: number in celsius from 20 to 95
      program: {normal: [normal, regular], delicate: [delicate, gentle], eco: [eco]}
    defaults: {temperature: 40, program: normal}
  run:
    words: [run, start]
    slots: {machine: object, duration: number in minute from 5 to 180, delay: number in minute from 0 to 720}
    optional: [delay]
  dose:
    words: [dose, fill]
    slots: {machine: object, volume: number in milliliter from 10 to 250}
  load:
    slots: {machine: object, weight: number in kilogram from 0.5 to 12}
  deliver:
    like: bring
    words: [deliver, take, send]
    slots: {item: description, to: description after to}
  ride:
    words: [(go|go up|go down) to, take the (lift|elevator) to]
    slots: {floor: number from -1 to 12}
  go:
    words: [(go|head) to]
    slots: {target: object}
  announce:
    words: [announce, say]
    slots: {message: text}
  tag:
    words: [tag, label]
    slots: {item: object, text: text}
  discard:
    words: [discard, throw away, throw out]
    slots: {item: object}
    confirm: true
