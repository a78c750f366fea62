# Ein Hubwagen in einem Lager.
language: de
name: [bruno]
properties:
  color: [red, blue, green, yellow]
  type:
    pallet: [Palette, Paletten]
    crate: [Kiste, Kisten]
    carton: [Karton, Kartons]
    barrel: [Fass, Fässer]
    gate: [Tor]
    cooler: [Kühlzelle]
  name: [anke, murat]
places:
  rampe: {pose: [20, 0, 0], words: [Laderampe]}
  ladestation: {pose: [0, 20, 0]}
  regal_2: {pose: [20, 20, 0]}
  regal_12: {pose: [30, 20, 0]}
  regal_21: {pose: [40, 20, 0]}
  halle_3: {pose: [60, 40, 0]}
actions:
  drive:
    words: [fahren, rollen]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0.1 to 50
      speed: number in meter per second from 0.1 to 3
    defaults: {direction: forward}
    optional: [speed]
  spin:
    words: [drehen]
    slots: {side: [left, right], angle: number in degree from 1 to 360}
    defaults: {angle: 90}
  lift:
    words: [heben, die Gabel heben, anheben]
    slots: {height: number in centimeter from 0 to 400}
  fill:
    words: [füllen, befüllen]
    slots: {vessel: object, volume: number in liter from 1 to 200}
  cool:
    words: [stellen, einstellen, kühlen]
    slots: {device: object, temperature: number in celsius from -30 to 12}
  open:
    words: [öffnen, aufmachen]
    slots: {gate: object, duration: number in second from 5 to 900}
    optional: [duration]
  wait:
    words: [warten]
    slots: {duration: number in second from 1 to 3600}
  deliver:
    like: bring
    words: [bringen, liefern]
    slots: {item: description, to: description after to}
  announce:
    words: [melden, notieren]
    slots: {message: text}
  scrap:
    words: [entsorgen, wegwerfen]
    slots: {item: object}
    confirm: true
  go:
    words: [fahren, gehen]
    slots: {target: object}
