# What `pento-nlu demo` says to a mobile robot. `meant: {}` asks for no command.
- scene:
    width: 8
    height: 6
    robot: {x: 4, y: 5, heading: 0}
    objects:
      - {id: r1, x: 1.0, y: 1.0, properties: {type: door}}
      - {id: r2, x: 6.5, y: 2.0, properties: {color: orange, type: cone}}
  shows: A distance is converted to meters
  say: move forward ten feet
  meant: {action: drive, direction: forward, distance: 3.048}
- shows: An angle that is left out is a quarter turn
  say: could you turn left
  meant: {action: turn, side: left, angle: 90}
- shows: The speaker corrects a slip, and the robot follows
  say: face north uh no east
  meant: {action: face, heading: east}
- shows: What the robot sees is a place to go
  say: go to the cone
  meant: {action: go, target: r2}
- shows: A number out of range is refused
  say: turn right five hundred degrees
  meant: {}
- shows: When the distance is missing, the robot asks
  say: move backward
- shows: The answer completes the command
  say: half a meter
