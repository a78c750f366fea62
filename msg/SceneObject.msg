# One thing that can be talked about.

string id                # Unique on the board, and the same on later boards. Never "none".
geometry_msgs/Pose pose  # In the board's header.frame_id. Commands carry it unchanged.
bool pose_unknown        # True if the object has no position; `pose` is then ignored.
Property[] properties    # A property that is left out is unknown, not false.
