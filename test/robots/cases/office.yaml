# An office robot whose objects have awkward names, and whose levels are listed.
language: en
properties:
  color: [black, white, red]
  type: {printer: , screen: [monitor], blind: , desk: , cooler: , box: , tape: , tape measure: , café table: , mouse: }
actions:
  get: {like: get, slots: {argument: object}}
  go: {words: [(go|drive) to], slots: {argument: object}}
  switch: {words: [switch, turn], slots: {argument: object, state: [on, off]}}
  lower:
    slots:
      argument: object
      level: {p15: [15 percent], p50: [50 percent], p55: [fifty five percent], p100: [100 percent]}
  set:
    slots:
      argument: object
      temperature: {m4: [minus 4 degrees], p4: [4 degrees], p4.5: [4.5 degrees], p21: [21 degrees], m12: [-12 degrees]}
