# A field assistant on an archaeological excavation.
language: en
name: [indy]

properties:
  color: [black, blue, red, yellow]
  type:
    skull:
    mosaic:
    urn: [pot]
    marker: [peg]
    bucket: [pail]
    freezer:
    trowel:
    sieve: [riddle]
    sample bag: [finds bag]

places:
  trench_3: {pose: [30.0, 5.0, 0.0]}
  trench_13: {pose: [45.0, 5.0, 0.0]}
  trench_30: {pose: [60.0, 5.0, 0.0]}
  spoil_heap: {pose: [30.0, 30.0, 1.57]}
  finds_tent: {pose: [50.0, 40.0, 3.14], words: [marquee]}
  tool_chest: {pose: [51.0, 41.0, 3.14], in: finds_tent, words: [tool trunk]}

actions:
  go:
    words: [(go|walk) to]
    slots: {target: object}
  dig:
    words: [dig, excavate, dig down]
    slots:
      depth: number in centimeter from 1 to 60
  step:
    words: [step, shift]
    slots:
      direction: [forward, backward, left, right]
      distance: number in meter from 0 to 8
    defaults: {distance: 0.5}
  brush:
    words: [brush, dust off]
    slots:
      find: object
      duration: number in minute from 0.25 to 30
    optional: [duration]
  sample:
    words: [collect, bag up]
    slots:
      material: [soil, charcoal, sand, clay]
      mass: number in gram from 5 to 3000
  freeze:
    words: [set]
    slots:
      device: object
      temperature:
        minus20: [minus 20 degrees]
        minus4: [minus 4 degrees]
        plus4: [4 degrees]
        plus20: [20 degrees]
  scan:
    words: [scan]
    slots:
      find: object
      overlap: number in percent from 10 to 90
    optional: [overlap]
  fetch:
    like: bring
    slots: {argument: description}
  empty:
    words: [empty, tip out]
    slots: {argument: object}
    confirm: true
  record:
    words: [record, write down]
    slots: {note: text}

examples:
  - i cannot make out the mosaic: {action: brush, find: mosaic}
  - it is starting to rain: {action: go, target: finds tent}
