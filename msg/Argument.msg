# One decided slot of a command.

string slot                     # Such as "argument" or "option".
string value                    # An object's id, a slot's value, or "none".
bool has_pose                   # True if `value` is an object whose position is known.
geometry_msgs/PoseStamped pose  # The object's pose, with the header of the board it was seen on.
