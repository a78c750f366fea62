# A rail robot in a nursery.
language: en
name: [sprout]
properties:
  color: [red, yellow, green, white]
  type: {tomato: [tomato plant], basil: , fern: , orchid: , pot: , tray: , vent: [window], heater: , lamp: [grow light], trowel: , glove: }
  name: [rosa, imran]
places:
  shed: {pose: [20, 0, 0], words: [tool shed]}
  compost: {pose: [30, 0, 0], words: [compost heap]}
  bed_1: {pose: [10, 10, 0]}
  bed_4: {pose: [20, 10, 0]}
  bed_14: {pose: [30, 10, 0]}
  bed_40: {pose: [40, 10, 0]}
actions:
  water:
    words: [water, irrigate]
    slots: {target: object, volume: number in liter from 0.05 to 20}
    defaults: {volume: 0.5}
  feed:
    words: [feed, fertilize]
    slots: {target: object, dose: number in gram from 1 to 500}
  mist:
    words: [mist, spray]
    slots: {target: object, duration: number in second from 1 to 300}
    optional: [duration]
  heat:
    words: [set]
    slots: {device: object of heater, temperature: number in celsius from 5 to 35}
  open:
    slots: {device: object, level: number in percent from 0 to 100}
    defaults: {level: 100}
  trim:
    words: [trim, prune, cut back]
    slots: {plant: object, height: number in centimeter from 5 to 200}
  uproot:
    words: [uproot, pull out, dig up]
    slots: {plant: object}
    confirm: true
  fetch:
    like: bring
    slots: {item: description}
  note:
    words: [note, log, write down]
    slots: {message: text}
  tell:
    slots: {person: description of person, message: text}
  go:
    words: [(go|drive|head) to]
    slots: {target: object}
