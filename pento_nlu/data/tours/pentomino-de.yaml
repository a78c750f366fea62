# What `pento-nlu demo` says on the simulated board. `meant: {}` asks for no command.
- shows: The piece is picked long before the sentence ends
  say: lege das rote Kreuz in die Mitte des Zielfelds
  meant: {action: put, argument: p6, option: bottom.1-1}
- shows: Two pieces are green, until a relation tells them apart
  say: drehe das grüne Teil über der orangen Treppe im Uhrzeigersinn
  meant: {action: rotate, argument: p3, option: cw}
- shows: The speaker corrects a slip, and the robot follows
  say: spiegle den blauen Balken äh nein das gelbe Z horizontal
  meant: {action: mirror, argument: p1, option: hor}
- shows: A negation rules a piece out
  say: nimm das L das nicht grün ist
  meant: {action: take, argument: p7, option: none}
- shows: A negated command is not carried out
  say: lösche das rote Kreuz nicht
  meant: {}
- shows: When two pieces fit, the robot asks
  say: lösche das blaue Teil
- shows: The answer completes the command
  say: den Balken
- shows: Questions are answered from the board
  say: wie viele grüne Teile gibt es
  meant: {}
