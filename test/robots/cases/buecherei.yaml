# Ein Roboter in der Stadtbücherei.
language: de
name: [emil]
properties:
  color: [red, blue, green]
  type:
    book: [Buch, Bücher]
    magazine: [Zeitschrift, Zeitschriften]
    box: [Kiste, Kisten]
    lamp: [Lampe]
    atlas: [Atlas]
    cart: [Wagen]
places:
  theke: {pose: [0, 20, 0], words: [Theke, Ausleihe]}
  lesesaal: {pose: [0, 40, 0], words: [Lesesaal]}
  regal_2: {pose: [20, 0, 0], words: [Regal 2]}
  regal_3: {pose: [20, 15, 0], words: [Regal 3]}
  regal_21: {pose: [40, 0, 0], words: [Regal 21]}
actions:
  go: {words: [fahren, gehen], slots: {target: object after to}}
  roll:
    words: [rollen]
    slots: {direction: [forward, backward], distance: number in meter from 0.1 to 20}
    defaults: {direction: forward}
  turn:
    words: [drehen]
    slots: {side: [left, right], angle: number in degree from 1 to 360}
    defaults: {angle: 90}
  fetch:
    like: bring
    words: [holen]
    slots: {item: description}
  scan:
    words: [scannen, einscannen]
    slots: {item: object}
  dim:
    words: [dimmen]
    slots: {device: object, level: number in percent from 0 to 100}
    optional: [level]
  heat:
    words: [heizen]
    slots: {room: object, temperature: number in celsius from 15 to 25}
  wait:
    words: [warten]
    slots: {duration: number in second from 1 to 1800}
  announce:
    words: [sagen, verkünden]
    slots: {message: text}
  discard:
    words: [aussortieren, entsorgen]
    slots: {item: object}
    confirm: true
