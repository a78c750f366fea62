# A dairy barn's feeding and cleaning robot.
language: en
name: [angus]
properties:
  color: [red, green, black, yellow]
  type: {gate: , trough: , fan: , tank: [milk tank], bucket: [pail], shovel: , halter: , bale: [hay bale], wheelbarrow: , brush: }
places:
  pen_1: {pose: [20, 0, 0]}
  pen_4: {pose: [20, 10, 0]}
  pen_14: {pose: [30, 10, 0]}
  pen_40: {pose: [40, 10, 0]}
  parlour: {pose: [0, 30, 0], words: [milking parlour]}
  shed: {pose: [20, 40, 0], words: [tool shed]}
  tack_rack: {pose: [21, 41, 0], in: shed}
actions:
  go: {words: [(go|drive|head) to], slots: {target: object}}
  feed:
    words: [feed, give]
    slots:
      pen: object
      amount: number in kilogram from 0.5 to 200
      fodder: [silage, barley, pellets]
    defaults: {fodder: silage}
  fill:
    words: [fill, top up]
    slots: {container: object, volume: number in liter from 1 to 300}
    optional: [volume]
  chill:
    words: [chill, cool]
    slots: {device: object, temperature: number in celsius from -5 to 12}
    defaults: {temperature: 4}
  ventilate:
    words: [run]
    slots: {fan: object, duration: number in minute from 1 to 180}
    optional: [duration]
  scrape:
    words: [scrape, clean]
    slots: {area: object, manner: {quick: [quickly], thorough: [thoroughly]}}
    optional: [manner]
  fetch:
    like: bring
    slots: {item: description}
  open:
    words: [open]
    slots: {gate: object}
    confirm: true
  log:
    words: [log, note]
    slots: {entry: text}
