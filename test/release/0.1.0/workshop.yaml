# A workshop helper on a mobile base, with one gripper.
language: en

properties:
  color: [black, blue, green, gray, red, yellow]
  material:
    metal: [steel]
    wooden: [wood]
  type:
    hammer: [mallet]
    screwdriver:
    wrench: [spanner]
    drill:
    battery:
    board: [plank]
    toolbox: [tool box]
    workbench: [bench]
    shelf: [rack]
    lamp: [light]
    fan: [ventilator]

actions:
  dock:                        # no object at all
    words: [(go|) (dock|recharge), go home]
  go:
    words: [(go|drive|come|move) (over|) to, approach]
    slots: {target: object}
  get:
    like: get
    slots: {argument: object}
    requires: {robot.holding: none, argument.fixed: not true}
    refusal: That is bolted down, or my gripper is full.
    effects: {robot.holding: argument}
  put:
    like: put
    slots: {argument: object, option: place}
    requires: {argument.fixed: not true}
    effects: {robot.holding: none}
  attach:                      # two objects
    words: [attach, fasten, screw]
    slots: {argument: object, base: object after to or on}
  switch:
    words: [switch, turn]
    slots:
      device: object
      state: [on, off]
    undo: opposite
  set:
    words: [set]
    slots:
      device: object
      level:
        low: [low, minimum, level one]
        medium: [medium, half, level two]
        high: [high, maximum, full, level three]
  stow:                        # sent to the robot as three commands
    words: [stow, store]
    slots: {argument: object, container: object after in}
    script:
      - {action: get, argument: argument}
      - {action: go, target: container}
      - {action: put, argument: argument, option: in, landmark: container}
