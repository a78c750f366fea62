"""Act, ask or ignore: from understood words to commands and speech."""

from pento_nlu.dialogue.dialogue import Dialogue
from pento_nlu.dialogue.settings import DialogueSettings

__all__ = ["Dialogue", "DialogueSettings"]
