# Ein Küchenroboter in einer Großkantine.
language: de
name: [paul]

properties:
  color: [black, blue, red, yellow]
  type:
    soup: [Suppe]
    sauce: [Soße, Sauce]
    oven: [Backofen, Ofen]
    freezer: [Gefrierschrank]
    hood: [Dunstabzugshaube]
    dishwasher: [Spülmaschine]
    bowl: [Schüssel]
    plate: [Teller]
    ladle: [Suppenkelle, Kelle]
    trolley: [Servierwagen, Wagen]
    sink: [Becken]

places:
  ausgabe: {pose: [22.0, 1.0, 0.0], words: [Ausgabe, Theke]}
  tisch_4: {pose: [30.0, 15.0, 0.0]}
  tisch_14: {pose: [30.0, 35.0, 0.0]}
  vorratsraum: {pose: [40.0, 4.0, 0.0], words: [Vorratsraum, Speisekammer]}
  geschirrschrank: {pose: [41.0, 5.0, 0.0], in: vorratsraum, words: [Geschirrschrank]}

actions:
  go:
    words: [(fahren|gehen|kommen) zu]
    slots: {target: object}
  stir:
    words: [rühren, umrühren]
    slots:
      food: object
      duration: number in second from 5 to 1200
    optional: [duration]
  salt:
    words: [salzen]
    slots:
      food: object
      mass: number in gram from 1 to 200
    defaults: {mass: 10}
  heat:
    words: [vorheizen, heizen]
    slots:
      device: object
      temperature: number in celsius from 50 to 280
  cool:
    words: [kühlen]
    slots:
      device: object
      temperature: number in celsius from -30 to 8
  fill:
    words: [füllen]
    slots:
      vessel: object
      volume: number in liter from 0 to 20
  set:
    words: [stellen]
    slots:
      device: object
      level:
        p35: [auf 35 Prozent]
        p60: [auf 60 Prozent]
        p100: [auf 100 Prozent]
  off:
    words: [ausschalten, ausmachen]
    slots: {device: object}
  fetch:
    like: bring
    slots: {argument: description}
  dump:
    words: [wegschütten, entsorgen]
    slots: {food: object}
    confirm: true
  note:
    words: [notieren]
    slots: {entry: text}

examples:
  - die Suppe schmeckt fad: {action: salt, food: Suppe}
  - die Soße brennt an: {action: stir, food: Soße}
