# The night assistant of a hilltop observatory.
language: en
name: [kepler]

properties:
  color: [black, green, red, yellow]
  type:
    telescope: [scope]
    camera:
    lamp:
    ladder:
    eyepiece:
    filter:
    logbook:
    blanket:
    memory card:

places:
  control_room: {pose: [30.0, 2.0, 0.0]}
  dome_1: {pose: [40.0, 20.0, 0.0]}
  dome_2: {pose: [60.0, 20.0, 0.0]}
  terrace: {pose: [30.0, 40.0, 1.57], words: [viewing deck]}
  optics_cabinet: {pose: [31.0, 3.0, 0.0], in: control_room, words: [lens cupboard]}

actions:
  go:
    words: [(go|come) to]
    slots: {target: object}
  slew:
    words: [slew, pan]
    slots:
      heading:
        east: [east, eastward]
        west: [west, westward]
      angle: number in degree from 0 to 180
    defaults: {angle: 15}
  expose:
    words: [expose, take an exposure]
    slots:
      duration: number in second from 0.1 to 3600
  cool:
    words: [cool, set]
    slots:
      device: object
      temperature: number in celsius from -60 to 15
  shutter:
    words: [open the (shutter|roof)]
    slots:
      level: number in percent from 0 to 100
    defaults: {level: 100}
  focus:
    words: [rack, shift the focus]
    slots:
      way:
        inward: [inward, inwards]
        outward: [outward, outwards]
      travel: number in millimeter from 0 to 50
  dim:
    slots:
      device: object
      level:
        p5: [5 percent]
        p20: [20 percent]
        p65: [65 percent]
    optional: [level]
  fetch:
    like: bring
    slots: {argument: description}
  erase:
    words: [erase, format]
    slots: {argument: object}
    confirm: true
  log:
    words: [log, note down]
    slots: {entry: text}

examples:
  - the lamp is ruining my night vision: {action: dim, device: lamp}
  - the sky has cleared: {action: shutter}
  - what a beautiful sky: {}
