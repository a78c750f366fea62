# What the words so far mean on the current board. It is a belief, never an order to move.

uint8 WORD=0   # It follows an edit of the words.
uint8 BOARD=1  # It follows a change of the board or the context in an open utterance.

std_msgs/Header header               # When this frame was made.
uint8 cause                          # WORD or BOARD.
Slot[] slots                         # Empty if the utterance was withdrawn.
Analysis analysis                    # The words that it answers; `analysis.edit` is the last edit.
builtin_interfaces/Time board_stamp  # The stamp of the board that it answers. Zero without one.
