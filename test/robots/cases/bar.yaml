# A robot behind a hotel's bar.
language: en
name: [sam]
properties:
  name: [anna, omar, mr lee]
  size: [small, large]
  type:
    glass:
    jug: [pitcher]
    napkin:
    menu:
    person: [guest]
places:
  table_1: {pose: [1, 1, 0]}
  table_4: {pose: [4, 1, 0]}
  table_14: {pose: [4, 9, 0]}
  room_101: {pose: [20, 1, 0]}
  room_110: {pose: [30, 1, 0]}
  terrace: {pose: [0, 12, 0]}
actions:
  pour:
    words: [pour, add]
    slots:
      volume: number in milliliter from 5 to 1000
      drink: [water, gin, tonic, orange juice]
      vessel: object after to or in
  brew:
    words: [make, brew]
    slots:
      coffee: [espresso, latte, flat white]
      sugars: number from 0 to 5
      milk: {oat: [oat milk], whole: [whole milk], soy: [soy milk]}
    optional: [milk]
    defaults: {sugars: 0}
  deliver:
    like: bring
    slots: {item: description, destination: description after to}
  chill:
    words: [chill, cool]
    slots: {item: object, temperature: number in celsius from -5 to 15}
    defaults: {temperature: 4}
  shake:
    slots: {item: object, duration: number in second from 1 to 60}
    optional: [duration]
  music:
    words: [set the volume, set the music]
    slots: {level: number in percent from 0 to 100}
  tell:
    slots: {listener: description of person, message: text}
  charge:
    words: [charge, bill]
    slots: {account: object, amount: number from 1 to 500}
    confirm: true
