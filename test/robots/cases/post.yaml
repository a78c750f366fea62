# A sorting robot in a post office.
language: en
name: [hermes]
properties:
  color: [brown, white, yellow, blue]
  type:
    parcel: [package]
    letter:
    envelope:
    sack: [mailbag]
    box:
    cage:
    scale:
    conveyor: [belt]
    platform: [lift table]
places:
  loading_dock: {pose: [30, 2, 0], words: [loading bay]}
  back_office: {pose: [20, 20, 0]}
  stationery_cupboard: {pose: [21, 21, 0], in: back_office}
  window_6: {pose: [2, 25, 0]}
  window_16: {pose: [12, 35, 0]}
actions:
  go:
    words: [(go|roll) to]
    slots: {target: object}
  frank:
    words: [frank, stamp]
    slots: {item: object, weight: number in gram from 1 to 20000}
    optional: [weight]
  lift:
    words: [raise, lift]
    slots: {device: object, height: number in centimeter from 0 to 180}
  run:
    words: [run]
    slots: {device: object, duration: number in second from 1 to 1800}
    defaults: {duration: 30}
  copies:
    words: [photocopy]
    slots: {item: object, zoom: number in percent from 25 to 400}
    defaults: {zoom: 100}
  scan:
    words: [scan]
    slots: {item: object}
  fetch:
    like: bring
    slots: {argument: description}
  destroy:
    words: [destroy, shred]
    slots: {item: object}
    confirm: true
  display:
    words: [display, announce]
    slots: {message: text}
  route:
    words: [route, sort]
    slots:
      item: object
      zone: {z4: [zone 4], z14: [zone 14], z40: [zone 40], air: [air mail]}
examples:
  - this letter has no postage: {action: frank, item: letter}
