# A flat whose actions are taught by examples.
language: en
name: [robin]
properties:
  type: [lamp, heater, mug]
places:
  kitchen: {pose: [1.0, 2.0, 0.0]}
  study: {pose: [4.0, 2.0, 0.0]}
actions:
  coffee: {}
  vacuum: {}
  cancel_alarm: {}
  blinds:
    slots: {position: [open, shut]}
  dim:
    slots: {device: object, level: number in percent from 0 to 100}
    optional: [level]
  go:
    words: [go to]
    slots: {target: object}
  take:
    like: get
    slots: {argument: description}
  note:
    slots: {message: text}
examples:
  - make me a coffee: {action: coffee}
  - i would like an espresso: {action: coffee}
  - start the coffee machine: {action: coffee}
  - brew a pot: {action: coffee}
  - clean the floor: {action: vacuum}
  - hoover the carpet: {action: vacuum}
  - the floor is dirty: {action: vacuum}
  - start the vacuum cleaner: {action: vacuum}
  - cancel my alarm: {action: cancel_alarm}
  - don't wake me tomorrow: {action: cancel_alarm}
  - delete the alarm for seven: {action: cancel_alarm}
  - turn off the alarm: {action: cancel_alarm}
  - let the sun in: {action: blinds, position: open}
  - raise the blinds: {action: blinds, position: open}
  - open the curtains: {action: blinds, position: open}
  - lower the blinds: {action: blinds, position: shut}
  - close the curtains: {action: blinds, position: shut}
  - it is too bright in here: {action: dim, device: lamp}
  - less light please: {action: dim, device: lamp}
  - turn the lamp down to ten percent: {action: dim, device: lamp, level: 10}
  - you are wanted in the kitchen: {action: go, target: kitchen}
  - you are needed in the study: {action: go, target: study}
  - jot down buy milk for me: {action: note, message: buy milk}
  - jot down call the plumber for me: {action: note, message: call the plumber}
  - take a break: {}
