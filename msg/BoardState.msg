# The scene: everything that the robot sees at one time.

std_msgs/Header header     # When it was seen, and the frame of all poses in this message.
SceneObject[] objects      # In any order.
string selected            # The id of the object that was acted on last, or empty.
string highlighted         # The id of the object that the robot looks or points at, or empty.

# The far left corner of the scene as the speaker sees it, with x pointing the way that the
# speaker looks and z up (REP 103). The default suits a speaker who looks along the frame's x.
geometry_msgs/Pose origin

float64 resolution         # Metres in one unit of the scene, such as a grid cell. 0 means 1.
float64 width              # Units from the origin to the speaker's right. 0 if unbounded.
float64 height             # Units from the origin toward the speaker. 0 if unbounded.

# True for a sensor's view, which expires after the dialogue node's `max_board_age`. So does
# every board from a volatile publisher. Other boards are latched: they hold until replaced.
bool live

bool has_robot            # True if the robot's pose is known.
geometry_msgs/Pose robot  # The robot's own, facing along its x. "Nearest" and "behind you" use it.
