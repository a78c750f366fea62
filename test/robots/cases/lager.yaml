# Ein Lagerroboter.
language: de
name: [otto]
properties:
  farbe: {red: [rot], blue: [blau]}
  type: {box: [kiste, karton], pallet: [palette], lamp: [lampe], barrel: [fass, fässer]}
places:
  regal_3: {pose: [3, 0, 0]}
  regal_13: {pose: [13, 0, 0]}
  regal_30: {pose: [30, 0, 0]}
  rampe: {pose: [0, 9, 0], words: [laderampe]}
  büro: {pose: [5, 9, 0]}
actions:
  go:
    words: [fahren, gehen]
    slots: {target: object}
  drive:
    words: [fahren, rollen]
    slots: {direction: [forward, backward], distance: number in meter from 0 to 20}
    defaults: {direction: forward}
  turn:
    words: [drehen]
    slots: {side: [left, right], angle: number in degree from 0 to 360}
    defaults: {angle: 90}
  lift:
    words: [heben, anheben]
    slots: {load: object, height: number in centimeter from 0 to 250}
  bring:
    like: bring
    slots: {argument: description, destination: description after to}
  dim:
    words: [dimmen, stellen]
    slots: {device: object, level: number in percent from 0 to 100}
  wait:
    words: [warten]
    slots: {duration: number in second from 1 to 3600}
  say:
    words: [sagen, durchsagen]
    slots: {message: text}
