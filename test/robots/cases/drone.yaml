# An inspection drone.
language: en
name: [kestrel]
properties:
  color: [red, white, yellow]
  type: [tower, truck, crane, panel]
places:
  landing_pad: {pose: [0, 0, 0], words: [home, pad]}
  north_gate: {pose: [0, 50, 0]}
  hangar_1: {pose: [20, 5, 0]}
  hangar_2: {pose: [40, 5, 0]}
actions:
  take_off:
    words: [take off, launch]
    slots: {altitude: number in meter from 1 to 120}
    defaults: {altitude: 2}
  land:
    confirm: true
  climb:
    words: [climb, ascend, go up]
    slots: {distance: number in meter from 0 to 50}
  fly:
    words: [fly, move]
    slots:
      direction: [forward, backward, left, right]
      distance: number in meter from 0 to 200
      speed: number in meter per second from 0 to 15
    optional: [speed]
  yaw:
    words: [yaw, turn, rotate]
    slots: {side: [left, right], angle: number in degree from 0 to 360}
    defaults: {angle: 90}
  go:
    words: [fly to, go to, return to]
    slots: {target: object}
  hover:
    slots: {duration: number in second from 1 to 600}
  inspect:
    words: [inspect, scan]
    slots: {target: description}
  zoom:
    words: [zoom, set the zoom]
    slots: {factor: number from 1 to 30}
  light:
    words: [switch the light, turn the light]
    slots: {state: [on, off]}
  log:
    words: [log, note]
    slots: {message: text}
