# One edit to the words of an utterance.

uint8 ADD=0       # Append a word.
uint8 REVOKE=1    # Take back the last word.
uint8 COMMIT=2    # All words stand, and the utterance is over.
uint8 WITHDRAW=3  # No word stands, and the utterance is over.

std_msgs/Header header  # When the recogniser reported it. An old COMMIT is not acted on.
uint8 kind              # ADD, REVOKE, COMMIT or WITHDRAW.
uint64 utterance_id     # Differs from that of the utterance before.
uint32 sequence         # Counts the utterance's edits from 0, so that a lost one is noticed.
uint32 word_id          # The `sequence` of the edit that added the word. COMMIT: the last word.

# ADD and REVOKE: the word, as the recogniser spells it. COMMIT: all words, joined by single
# spaces. WITHDRAW: the reason.
string text

float64 start -1.0      # When the word began, in seconds on the recogniser's clock. -1: unknown.
float64 end -1.0        # When it ended, likewise.
float32 confidence 1.0  # The recogniser's, from 0 to 1.
string speaker          # Who said it, if the recogniser tells speakers apart.
