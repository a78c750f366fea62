# The words of the utterance so far and their readings, after one edit.

uint8 OPEN=0       # More words may come.
uint8 FINAL=1      # The words are committed.
uint8 WITHDRAWN=2  # The utterance is void: taken back, never closed, or partly lost.

WordHypothesis edit  # The edit that it answers.
uint64 utterance_id  # As in `edit`, unless that edit showed that an earlier utterance is void.
uint8 state          # OPEN, FINAL or WITHDRAWN.
string text          # The surviving words, as the recogniser wrote them. WITHDRAWN: the reason.
string logical_form  # The best reading, for people to read.
string readings      # Tokens, lemmas and all readings as JSON, for the nodes that follow.
string model         # The model that it was made with, as on the topic `model`.
