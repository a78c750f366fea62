# A kitchen arm, whose actions have several numbers or objects.
language: en
name: [chef]
properties:
  color: [red, blue, steel]
  type: {pan: , pot: , bowl: , oven: , hob: , mixer: , milk: , water: , flour: , egg: , plate: , timer: , drawer: }
  name: [ada, ben]
places:
  pantry: {pose: [9, 0, 0]}
  table_1: {pose: [12, 5, 0]}
  table_11: {pose: [12, 9, 0]}
actions:
  bake:
    slots: {dish: object, temperature: number in celsius from 50 to 280, duration: number in minute from 1 to 240}
  mix:
    words: [mix, stir]
    slots: {bowl: object, speed: number from 1 to 10, duration: number in second from 1 to 600}
    defaults: {speed: 3}
    optional: [duration]
  pour:
    slots: {liquid: object, vessel: object after in, volume: number in milliliter from 1 to 2000}
    optional: [volume]
  jog:
    words: [jog, move, move the (arm|gripper)]
    slots: {direction: [up, down, left, right, forward, backward], distance: number in millimeter from 0.1 to 300}
  raise:
    words: [raise, lift]
    slots: {height: number in meter from 0 to 2}
  grip:
    words: [grip, squeeze]
    slots: {force: number in newton from 1 to 40}
  reach:
    words: [go to position]
    slots: {x: number in meter from -1 to 1, y: number in meter from -1 to 1}
  wait:
    slots: {duration: number in second from 0 to 3600}
  timer:
    words: [set (a|the) timer]
    slots: {duration: number in minute from 0 to 600}
  floor:
    words: [go to, take the lift to]
    slots: {floor: number from -2 to 30}
  volume:
    words: [set (the|your|) volume]
    slots: {level: number in percent from 0 to 100}
  serve:
    like: bring
    words: [serve]
    slots: {item: description, to: description}
  tell:
    slots: {person: description, message: text}
  display:
    words: [display, show]
    slots: {message: text}
  label:
    slots: {item: object, text: text}
  shutdown:
    words: [shut down, power off]
    confirm: true
  go: {words: [go to], slots: {target: object}}
