"""Gold that no model could get right, such as "Take" for `take`, or an id that the scene lacks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from pento_nlu.errors import suggestion
from pento_nlu.evaluation.inventory import SlotValues, inventory_of
from pento_nlu.evaluation.predictions import Prediction

_MOST_NOTES = 5


def gold_faults(predictions: Sequence[Prediction]) -> dict[str, list[str]]:
    """Returns what is wrong with each row's gold, by the ids of the rows that have a fault."""
    inventory = inventory_of(predictions)
    found = ((p.row.id, list(_faults(p, inventory))) for p in predictions if inventory)
    return {name: faults for name, faults in found if faults}


def fault_notes(faults: dict[str, list[str]]) -> list[str]:
    """Returns one line for each of the commonest faults, with the first row that has it."""
    rows = defaultdict(list)
    for name, found in faults.items():
        for fault in found:
            rows[fault].append(name)
    notes = [
        f"gold of {names[0]!r}{f' and {len(names) - 1} more' * (len(names) > 1)}: {fault}"
        for fault, names in sorted(rows.items(), key=lambda item: -len(item[1]))
    ]
    rest = f"--list and --report show all {len(notes)} faults of the gold"
    return notes[:_MOST_NOTES] + [rest] * (len(notes) > _MOST_NOTES)


def _faults(prediction: Prediction, inventory: dict[str, SlotValues]) -> Iterator[str]:
    row = prediction.row
    labels = (pair for command in row.meant or () for pair in command.items())
    for slot, value in labels:
        known = inventory.get(slot)
        if known is None:
            yield f"the model has no slot {slot!r}{suggestion(slot, inventory)}"
        elif not known.allows(value, row.scene):
            if known.refers:
                hint = _hint(str(value), [*row.scene.ids, *known.names])
                yield f"{slot} is {value!r}, which the scene lacks{hint}"
            else:
                yield f"the model has no {slot} {value!r}{_hint(str(value), known.names)}"


def _hint(value: str, names: Sequence[str]) -> str:
    """Suggests only a very close name, since "west" is no slip for "east"."""
    by_folded = {name.casefold(): name for name in names}
    close = get_close_matches(value.casefold(), by_folded, n=1, cutoff=0.85)
    return f"; did you mean {by_folded[close[0]]!r}?" if close else ""
