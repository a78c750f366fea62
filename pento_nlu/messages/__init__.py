"""Between ROS messages and the library's own types.

`reading` imports no ROS and takes any object with a message's fields, such as a bag reader's.
`writing` makes the generated messages, and is the one place where numbers are cast for them.
"""
