# A museum attendant: shows the way, minds light and climate, runs errands.
language: en
name: [clio]

properties:
  color: [black, green, red, white]
  type:
    painting: [picture]
    statue: [sculpture]
    vase:
    showcase: [display case]
    spotlight:
    stool:
    leaflet: [brochure]
    headset:
    door:

places:
  foyer: {pose: [30.0, 2.0, 0.0], words: [entrance hall]}
  front_desk: {pose: [31.0, 3.0, 0.0], in: foyer, words: [reception]}
  gallery_5: {pose: [30.0, 25.0, 1.57]}
  gallery_15: {pose: [60.0, 25.0, 1.57]}
  cloakroom: {pose: [45.0, 2.0, 0.0]}
  gift_shop: {pose: [60.0, 2.0, 0.0]}

actions:
  go:
    words: [(go|walk) to]
    slots: {target: object}
  step:
    words: [step, move]
    slots:
      direction: [forward, backward, left, right]
      distance: number in meter from 0 to 5
    defaults: {distance: 0.5}
  light:
    words: [dim, set]
    slots:
      lamp: object
      level: number in percent from 0 to 100
  climate:
    words: [keep, cool]
    slots:
      case: object
      temperature: number in celsius from -20 to 25
  volume:
    words: [set the volume]
    slots:
      level: number from 0 to 10
  present:
    words: [present, talk about]
    slots:
      exhibit: object
      duration: number in minute from 0 to 30
    optional: [duration]
  dust:
    slots: {exhibit: object}
  fetch:
    like: bring
    slots: {argument: description}
  unlock:
    slots: {target: object}
    confirm: true
  announce:
    words: [announce, say]
    slots: {message: text}

examples:
  - a school group has arrived: {action: go, target: foyer}
  - nobody can hear you: {action: volume, level: 8}
