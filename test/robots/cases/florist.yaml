# A helper in a flower shop.
language: en
name: [petal]
properties:
  color: [red, white, yellow, pink, green]
  type:
    rose:
    tulip:
    ribbon:
    vase:
    bucket: [pail]
    fern:
    orchid:
    cooler: [chiller]
    bouquet:
    crate:
    mister:
places:
  counter: {pose: [20, 2, 0], words: [till]}
  cold_room: {pose: [30, 14, 1.57]}
  top_rack: {pose: [31, 15, 0], in: cold_room}
  bench_4: {pose: [22, 20, 0]}
  bench_14: {pose: [26, 20, 0]}
actions:
  go:
    words: [(go|come) to]
    slots: {target: object}
  water:
    words: [water]
    slots: {plant: object, volume: number in milliliter from 10 to 2000}
    defaults: {volume: 200}
  trim:
    words: [trim, shorten]
    slots: {item: object, length: number in centimeter from 0 to 30}
  chill:
    words: [set]
    slots: {device: object, temperature: number in celsius from 1 to 15}
  spray:
    words: [spray, mist]
    slots: {plant: object, duration: number in second from 1 to 120}
    optional: [duration]
  fetch:
    like: bring
    slots: {argument: description}
  compost:
    like: remove
    words: [compost]
    slots: {argument: object}
    confirm: true
  write:
    words: [write, print]
    slots: {message: text}
  switch:
    words: [switch, turn]
    slots: {device: object, state: [on, off]}
  price:
    words: [discount]
    slots:
      item: object
      discount: {d10: [10 percent], d15: [15 percent], d50: [50 percent, half price]}
examples:
  - the fern looks thirsty: {action: water, plant: fern}
  - what a lovely fern: {}
