# A service robot at a public aquarium.
language: en
name: [nemo]
properties:
  color: [yellow, green, black]
  type: {net: , bucket: , pump: , filter: , hose: , sponge: }
  name: [priya, tom]
places:
  tank_1: {pose: [20, 0, 0]}
  tank_2: {pose: [20, 15, 0]}
  tank_15: {pose: [40, 0, 0]}
  tank_50: {pose: [40, 15, 0]}
  lab: {pose: [0, 30, 0]}
  dock: {pose: [0, 50, 0], words: [charger]}
actions:
  go: {words: [go to], slots: {target: object}}
  feed:
    slots:
      tank: object
      food: {flakes: [flakes], krill: [krill], pellets: [pellets]}
    defaults: {food: flakes}
  drain:
    slots: {tank: object, volume: number in liter from 1 to 500}
    confirm: true
  fill:
    words: [fill, top up]
    slots: {tank: object, volume: number in liter from 0.5 to 200}
  chill:
    words: [chill, cool]
    slots: {tank: object, temperature: number in celsius from 4 to 26}
  scrub:
    words: [scrub, clean]
    slots: {tank: object, duration: number in minute from 1 to 60}
    optional: [duration]
  run:
    words: [run, start]
    slots: {device: object, power: number in percent from 10 to 100}
    defaults: {power: 50}
  dive:
    words: [dive, descend]
    slots: {depth: number in meter from 0.2 to 6}
  fetch:
    like: bring
    slots: {item: description}
  rinse:
    slots: {item: object}
  log:
    words: [log, note, write down]
    slots: {entry: text}
