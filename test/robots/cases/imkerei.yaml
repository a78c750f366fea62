# Ein Gehilfe in der Imkerei.
language: de
name: [Maja]

properties:
  color: [blue, green, white, yellow]
  type:
    hive: [Beute, Bienenstock]
    comb: [Wabe]
    extractor: [Schleuder, Honigschleuder]
    cabinet: [Klimaschrank]
    bucket: [Eimer]
    jar: [Glas, Gläser]
    lid: [Deckel]
    glove: [Handschuh]

places:
  stand_1: {pose: [30.0, 5.0, 0.0]}
  stand_11: {pose: [60.0, 5.0, 0.0]}
  obstwiese: {pose: [30.0, 40.0, 1.57], words: [Wiese]}
  hofladen: {pose: [60.0, 40.0, 0.0], words: [Laden]}
  schuppen: {pose: [80.0, 20.0, 3.14]}
  vorratsregal: {pose: [81.0, 21.0, 3.14], in: schuppen, words: [Regal]}

actions:
  go:
    words: [(fahren|gehen|kommen) (zu|zum|zur)]
    slots: {target: object}
  feed:
    words: [füttern, auffüttern]
    slots:
      colony: object
      volume: number in liter from 0.2 to 15
  smoke:
    words: [einräuchern, räuchern]
    slots:
      colony: object
      duration: number in second from 2 to 180
    optional: [duration]
  lift:
    words: [anheben, heben]
    slots:
      load: object
      distance: number in centimeter from 1 to 120
    defaults: {distance: 20}
  bottle:
    words: [abfüllen]
    slots:
      sort:
        rape: [Rapshonig]
        forest: [Waldhonig]
        lime: [Lindenhonig]
      mass: number in gram from 30 to 5000
  temper:
    words: [stellen, einstellen]
    slots:
      device: object
      temperature: number in celsius from -20 to 40
  run:
    words: [starten]
    slots:
      device: object
      speed:
        p20: [(mit|auf) 20 Prozent]
        p45: [(mit|auf) 45 Prozent]
        p90: [(mit|auf) 90 Prozent]
    optional: [speed]
  fetch:
    like: bring
    slots: {argument: description}
  melt:
    words: [einschmelzen]
    slots: {argument: object}
    confirm: true
  note:
    words: [notieren, vermerken]
    slots: {entry: text}

examples:
  - die Bienen sind unruhig: {action: smoke, colony: Beute}
  - da wartet Kundschaft: {action: go, target: Hofladen}
