# A driverless forklift in a food warehouse.
language: en
name: [otto]

properties:
  color: [blue, green, red, yellow]
  type:
    pallet: [skid]
    crate:
    drum: [barrel]
    gate:
    conveyor: [belt]
    chiller:
    strap:
    helmet: [hard hat]
    scanner:

places:
  loading_dock: {pose: [40.0, 2.0, 0.0], words: [loading bay]}
  aisle_4: {pose: [20.0, 24.0, 1.57]}
  aisle_14: {pose: [50.0, 24.0, 1.57]}
  aisle_40: {pose: [120.0, 24.0, 1.57]}
  supply_cage: {pose: [20.0, 30.0, 0.0], in: aisle_4, words: [tool cage]}

actions:
  go:
    words: [(go|drive) to]
    slots: {target: object}
  drive:
    words: [drive, move]
    slots:
      direction: [forward, backward]
      distance: number in meter from 0 to 30
    defaults: {direction: forward}
  turn:
    words: [turn, pivot]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 180
    defaults: {angle: 90}
  lift:
    words: [lift, raise]
    slots:
      load: object
      height: number in centimeter from 0 to 450
  wrap:
    words: [wrap, shrink wrap]
    slots:
      load: object
      layers: number from 1 to 12
    optional: [layers]
  chill:
    words: [set]
    slots:
      device: object
      temperature:
        deep: [minus 24 degrees]
        frozen: [minus 4 degrees]
        fresh: [4 degrees]
        ambient: [24 degrees]
  run:
    words: [run]
    slots:
      device: object
      rate:
        low: [15 percent]
        mid: [50 percent]
        high: [85 percent]
  fetch:
    like: bring
    slots: {argument: description}
  scrap:
    words: [scrap, write off]
    slots: {load: object}
    confirm: true
  announce:
    slots: {message: text}

examples:
  - the battery is running low: {action: go, target: loading dock}
  - that pallet is falling apart: {action: wrap, load: pallet}
