extends: home-en
name: [hazel]
properties:
  name: [ada, ben]
  type: [apple, towel, juice]
places:
  kitchen: {pose: [4.0, 0.0, 0.0]}
  sink: {pose: [5.0, 1.0, 0.0], in: kitchen}
  living_room: {pose: [-8.0, 0.0, 0.0]}
  shelf: {pose: [-9.0, 1.0, 0.0], in: living_room}
