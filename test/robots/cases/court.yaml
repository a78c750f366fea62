# Mobile ball machine and court helper at a tennis club.
language: en
name: [ace]
properties:
  color: [yellow, orange, green, white, red]
  type:
    net:
    basket: [hopper]
    bench:
    floodlight:
    sprinkler:
    scoreboard:
    bag:
    racket: [racquet]
    ball:
    cone:
    towel:
    bottle:
places:
  baseline: {pose: [20, 20, 0]}
  service_line: {pose: [20, 26, 0]}
  court_2: {pose: [40, 20, 0]}
  court_10: {pose: [120, 20, 0]}
  centre_court: {pose: [70, 60, 0], words: [center court]}
  shed: {pose: [20, 60, 0]}
  clubhouse: {pose: [40, 80, 0], words: [pavilion]}
  bar: {pose: [41, 81, 0], in: clubhouse}
actions:
  go:
    words: [(go|move) to]
    slots: {target: object}
  feed:
    words: [feed, fire, serve]
    slots:
      balls: number from 1 to 150
      stroke: [forehand, backhand, lob]
    optional: [stroke]
  pace:
    words: [set the (ball|) speed]
    slots:
      speed: number in kilometer per hour from 15 to 160
  aim:
    words: [aim, swivel]
    slots:
      side: [left, right]
      angle: number in degree from 0 to 60
    defaults: {angle: 10}
  shift:
    words: [move, shift]
    slots:
      direction: [forward, backward, left, right]
      distance: number in meter from 0 to 24
  string:
    words: [string, restring]
    slots:
      item: object
      tension: number in kilogram from 15 to 32
    defaults: {tension: 24}
  switch:
    words: [switch, turn]
    slots:
      device: object
      state: [on, off]
  dim:
    words: [dim]
    slots:
      device: object
      level:
        p13: [13 percent]
        p30: [30 percent]
        p75: [75 percent]
  fetch:
    like: bring
    slots: {item: description}
  reset:
    words: [reset, clear]
    slots: {device: object}
    confirm: true
  show:
    words: [display, announce]
    slots: {message: text}
examples:
  - the clay is too dry: {action: switch, device: sprinkler, state: on}
  - it is starting to rain: {action: go, target: shed}
