# An uncrewed work boat in a marina.
language: en
name: [skipper]
properties:
  color: [red, green, yellow, white, blue]
  type:
    buoy:
    dinghy: [tender]
    bilge pump: [pump]
    searchlight:
    sonar:
    raft:
    crate:
    fender:
    rope: [line]
    lifejacket: [life jacket, life vest]
    oar:
places:
  fuel_dock: {pose: [60, 40, 0], words: [fuel berth]}
  slipway: {pose: [90, 40, 0], words: [boat ramp]}
  berth_9: {pose: [40, 80, 1.57]}
  berth_19: {pose: [60, 80, 1.57]}
  berth_90: {pose: [140, 80, 1.57]}
  north_pier: {pose: [40, 150, 0]}
  south_pier: {pose: [40, -90, 0]}
  boathouse: {pose: [120, 20, 0]}
  gear_locker: {pose: [121, 21, 0], in: boathouse}
actions:
  go:
    words: [(go|sail|proceed) to]
    slots: {target: object}
  steer:
    words: [steer, turn, come]
    slots:
      side:
        port: [port, to port, left]
        starboard: [starboard, to starboard, right]
      angle: number in degree from 0 to 180
    defaults: {angle: 20}
  speed:
    words: [set the speed, cruise]
    slots:
      speed: number in meter per second from 0 to 5
  probe:
    words: [lower the probe, send the probe down]
    slots:
      depth: number in meter from 0 to 40
  sample:
    words: [sample, collect]
    slots:
      volume: number in milliliter from 10 to 5000
  horn:
    words: [sound the horn, honk]
    slots:
      duration: number in second from 0 to 15
    optional: [duration]
  switch:
    words: [switch, turn]
    slots:
      device: object
      state: [on, off]
  tune:
    words: [tune, tune the radio]
    slots:
      channel:
        ch6: [channel 6]
        ch16: [channel 16]
        ch68: [channel 68]
        ch86: [channel 86]
  fetch:
    like: bring
    slots: {item: description}
  release:
    words: [release, cast off]
    slots: {target: object}
    confirm: true
  broadcast:
    words: [broadcast, transmit]
    slots: {message: text}
examples:
  - we are taking on water: {action: switch, device: bilge pump, state: on}
  - you are low on fuel: {action: go, target: fuel dock}
