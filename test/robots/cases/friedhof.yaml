# Ein Helfer der Friedhofsverwaltung.
language: de
name: [Petrus]

properties:
  color: [green, red, white, yellow]
  type:
    grave: [Grab]
    stone: [Grabstein, Stein]
    wreath: [Kranz]
    bench: [Bank]
    lantern: [Laterne]
    cooler: [Kühlung]
    candle: [Kerze]
    vase: [Vase]
    rose: [Rose]

places:
  feld_3: {pose: [40.0, 5.0, 0.0]}
  feld_30: {pose: [80.0, 5.0, 0.0]}
  haupttor: {pose: [40.0, 50.0, 1.57], words: [Eingang]}
  brunnen: {pose: [60.0, 30.0, 0.0], words: [Wasserstelle]}
  kapelle: {pose: [80.0, 50.0, 3.14], words: [Trauerhalle]}
  wandschrank: {pose: [81.0, 51.0, 3.14], in: kapelle, words: [Schrank]}

actions:
  go:
    words: [(fahren|gehen) (zu|zum|zur)]
    slots: {target: object}
  roll:
    words: [rollen, fahren]
    slots:
      direction:
        forward: [vorwärts, geradeaus]
        backward: [rückwärts, zurück]
      distance: number in meter from 0 to 50
    defaults: {direction: forward}
  water:
    words: [gießen, wässern]
    slots:
      target: object
      volume: number in liter from 0.5 to 40
    defaults: {volume: 10}
  dig:
    words: [ausheben, graben]
    slots:
      depth: number in meter from 0.2 to 2.5
  scrub:
    words: [reinigen, abbürsten]
    slots:
      target: object
      duration: number in minute from 0.5 to 45
    optional: [duration]
  cool:
    words: [stellen]
    slots:
      device: object
      temperature: number in celsius from -10 to 12
  dim:
    words: [dimmen]
    slots:
      device: object
      level:
        p15: [auf 15 Prozent]
        p50: [auf 50 Prozent]
        p65: [auf 65 Prozent]
  fetch:
    like: bring
    slots: {argument: description}
  discard:
    words: [entsorgen, wegwerfen]
    slots: {argument: object}
    confirm: true
  engrave:
    words: [gravieren, schreiben]
    slots: {inscription: text}

examples:
  - die Erde ist ausgetrocknet: {action: water, target: grave}
  - der Grabstein ist voller Moos: {action: scrub, target: Grabstein}
