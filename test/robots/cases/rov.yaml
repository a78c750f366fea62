# A tethered underwater robot for harbour inspection.
language: en
name: [squid]

properties:
  color: [black, orange, white, yellow]
  type:
    buoy:
    piling: [pile]
    hull:
    propeller: [prop]
    rope: [line]
    anchor:
    shackle:
    marker:
    camera:
    floodlight: [light]

places:
  slipway: {pose: [60.0, 0.0, 0.0], words: [boat ramp]}
  breakwater: {pose: [300.0, 120.0, 0.0], words: [sea wall]}
  berth_9: {pose: [120.0, 40.0, 1.57]}
  berth_19: {pose: [220.0, 40.0, 1.57]}
  tool_basket: {pose: [121.0, 42.0, 0.0], in: berth_9, words: [gear cage]}

actions:
  go:
    words: [(go|proceed) to]
    slots: {target: object}
  dive:
    words: [dive, descend]
    slots:
      depth: number in meter from 0 to 60
  thrust:
    words: [move, thrust]
    slots:
      direction:
        ahead: [ahead, forward]
        astern: [astern, back, backward]
      distance: number in meter from 0 to 40
    defaults: {direction: ahead}
  yaw:
    words: [turn, yaw]
    slots:
      side:
        port: [port, to port, left]
        starboard: [starboard, to starboard, right]
      angle: number in degree from 0 to 360
    defaults: {angle: 30}
  film:
    words: [film, video]
    slots:
      subject: object
      duration: number in second from 1 to 1800
    optional: [duration]
  tilt:
    words: [tilt]
    slots:
      device: object
      pitch:
        floor: [minus 60 degrees]
        low: [minus 15 degrees]
        high: [15 degrees]
        surface: [60 degrees]
  dim:
    words: [dim, set]
    slots:
      device: object
      brightness:
        faint: [5 percent]
        half: [50 percent]
        strong: [85 percent]
  fetch:
    like: bring
    slots: {argument: description}
  cut:
    words: [cut, sever]
    slots: {target: object}
    confirm: true
  caption:
    words: [caption, annotate]
    slots: {note: text}

examples:
  - the propeller looks damaged: {action: film, subject: propeller}
  - we are finished for today: {action: go, target: slipway}
