# Ein Platzroboter auf einem Wertstoffhof.
language: de
name: [oskar]

properties:
  color: [blue, brown, green, yellow]
  type:
    bin: [Tonne, Mülltonne]
    container: [Container, Mulde]
    bale: [Ballen]
    belt: [Förderband, Band]
    battery: [Batterie]
    sack: [Sack]
    broom: [Besen]
    mattress: [Matratze]
    cooler: [Kühlzelle]
    gate: [Tor]

places:
  einfahrt: {pose: [30.0, 2.0, 0.0], words: [Schranke]}
  box_6: {pose: [30.0, 25.0, 0.0]}
  box_16: {pose: [70.0, 25.0, 0.0]}
  schuppen: {pose: [50.0, 2.0, 0.0], words: [Gerätehaus]}
  regal: {pose: [51.0, 3.0, 0.0], in: schuppen}
  schadstoffannahme: {pose: [70.0, 2.0, 0.0]}

actions:
  go:
    words: [fahren (zu|zum|zur|in)]
    slots: {target: object}
  drive:
    words: [fahren]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 40
    defaults: {direction: forward}
  swivel:
    words: [schwenken]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 180
    defaults: {angle: 45}
  lift:
    words: [anheben, heben]
    slots:
      load: object
      distance: number in centimeter from 0 to 250
    optional: [distance]
  load:
    words: [beladen]
    slots:
      target: object
      mass: number in kilogram from 0 to 800
  speed:
    words: [stellen]
    slots:
      device: object
      level:
        p25: [auf 25 Prozent]
        p60: [auf 60 Prozent]
        p80: [auf 80 Prozent]
  cool:
    words: [kühlen, runterkühlen]
    slots:
      device: object
      temperature: number in celsius from -25 to 10
  weigh:
    words: [wiegen]
    slots: {item: object}
  fetch:
    like: bring
    slots: {argument: description}
  compact:
    words: [pressen, zerkleinern]
    slots: {item: object}
    confirm: true
  announce:
    words: [sagen, melden]
    slots: {message: text}

examples:
  - da steht ein Kunde: {action: go, target: einfahrt}
  - das Band läuft zu schnell: {action: speed, device: Förderband, level: p25}
