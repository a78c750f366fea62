"""A slot that holds where an object is to go: a grid's cell, or a relation to a landmark."""

from pento_nlu.domain import LANDMARK
from pento_nlu.forms import VACANT, Cause, Clause, Condition, Conditions, Issue
from pento_nlu.frame import Command
from pento_nlu.slots.objects import JOINING
from pento_nlu.slots.slot_type import Argument, Situation, SlotType, Unread, Voice

_SYNONYMS = {"to": "next_to", "above": "behind", "nearest": "next_to"}
_NEARLY = 0.8  # the cost of such a relation, so that an action with a slot for "to" is preferred


class _PlaceSlot(SlotType):
    def ask(self, argument: Argument, voice: Voice) -> str:
        return voice.phrase("where", verb=self.action.verb)

    def answered(self, clause: Clause, answer: Clause, argument: Argument) -> list[Clause]:
        is_place = answer.place and not answer.themes
        return [clause._replace(place=clause.place + answer.place)] if is_place else []


class CellSlot(_PlaceSlot):
    def read(self, unread: Unread) -> Conditions | None:
        said = _destination(unread)
        unread.place = [condition for condition in unread.place if condition not in said]
        return said or None

    def candidates(self, said: Conditions | None, situation: Situation) -> Argument:
        finder, cells, focus = situation.finder, situation.cells, situation.context.focus
        assert cells
        ids = situation.theme.values if situation.theme else ()
        moved = finder.scene.index.get(str(ids[0])) if len(ids) == 1 else None
        found, doubt = cells.find(self.slot.values, said or (), focus, moved)
        free = tuple(cell for cell in found if cells.is_free(cell, moved))
        if not free:
            return Argument((), Issue(Cause.OCCUPIED if found else Cause.NO_PLACE))
        return Argument(free[:1] if _any_will_do(said or (), situation) else free, doubt)

    def say(self, command: Command, voice: Voice) -> str:
        column, row = map(int, str(command[self.slot.name]).rpartition(".")[2].split("-"))
        return voice.phrase("cell", row=row + 1, column=column + 1)


class RelationSlot(_PlaceSlot):
    """It leaves the words to the slot `landmark`, which reads after it."""

    def read(self, unread: Unread) -> str | None:
        relation = Clause(place=_destination(unread)).relation
        unread.cost += _NEARLY * (relation in _SYNONYMS)
        return _SYNONYMS.get(relation, relation) or None

    def candidates(self, said: str | None, situation: Situation) -> Argument:
        return Argument((said,) if said and said in self.slot.values else self.slot.values)

    def say(self, command: Command, voice: Voice) -> str:
        landmark = voice.thing(command[LANDMARK], form="landmark_")
        return voice.phrase(str(command[self.slot.name]), thing=landmark)


def _destination(unread: Unread) -> tuple[Condition, ...]:
    return tuple([condition for condition in unread.place if condition.relation not in JOINING])


def _any_will_do(place: Conditions, situation: Situation) -> bool:
    """Tells whether the robot may choose the cell: "next to the cross", "on a free cell"."""
    if VACANT in place:
        return True
    landmarks = [c.descriptions[0] for c in place if c.relation in ("next_to", "to")]
    focus = situation.context.focus
    return len(landmarks) == 1 and len(situation.finder.find(landmarks[0], focus).objects) == 1
