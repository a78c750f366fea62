# What `pento-nlu demo` says to a service robot. `meant: {}` asks for no command.
- scene:
    width: 6
    height: 4
    objects:
      - {id: h1, x: 1.0, y: 1.0, properties: {type: person, pose: sitting}}
      - {id: h2, x: 5.0, y: 1.5, properties: {type: person, gesture: waving}}
      - {id: h3, x: 3.0, y: 3.0, properties: {color: blue, type: jacket}}
  shows: What the robot sees is named by its id
  say: bring me the blue jacket
  meant: {action: bring, argument: h3, recipient: speaker}
- shows: What it does not see is described
  say: please find two white shirts
  meant: {action: find, target: {type: shirt, color: white, count: 2}}
- shows: People are told apart by what they do
  say: follow the person who is waving
  meant: {action: follow, target: h2}
- shows: A negated command is not carried out
  say: don't pick up the jacket
  meant: {}
