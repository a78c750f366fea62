# A fitter's mate in a tyre and oil change bay.
language: en
name: [dunlop]

properties:
  color: [black, blue, green, red, white]
  type:
    van:
    car: [hatchback]
    wheel: [road wheel]
    tyre: [tire]
    jack:
    heater:
    valve:
    wheel nut: [lug nut]
    rag: [cloth]

places:
  bay_1: {pose: [30.0, 5.0, 0.0]}
  bay_5: {pose: [45.0, 5.0, 0.0]}
  bay_15: {pose: [70.0, 5.0, 0.0]}
  forecourt: {pose: [30.0, 30.0, 1.57], words: [yard]}
  stores: {pose: [60.0, 30.0, 0.0], words: [parts room]}
  top_shelf: {pose: [61.0, 31.0, 0.0], in: stores}

actions:
  go:
    words: [(go|come) to]
    slots: {target: object}
  lift:
    words: [lift, raise, jack up]
    slots:
      vehicle: object
      height: number in centimeter from 5 to 190
    defaults: {height: 40}
  rotate:
    words: [rotate, spin]
    slots:
      part: object
      angle: number in degree from 1 to 720
    optional: [angle]
  pour:
    words: [pour, pour in, add]
    slots:
      fluid:
        oil: [oil, engine oil]
        coolant: [coolant, antifreeze]
        screenwash: [screenwash, washer fluid]
      volume: number in liter from 0.1 to 8
  balance:
    words: [balance]
    slots:
      part: object
      weight: number in gram from 5 to 120
    optional: [weight]
  inflate:
    words: [inflate, pump up]
    slots:
      part: object
      level:
        p50: [50 percent]
        p80: [80 percent]
        p95: [95 percent]
  warm:
    words: [set]
    slots:
      device: object
      temperature: number in celsius from -5 to 30
  fetch:
    like: bring
    slots: {argument: description}
  shred:
    words: [shred, scrap]
    slots: {argument: object}
    confirm: true
  print:
    words: [print]
    slots: {label: text}

examples:
  - the steering wobbles: {action: balance, part: wheel}
  - i need to get under the van: {action: lift, vehicle: van}
