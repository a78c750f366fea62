"""What an utterance may mean in a scene, and how probable each meaning is.

The grammar and the set operations propose, and the network ranks.
"""

from pento_nlu.interpretation.interpretation import Act, Interpretation, Status

__all__ = ["Act", "Interpretation", "Status"]
