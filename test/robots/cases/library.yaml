# A shelving robot in a public library.
language: en
name: [dewey]

properties:
  color: [black, green, grey, red]
  type:
    book: [volume]
    atlas:
    magazine: [journal]
    folder:
    trolley:
    desk:
    blind: [shade]
    lamp:
    freezer:
    poster:

places:
  front_desk: {pose: [20.0, 1.0, 0.0], words: [reception]}
  reading_room: {pose: [30.0, 15.0, 0.0]}
  stack_5: {pose: [40.0, 20.0, 1.57]}
  stack_15: {pose: [40.0, 45.0, 1.57]}
  archive: {pose: [60.0, 5.0, 0.0]}
  map_cabinet: {pose: [61.0, 6.0, 0.0], in: archive, words: [plan chest]}

actions:
  go:
    words: [(go|roll) to]
    slots: {target: object}
  copy:
    words: [photocopy, copy]
    slots:
      item: object
      zoom: number in percent from 25 to 400
    defaults: {zoom: 100}
  print:
    words: [print]
    slots:
      copies: number from 1 to 200
  lower:
    words: [lower, pull down]
    slots:
      blind: object
      distance: number in centimeter from 1 to 250
    optional: [distance]
  dust:
    words: [dust]
    slots:
      target: object
      duration: number in second from 5 to 900
    optional: [duration]
  dim:
    words: [dim]
    slots:
      device: object
      level:
        evening: [10 percent]
        reading: [45 percent]
        bright: [80 percent]
  set:    # wet or infested books are frozen
    words: [set]
    slots:
      device: object
      temperature: number in celsius from -40 to 5
  fetch:
    like: bring
    slots: {argument: description}
  shred:
    words: [shred, pulp]
    slots: {item: object}
    confirm: true
  display:
    words: [display]
    slots: {message: text}

examples:
  - the sun is in my eyes: {action: lower, blind: blind}
  - somebody is waiting to be served: {action: go, target: front desk}
