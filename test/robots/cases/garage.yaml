# A car workshop's assistant.
language: en
name: [sparky]
properties:
  color: [red, silver, black, white]
  size: [small, large]
  type: {car: , van: , tire: [tyre], wrench: [spanner], rag: , funnel: , filter: [oil filter], plug: [spark plug], bolt: , toolbox: , drum: [barrel], jack: }
  name: [luis, dana]
places:
  bay_2: {pose: [20, 0, 0]}
  bay_6: {pose: [30, 0, 0]}
  bay_16: {pose: [40, 0, 0]}
  parts_store: {pose: [0, 30, 0], words: [stockroom]}
  pit_stop: {pose: [20, 30, 0]}
  charger: {pose: [30, 30, 0], words: [dock]}
actions:
  go: {words: [(go|drive) to], slots: {target: object}}
  move:
    words: [move, roll]
    slots: {direction: [forward, backward], distance: number in meter from 0.05 to 12}
    defaults: {direction: forward}
  turn:
    words: [turn, rotate]
    slots: {side: [left, right], angle: number in degree from 1 to 180}
    defaults: {angle: 90}
  inflate:
    words: [inflate, pump up]
    slots: {tire: object, pressure: number in bar from 1 to 4.5}
    defaults: {pressure: 2.2}
  pour:
    words: [pour, add]
    slots:
      fluid: {oil: [oil], coolant: [coolant, antifreeze], washer: [washer fluid, screenwash]}
      volume: number in liter from 0.1 to 8
      vehicle: object after to
  charge:
    words: [charge]
    slots: {vehicle: object, level: number in percent from 10 to 100}
    optional: [level]
  bring:
    like: bring
    slots: {item: description, to: description after to}
    defaults: {to: bay_2}
  drain:
    words: [drain, empty]
    slots: {target: object}
    confirm: true
  tell:
    slots: {person: description of person, message: text}
