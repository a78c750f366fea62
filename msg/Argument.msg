# One decided slot of a command.

uint8 NAME=0         # `value` is an object's or a place's id, a listed value, "speaker" or "none".
uint8 NUMBER=1       # `number` holds it, in `unit`.
uint8 TEXT=2         # `value` is the words as heard.
uint8 DESCRIPTION=3  # `description` holds what was said of something that may be out of sight.

string slot                     # Such as "argument" or "option".
string value                    # The value as text: a number in digits, a description as JSON.
bool has_pose                   # True if `value`, or a description's `at`, has a known position.
geometry_msgs/PoseStamped pose  # That pose, with the header of the board it was seen on.
uint8 kind                      # One of the above.
float64 number                  # For NUMBER.
string unit                     # For NUMBER: the slot's, such as "meter". Empty if it has none.
Property[] description          # For DESCRIPTION: such as type, color, count, at and words.
