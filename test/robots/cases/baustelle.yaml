# Ein Helfer auf einer Baustelle.
language: de
name: [bruno]
properties:
  color: {red: [rot], blue: [blau], yellow: [gelb]}
  type:
    bucket: [Eimer, Kübel]
    pallet: [Palette, Paletten]
    ladder: [Leiter, Leitern]
    helmet: [Helm, Helme]
    brick: [Ziegel, Ziegelstein]
    shovel: [Schaufel, Schaufeln]
    floodlight: [Strahler, Scheinwerfer]
    mixer: [Betonmischer, Mischer]
    barrow: [Schubkarre]
places:
  haus_2: {pose: [20, 0, 0]}
  haus_12: {pose: [30, 0, 0]}
  haus_21: {pose: [40, 0, 0]}
  lager: {pose: [0, 30, 0], words: [Materiallager]}
  bauwagen: {pose: [20, 30, 0]}
  einfahrt: {pose: [40, 30, 0], words: [Haupttor]}
actions:
  go: {words: [fahren zu, gehen zu], slots: {target: object}}
  roll:
    words: [fahren, rollen]
    slots:
      direction: {forward: [vorwärts, vor, nach vorne], backward: [rückwärts, zurück]}
      distance: number in meter from 0.1 to 25
    defaults: {direction: forward}
  turn:
    words: [drehen]
    slots:
      side: {left: [links], right: [rechts]}
      angle: number in degree from 1 to 360
    defaults: {angle: 90}
  mix:
    words: [mischen]
    slots:
      material: {mortar: [Mörtel], concrete: [Beton], screed: [Estrich]}
      amount: number in kilogram from 0.5 to 500
  dim:
    words: [dimmen]
    slots: {device: object, level: number in percent from 0 to 100}
    optional: [level]
  heat:
    words: [heizen]
    slots: {room: object, temperature: number in celsius from 5 to 25}
    defaults: {temperature: 18}
  wait:
    words: [warten]
    slots: {duration: number in minute from 0.5 to 120}
  fetch:
    like: bring
    words: [bringen, holen]
    slots: {item: description}
  dispose:
    words: [entsorgen]
    slots: {item: object}
    confirm: true
  say:
    words: [sagen, melden]
    slots: {message: text}
