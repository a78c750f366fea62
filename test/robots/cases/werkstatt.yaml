# A German workshop robot, with every kind of slot.
language: de
name: [otto]
properties:
  color: [red, blue, black]
  type: {door: [Tür], lamp: [Lampe], oven: [Ofen], hammer: [Hammer], screw: [Schraube], box: [Kiste], tray: [Tablett],
    fan: [Lüfter], toolbox: [Werkzeugkasten]}
places:
  lager: {pose: [20, 0, 0]}
  regal_4: {pose: [21, 1, 0], in: lager}
  halle_2: {pose: [30, 10, 0]}
  halle_21: {pose: [30, 30, 0]}
  kueche: {pose: [40, -10, 0]}
  ladestation: {pose: [50, 0, 0], words: [Dock]}
actions:
  go: {words: [fahren zu, gehen zu], slots: {target: object}}
  drive:
    words: [fahren, rollen]
    slots:
      direction: {forward: [vorwärts, nach vorne, geradeaus, vor], backward: [rückwärts, zurück, nach hinten]}
      distance: number in meter from 0 to 20
    defaults: {direction: forward}
  turn:
    words: [drehen]
    slots: {side: {left: [links, nach links], right: [rechts, nach rechts]}, angle: number in degree from 0 to 360}
    defaults: {angle: 90}
  heat:
    words: [stellen]
    slots: {device: object, temperature: number in celsius from -20 to 1200}
  dim:
    words: [dimmen]
    slots: {device: object, level: number in percent from 0 to 100}
    optional: [level]
  pause:
    words: [pausieren]
    slots: {duration: number in second from 0 to 7200}
  fetch: {like: bring, slots: {item: description}}
  scrap: {like: remove, slots: {item: object}, confirm: true}
  say: {words: [sagen], slots: {message: text}}
