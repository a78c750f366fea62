# An action and what it applies to.

std_msgs/Header header  # When it was issued.
string action           # One of the domain's actions. Empty if it is not known yet.
Argument[] arguments    # The other slots, as far as they are known.
