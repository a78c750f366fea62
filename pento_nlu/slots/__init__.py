"""The kinds of slot. Each is one class that reads its words, lists its candidates and says one."""

from functools import lru_cache

from pento_nlu.domain import Action, SlotKind
from pento_nlu.domain.world import PLACE_RELATIONS
from pento_nlu.slots.choices import ChoiceSlot
from pento_nlu.slots.descriptions import DescriptionSlot
from pento_nlu.slots.numbers import NumberSlot
from pento_nlu.slots.objects import ObjectSlot
from pento_nlu.slots.places import CellSlot, RelationSlot
from pento_nlu.slots.slot_type import SlotType
from pento_nlu.slots.texts import TextSlot

_TYPES: dict[SlotKind, type[SlotType]] = {
    SlotKind.OBJECT: ObjectSlot,
    SlotKind.DESCRIPTION: DescriptionSlot,
    SlotKind.PLACE: CellSlot,
    SlotKind.CHOICE: ChoiceSlot,
    SlotKind.NUMBER: NumberSlot,
    SlotKind.TEXT: TextSlot,
}


@lru_cache(1024)
def slot_types(action: Action) -> tuple[SlotType, ...]:
    """Returns the reader of each of the action's slots, the direct object's first."""
    return tuple(
        (RelationSlot if slot.values == PLACE_RELATIONS else _TYPES[slot.kind])(slot, action)
        for slot in sorted(action.slots, key=lambda slot: slot is not action.theme)
    )
