# What the dialogue node decided, and what came of it. A record: robots do not act on it.

uint8 PREPARE=0    # Something reversible begins.
uint8 CANCEL=1     # The preparation is withdrawn.
uint8 EXECUTE=2    # A command is sent to the robot.
uint8 SUCCEEDED=3  # The robot has carried it out.
uint8 FAILED=4     # It was refused, failed, was halted or timed out.
uint8 STOP=5       # Everything halts.
uint8 ASK=6        # A clarifying question.
uint8 SAY=7        # A reply.
uint8 IGNORE=8     # An utterance was not acted on.

std_msgs/Header header  # When it happened.
uint8 kind              # One of the above.
WordHypothesis edit     # The last edit heard before it; for SUCCEEDED and FAILED, before EXECUTE.
Command command         # For PREPARE, EXECUTE, SUCCEEDED and FAILED.
string text             # What is said (ASK, SAY), or the reason (FAILED, IGNORE).
string[] candidates     # For ASK: the object ids or slot values that are offered.
string answer           # For SAY, after a question: "yes", "no" or a count.
