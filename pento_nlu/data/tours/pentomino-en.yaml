# What `pento-nlu demo` says on the simulated board. `meant: {}` asks for no command.
- shows: The piece is picked long before the sentence ends
  say: put the red cross in the middle of the bottom grid
  meant: {action: put, argument: p6, option: bottom.1-1}
- shows: Two pieces are green, until a relation tells them apart
  say: rotate the green piece above the orange stairs clockwise
  meant: {action: rotate, argument: p3, option: cw}
- shows: The speaker corrects a slip, and the robot follows
  say: flip the blue bar uh no the yellow Z horizontally
  meant: {action: mirror, argument: p1, option: hor}
- shows: A negation rules a piece out
  say: take the L that is not green
  meant: {action: take, argument: p7, option: none}
- shows: A negated command is not carried out
  say: don't delete the red cross
  meant: {}
- shows: When two pieces fit, the robot asks
  say: delete the blue piece
- shows: The answer completes the command
  say: the bar
- shows: Questions are answered from the board
  say: how many green pieces are there
  meant: {}
