# A floor assistant in a gym.
language: en
name: [rocky]
properties:
  color: [black, blue, red, green]
  type:
    treadmill:
    barbell: [bar]
    bench:
    rower: [rowing machine]
    sauna:
    fan:
    mat:
    towel:
    kettlebell:
    bottle:
places:
  reception: {pose: [25, 0, 0], words: [front desk]}
  locker_room: {pose: [30, 20, 0], words: [changing room]}
  supply_shelf: {pose: [31, 21, 0], in: locker_room}
  studio_1: {pose: [10, 30, 0]}
  studio_11: {pose: [20, 40, 0]}
actions:
  go:
    words: [(go|come) to]
    slots: {target: object}
  load:
    words: [load]
    slots: {equipment: object, weight: number in kilogram from 5 to 250}
  heat:
    words: [heat, heat up]
    slots: {room: object, temperature: number in celsius from 40 to 100}
    defaults: {temperature: 80}
  timer:
    words: [time, count down]
    slots: {duration: number in second from 5 to 3600}
  start:
    words: [start]
    slots: {machine: object, speed: number in kilometer per hour from 1 to 20}
    optional: [speed]
  clean:
    words: [clean, wipe down]
    slots: {argument: object}
  fetch:
    like: bring
    slots: {argument: description}
  reset:
    words: [reset]
    slots: {machine: object}
    confirm: true
  shout:
    words: [shout, say]
    slots: {message: text}
  incline:
    words: [incline]
    slots:
      machine: object
      grade: {down3: [minus 3 percent], up3: [3 percent], up12: [12 percent], up1.5: [1.5 percent]}
examples:
  - the rower is all sweaty: {action: clean, argument: rower}
