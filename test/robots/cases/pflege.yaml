# A German care robot, whose values have no words but the language's own.
language: de
name: [paula]
properties:
  color: [white, blue, green]
  name: [anna, jonas]
  type: {towel: [Handtuch, Handtücher], glass: [Glas, Gläser], blanket: [Decke], blind: [Rollladen, Jalousie], bed: [Bett],
    heater: [Heizung], window: [Fenster], plant: [Pflanze]}
places:
  zimmer_3: {pose: [20, 0, 0]}
  zimmer_13: {pose: [20, 12, 0]}
  zimmer_103: {pose: [20, 24, 0]}
  waeschekammer: {pose: [40, 0, 0], words: [Wäschekammer]}
  aufenthaltsraum: {pose: [40, 20, 0]}
actions:
  go: {words: [fahren zu, gehen zu, kommen zu], slots: {target: object}}
  drive:
    words: [fahren, bewegen]
    slots: {direction: [forward, backward], distance: number in meter from 0 to 10}
    defaults: {direction: forward}
  turn:
    words: [drehen]
    slots: {side: [left, right], angle: number in degree from 0 to 360}
    defaults: {angle: 90}
    needless: {side: {angle: [180, 360]}}
  heat: {words: [einstellen, stellen], slots: {device: object, temperature: number in celsius from 5 to 28}}
  open:
    words: [öffnen, aufmachen]
    slots: {device: object, share: number in percent from 0 to 100}
    optional: [share]
  water: {words: [gießen], slots: {plant: object, volume: number in milliliter from 0 to 1000}}
  wait: {words: [warten], slots: {duration: number in minute from 0 to 120}}
  fetch: {like: bring, slots: {item: description, recipient: description}, defaults: {recipient: speaker}}
  note: {words: [notieren, aufschreiben], slots: {entry: text}}
  alarm: {words: [alarmieren], confirm: true}
