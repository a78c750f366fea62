# A camera dolly that also runs the lights of a film studio.
language: en
name: [otto]
properties:
  color: [black, blue, orange, white]
  type: {light: [lamp], cable: , battery: , sandbag: , gel: , clip: [take], sofa: [couch], guitar: }
  name: [maya, felix]
places:
  mark_1: {pose: [10, 0, 0]}
  mark_2: {pose: [20, 0, 0]}
  mark_12: {pose: [30, 0, 0]}
  stage_3: {pose: [40, 20, 0]}
  storeroom: {pose: [0, 30, 0], words: [store room, kit room]}
actions:
  dolly:
    words: [dolly, track, move]
    slots:
      direction: [forward, backward, left, right]
      distance: number in meter from 0.05 to 12
      speed: number in meter per second from 0.05 to 2
    optional: [speed]
  pan:
    slots: {side: [left, right], angle: number in degree from 1 to 180}
    defaults: {angle: 15}
  tilt:
    slots: {way: [up, down], angle: number in degree from 1 to 60}
  boom:
    words: [boom, (raise|lower) the camera]
    slots: {height: number in centimeter from 30 to 250}
  zoom:
    slots: {level: number in millimeter from 16 to 200}
  dim:
    words: [dim, set, fade]
    slots: {light: object, level: number in percent from 0 to 100, duration: number in second from 0 to 60}
    optional: [duration]
  film:
    words: [film, shoot, record]
    slots: {subject: description, duration: number in second from 1 to 1800}
    optional: [duration]
  slate:
    words: [slate, caption]
    slots: {title: text}
  erase:
    words: [erase, delete]
    slots: {clip: object}
    confirm: true
  fetch:
    like: bring
    slots: {item: description, to: description after to}
    optional: [to]
  go:
    words: [(go|move|return) to]
    slots: {target: object}
