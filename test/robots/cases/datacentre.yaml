# Remote hands in a data centre, with a camera on a mast.
language: en
name: [ada]

properties:
  color: [black, blue, gray, yellow]
  type:
    server:
    rack: [cabinet]
    router:
    cable: [patch lead]
    disk:
    tape:
    fan:
    chiller:

places:
  aisle_7: {pose: [25.0, 10.0, 0.0]}
  aisle_17: {pose: [55.0, 10.0, 0.0]}
  spares_room: {pose: [25.0, 40.0, 0.0], words: [stockroom]}
  parts_bin: {pose: [26.0, 41.0, 0.0], in: spares_room}
  loading_bay: {pose: [60.0, 40.0, 3.14], words: [goods entrance]}

actions:
  go:
    words: [(go|drive) to]
    slots: {target: object}
  creep:
    words: [creep, move]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 15
    defaults: {direction: forward}
  mast:
    words: [set the mast]
    slots:
      height: number in centimeter from 30 to 240
  pan:
    words: [pan]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 170
    defaults: {angle: 20}
  cool:
    words: [set]
    slots:
      device: object
      temperature: number in celsius from -5 to 27
  throttle:
    words: [throttle, run]
    slots:
      device: object
      level: number in percent from 0 to 100
  reboot:
    words: [reboot, power cycle]
    slots:
      device: object
      delay: number in second from 0 to 3600
    optional: [delay]
  photograph:
    slots: {target: object}
  fetch:
    like: bring
    slots: {argument: description}
  erase:
    words: [erase, wipe]
    slots: {device: object}
    confirm: true
  log:
    words: [log, note]
    slots: {entry: text}

examples:
  - the network is down: {action: reboot, device: router}
  - a delivery has come in: {action: go, target: loading bay}
