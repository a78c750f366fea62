# A stagehand.
language: en
name: [puck]
properties:
  color: [red, black, white, purple]
  type:
    spotlight: [spot]
    curtain:
    backdrop:
    chair:
    table:
    candle:
    mask:
    cloak: [cape]
    sword:
    fog machine: [fogger]
    poster:
places:
  green_room: {pose: [25, 25, 0]}
  orchestra_pit: {pose: [5, 22, 1.57], words: [pit]}
  wardrobe: {pose: [35, 10, 0]}
  costume_rail: {pose: [36, 11, 0], in: wardrobe}
  dressing_room_5: {pose: [40, 30, 0]}
  dressing_room_15: {pose: [50, 30, 0]}
actions:
  go:
    words: [(go|walk) to]
    slots: {target: object}
  fade:
    words: [fade, dim]
    slots:
      light: object
      level: number in percent from 0 to 100
      duration: number in second from 0 to 300
    optional: [duration]
  raise:
    words: [raise, fly out]
    slots: {piece: object, distance: number in meter from 0 to 8}
  revolve:
    words: [revolve, rotate]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 360
    defaults: {angle: 180}
  fetch:
    like: bring
    slots: {argument: description}
  shred:
    words: [shred, tear up]
    slots: {argument: object}
    confirm: true
  announce:
    words: [announce, say]
    slots: {message: text}
  power:
    words: [switch, turn]
    slots: {device: object, state: [on, off]}
  tilt:
    words: [tilt]
    slots:
      light: object
      preset: {down15: [minus 15 degrees], up15: [15 degrees], up50: [50 degrees], up7.5: [7.5 degrees]}
examples:
  - there is too much smoke on stage: {action: power, device: fog machine, state: off}
