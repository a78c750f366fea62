# What is believed of one slot.

string name              # Such as "action" or "argument".
string value             # An object's id or a slot's value. Empty while it is unknown.
string best              # The most probable value even so. Empty if the utterance has no such slot.
float64 probability      # Of the most probable value.
string[] values          # Every value that the slot can take.
float32[] probabilities  # One for each of `values`.
