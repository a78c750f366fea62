language: de
properties:
  type: {lamp: [Lampe], key: [Schlüssel]}
actions:
  get: {like: get, slots: {thing: object}}
  light: {words: [einschalten], slots: {thing: object}}
