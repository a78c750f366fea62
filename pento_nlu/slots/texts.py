"""A slot that holds the rest of the utterance, as it was heard."""

from pento_nlu.forms import Cause, Issue
from pento_nlu.frame import Command
from pento_nlu.slots.slot_type import Argument, Situation, SlotType, Unread, Voice


class TextSlot(SlotType):
    def read(self, unread: Unread) -> str | None:
        text, unread.text = unread.text, ""
        return text or None

    def candidates(self, said: str | None, situation: Situation) -> Argument:
        return Argument((said,)) if said else Argument((), Issue(Cause.MISSING))

    def say(self, command: Command, voice: Voice) -> str:
        return f'"{command[self.slot.name]}"'

    def ask(self, argument: Argument, voice: Voice) -> str:
        return voice.phrase("what", verb=self.action.verb)
