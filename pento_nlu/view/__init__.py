"""What the stack is doing, for people to watch: as solids for rviz, at a terminal, or as lines."""
