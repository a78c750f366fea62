# What `pento-nlu demo` says at a desk. `meant: {}` asks for no command.
- scene:
    width: 6
    height: 4
    objects:
      - {id: d1, x: 0.5, y: 1.0, properties: {size: small, color: blue, type: mug}}
      - {id: d2, x: 1.5, y: 1.0, properties: {size: large, color: black, type: laptop}}
      - {id: d3, x: 5.0, y: 0.5, properties: {size: large, color: green, type: book}}
      - {id: d4, x: 5.0, y: 3.0, properties: {size: small, color: red, type: mug}}
      - {id: d5, x: 3.0, y: 3.0, properties: {size: small, color: yellow, type: pen}}
      - {id: d6, x: 1.0, y: 3.5, properties: {size: large, color: white, type: book}}
  shows: The object is picked long before the sentence ends
  say: put the red mug next to the laptop
  meant: {action: put, argument: d4, option: next_to, landmark: d2}
- shows: There are two mugs, until a relation tells them apart
  say: point at the mug to the left of the laptop
  meant: {action: point, argument: d1, option: none}
- shows: The speaker corrects a slip, and the robot follows
  say: bring me the green book uh no the pen
  meant: {action: bring, argument: d5, option: none}
- shows: A negated command is not carried out
  say: don't throw away the laptop
  meant: {}
- shows: When two objects fit, the robot asks
  say: pick up the book
- shows: The answer completes the command
  say: the white one
