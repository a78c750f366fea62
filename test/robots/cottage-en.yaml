language: en
properties:
  type: {lamp: [light], fan: , box: , mug: , key: , apple: }
actions:
  get: {like: get, slots: {thing: object}}
  go: {words: [go to], slots: {thing: object}}
  switch: {words: [turn], slots: {thing: object, state: [on, off]}}
  set: {words: [set], slots: {thing: object, speed: {slow: [1 percent], fast: [5 percent]}}}
