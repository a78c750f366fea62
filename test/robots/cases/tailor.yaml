# A helper in a tailor's alterations shop.
language: en
name: [bobbin]

properties:
  color: [black, blue, brown, grey, white]
  type:
    skirt:
    jacket: [blazer]
    dress: [gown]
    mannequin: [dummy]
    iron:
    offcut:
    button:
    zip: [zipper]
    spool: [reel]

places:
  cutting_table: {pose: [25.0, 4.0, 0.0]}
  fitting_room_1: {pose: [30.0, 12.0, 1.57]}
  fitting_room_2: {pose: [33.0, 12.0, 1.57]}
  counter: {pose: [22.0, 20.0, 3.14], words: [till, front desk]}
  stockroom: {pose: [40.0, 4.0, 0.0]}
  notions_drawer: {pose: [41.0, 5.0, 0.0], in: stockroom, words: [haberdashery drawer]}

actions:
  go:
    words: [(go|roll) to]
    slots: {target: object}
  shorten:
    words: [shorten, take up]
    slots:
      garment: object
      amount: number in centimeter from 0.5 to 25
  cut:
    words: [cut, measure out]
    slots:
      fabric: [linen, silk, tweed, denim]
      length: number in meter from 0.1 to 12
  steam:
    words: [steam, press]
    slots:
      garment: object
      duration: number in second from 5 to 300
    optional: [duration]
  heat:
    words: [heat, set]
    slots:
      device: object
      temperature: number in celsius from 80 to 220
    defaults: {temperature: 150}
  pace:
    words: [run]
    slots:
      device: object
      speed:
        p30: [30 percent]
        p75: [75 percent]
        p100: [100 percent]
  fetch:
    like: bring
    slots: {argument: description}
  discard:
    like: remove
    slots: {argument: object}
    confirm: true
  embroider:
    words: [embroider]
    slots: {lettering: text}

examples:
  - the dress is full of creases: {action: steam, garment: dress}
  - a customer is waiting: {action: go, target: counter}
