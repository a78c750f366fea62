# A robot that fetches and carries things on a desk.
language: en

properties:
  size:
    small: [little, tiny]
    large: [big, huge]
  color: [black, blue, green, red, white, yellow]
  type:
    apple:
    book: [novel, textbook]
    bottle: [water bottle, flask]
    bowl: [dish]
    box: [carton, crate]
    keyboard:
    laptop: [computer, notebook]
    mug: [cup, coffee mug, coffee cup]
    pen: [pencil, marker]
    phone: [cell phone, mobile, smartphone]
    plate:
    tray:

actions:
  get:
    like: get
    words: [pick up]
    slots: {argument: object}
  bring:
    like: bring
    slots: {argument: object}
  put:
    like: put
    slots: {argument: object, option: place}
  discard:
    like: remove
    words: [throw away]
    slots: {argument: object}
  point:
    words: [point at, point to, show]
    slots: {argument: object}
  serve:
    slots: {argument: object, surface: object after on}
    script:
      - {action: put, argument: argument, option: on, landmark: surface}
      - {action: bring, argument: surface}
