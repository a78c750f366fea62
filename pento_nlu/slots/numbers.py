"""A slot that holds a number, in its own unit whatever unit was spoken."""

from pento_nlu.domain import Action, Slot
from pento_nlu.forms import LOOSE, Amount, Cause, Clause, Issue, Mark
from pento_nlu.frame import Command
from pento_nlu.numerals import DIFFERENCE, Quantity, convert
from pento_nlu.slots.choices import which_slot
from pento_nlu.slots.slot_type import SLIGHT, Argument, Situation, SlotType, Unread, Voice

# "Turn left ninety" can only be degrees, but "go forward three" may be feet or metres.
_SELF_EVIDENT = ("angle", "temperature", "share")
_AMOUNTS = ("length", "angle", "time", "mass", "volume")
# Slots and actions are named in English, whatever the language.
_STATES = frozenset({"level", "height", "position", "speed", "heading", "floor", "x", "y", "z"})
_CHANGES = frozenset(
    {
        "by",
        "amount",
        "count",
        "steps",
        "step",
        "delta",
        "change",
        "offset",
        "increase",
        "decrease",
        "reduce",
        "adjust",
    }
)
_FEW = 5  # a bare number below this is more often talk than an amount
_DIGITS = 12  # significant ones, so that a conversion leaves no 0.6096000000000001


class NumberSlot(SlotType):
    def __init__(self, slot: Slot, action: Action) -> None:
        super().__init__(slot, action)
        self._labels = ("", slot.name, *([DIFFERENCE] if _is_change(slot, action) else []))
        self._dimension = slot.dimension

    def read(self, unread: Unread) -> Amount | None:
        """Takes the number that names this slot, or else one with its unit, or else a bare one."""
        fitting = [
            amount
            for amount in unread.amounts
            if amount.slot in self._labels and self._converted(amount) is not None
        ]
        if not fitting:
            return None
        amount = min(fitting, key=lambda amount: (not amount.slot, not amount.unit))
        unread.amounts.remove(amount)
        unread.cost += SLIGHT * self._is_unit_open(amount)
        return amount

    def candidates(self, said: Amount | None, situation: Situation) -> Argument:
        if said is None or (number := self._converted(said)) is None:
            return Argument((), Issue(Cause.MISSING))
        number = float(f"{number:.{_DIGITS}g}")
        if not self.slot.low <= number <= self.slot.high:
            return Argument((), Issue(Cause.OUT_OF_RANGE, self.slot.name))
        # With neither a verb nor a unit, "right, one" is more often talk than a turn.
        is_slight = Mark.IMPLIED in situation.clause.marks and not said.unit and abs(number) < _FEW
        issue = LOOSE if is_slight or self._is_unit_open(said) else None
        return Argument((int(number) if number.is_integer() else number,), issue)

    def say(self, command: Command, voice: Voice) -> str:
        number = command[self.slot.name]
        assert isinstance(number, int | float)
        amount = voice.domain.lexicon.numerals.say(Quantity(number, self.slot.unit))
        is_state = DIFFERENCE not in self._labels and (
            self._dimension or self.action.slots[1:] == ()
        )
        replies = voice.domain.language.replies
        own = "rate" if " per " in self._dimension else self._dimension
        own = "delay" if self.slot.name == "delay" else own
        options = f"amount_{own}", "amount_state" if is_state else ""
        if reply := next((name for name in options if name in replies), None):
            return voice.phrase(reply, amount=amount)
        is_named = not self.slot.unit and voice.domain.language.says_names
        return (
            voice.phrase("amount_named", slot=self.slot.name.replace("_", " "), amount=amount)
            if is_named
            else amount
        )

    def ask(self, argument: Argument, voice: Voice) -> str:
        own = f"ask_{self._dimension}"
        is_worded = own in voice.domain.language.replies
        return voice.phrase(own) if is_worded else which_slot(self.slot.name, voice)

    def answered(self, clause: Clause, answer: Clause, argument: Argument) -> list[Clause]:
        """Gives the number to the slot that was asked about, even if another would take it too."""
        if len(answer.amounts) != 1 or answer.themes or answer.values or answer.place:
            return []
        amount = answer.amounts[0]._replace(slot=self.slot.name)
        return [clause._replace(amounts=(*clause.amounts, amount), limits=answer.limits)]

    def _converted(self, amount: Amount) -> float | None:
        is_poured = amount.unit == "ounce" and self._dimension == "volume"
        unit = "fluid ounce" if is_poured else amount.unit
        return convert(Quantity(amount.value, unit), self.slot.unit)

    def _is_unit_open(self, amount: Amount) -> bool:
        is_bare = amount.value and not amount.unit and amount.slot != self.slot.name
        return bool(self._dimension and is_bare and self._dimension not in _SELF_EVIDENT)


def _is_change(slot: Slot, action: Action) -> bool:
    """Tells whether the slot holds how much something changes, and not what it is to become."""
    words = {*slot.name.split("_"), *action.name.split("_")}
    is_amount = slot.dimension in _AMOUNTS and slot.name not in _STATES
    return is_amount or not words.isdisjoint(_CHANGES)
