# One property of an object: a word, several words, a distribution over words, or a number.

string name              # The domain's own name for it, such as "color".
string[] values          # Its values, such as "red". Empty if the property is a number.
float32[] probabilities  # One for each value. Empty if every value holds for certain.
float64 number           # The value, if `values` is empty.
