"""A slot with a listed set of values."""

from pento_nlu.frame import Command
from pento_nlu.slots.slot_type import Argument, Situation, SlotType, Unread, Voice

_MAX_RECITED = 4


class ChoiceSlot(SlotType):
    def read(self, unread: Unread) -> str | None:
        for said in unread.values:
            name, _, value = said.partition("=")
            if name == self.slot.name and value in self.slot.values:
                unread.values.remove(said)
                return value
        return None

    def candidates(self, said: str | None, situation: Situation) -> Argument:
        return Argument(self.slot.values if said is None else (said,))

    def say(self, command: Command, voice: Voice) -> str:
        return self._word(command[self.slot.name], voice)

    def ask(self, argument: Argument, voice: Voice) -> str:
        if len(argument.values) > _MAX_RECITED:
            return which_slot(self.slot.name, voice)
        words = [self._word(value, voice) for value in argument.values]
        return voice.phrase("which_value", values=voice.listed(words, "or"))

    def _word(self, value: object, voice: Voice) -> str:
        return voice.domain.spoken.get(f"{self.slot.name}={value}", str(value))


def which_slot(name: str, voice: Voice) -> str:
    """Asks by the slot's name. The language has its own question for some: "Who?"."""
    own = f"ask_{name}"
    is_worded = own in voice.domain.language.replies
    return voice.phrase(own if is_worded else "which_slot", slot=name.replace("_", " "))
