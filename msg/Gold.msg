# What an utterance was meant to say, for evaluation. It is published before the utterance's
# first word. No node that interprets reads it.

std_msgs/Header header  # When it was published.
string id               # The utterance's name, such as a corpus row's id. May be empty.
string text             # What was really said. May be empty.
Command command         # What was meant. Empty if nothing was to be done.
string speaker          # Who spoke. May be empty.
string dialogue         # The dialogue that it belongs to. May be empty.
