"""What a corpus is about: its language, the domain that knows it best, its slots and values."""

from collections import Counter
from collections.abc import Sequence

from pento_nlu.corpus import Row
from pento_nlu.domain import Domain, SlotKind, bundled_domains, general_domain, load_domain
from pento_nlu.errors import InputError, suggestion
from pento_nlu.frame import ACTION, NONE
from pento_nlu.grounding.scene_evidence import SceneEvidence
from pento_nlu.grounding.slots import ABSENT, UNLISTED, FrameSlot, frame_slots
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.scene.features import NEIGHBOURS
from pento_nlu.words.tokens import fold

MAX_SLOTS = 100
MAX_VALUES = 2000  # of a slot that does not refer to objects

_COVERED = 0.6  # of the objects' values, for each property of the domain
_NEARLY_ALL = 0.9
_SAMPLE = 200  # scenes
_FEWEST_CROWDED = 20  # scenes


def domain_for(rows: Sequence[Row]) -> Domain:
    """Finds a bundled domain with words for the corpus's objects, or else takes the language."""
    language = Counter(row.lang for row in rows).most_common(1)[0][0]
    things = [thing for row in rows[:: len(rows) // _SAMPLE + 1] for thing in row.scene.objects]

    def covers(name: str, values: Sequence[str]) -> bool:
        known = set(map(fold, values))
        found = [fold(thing.likeliest(name) or "") for thing in things]
        used = known.intersection(found)
        return sum(v in known for v in found) > _COVERED * len(found) and len(used) > len(known) / 2

    for name in bundled_domains():
        if name.endswith(f"-{language}"):
            domain = load_domain(name)
            if domain.properties and all(covers(*item) for item in domain.properties.items()):
                return domain
    return general_domain(language)


def slots_of(rows: Sequence[Row], domain: Domain) -> dict[str, FrameSlot]:
    """Returns the rows' slots with the values that they take there, the action first."""
    names = sorted({name for row in rows for name in row.gold}, key=lambda n: (n != ACTION, n))
    if len(names) > MAX_SLOTS:
        raise InputError(f"the corpus has {len(names)} slots; the limit is {MAX_SLOTS}")
    # A role that one row leaves out and the next fills with `none` is no less a reference.
    filled = {name: [row for row in rows if row.gold.get(name, NONE) != NONE] for name in names}
    referring = [name for name in names if _refers(name, filled[name], domain)]
    target = max(referring, key=lambda name: len(filled[name]), default="")
    if not (target and sum(target in row.gold for row in rows) > _NEARLY_ALL * len(rows)):
        target = ""
    unlisted = {name for name, slot in frame_slots(domain).items() if UNLISTED in slot.values}
    slots = {}
    for name in names:
        empty = {row.gold.get(name, ABSENT) for row in rows} & {NONE, ABSENT}
        if name in referring:
            group = "Target" if name == target else "Landmark" if target else "Role"
            if group == "Landmark" and _lies_near(name, target, filled[name], domain):
                group = "Neighbour"
            values = empty | ({NONE, UNLISTED} if name in unlisted else set())
        elif name in unlisted:
            group, values = "Choice", empty | {NONE, UNLISTED, *domain.slots[name].values}
        else:
            group = "Action" if name == ACTION else "Choice"
            values = _closed_values(name, rows, domain)
        actions = {row.gold.get(ACTION, ABSENT) for row in filled[name]}
        slots[name] = FrameSlot(name, group, tuple(sorted(values)), tuple(sorted(actions)))
    return slots


def _refers(name: str, rows: Sequence[Row], domain: Domain) -> bool:
    strays = [row for row in rows if row.gold[name] not in {**row.scene.index, **domain.places}]
    declared = domain.slots.get(name)
    if declared and declared.kind in (SlotKind.DESCRIPTION, SlotKind.NUMBER, SlotKind.TEXT):
        return declared.refers
    if declared and declared.values and {row.gold[name] for row in rows} <= {*declared.values}:
        return False
    if not rows:
        return declared is not None
    if name == ACTION or len(strays) > len(rows) / 2:
        return False
    if strays:
        row, value = strays[0], strays[0].gold[name]
        raise InputError(
            f"row {row.id!r}: {name} is an object in other rows, but this scene has no {value!r}"
            + (suggestion(value, row.scene.ids) or f"; write {NONE!r} if no object is meant")
        )
    return True


def _lies_near(name: str, target: str, rows: Sequence[Row], domain: Domain) -> bool:
    """Tells whether a slot's object is mostly near the target, in scenes where few are."""
    crowded = [row for row in rows if len(row.scene.objects) > 2 * NEIGHBOURS][:_SAMPLE]
    near = 0
    for row in crowded:
        evidence = SceneEvidence(Resolver(domain, row.scene), {}, {}).of(["Near"])
        near += (row.gold.get(target, ABSENT), row.gold[name]) in evidence["Near"]
    return len(crowded) >= _FEWEST_CROWDED and near > _NEARLY_ALL * len(crowded)


def _closed_values(name: str, rows: Sequence[Row], domain: Domain) -> set[str]:
    values = {row.gold.get(name, ABSENT) for row in rows}
    if len(values) > MAX_VALUES:
        raise InputError(f"the slot {name!r} has {len(values)} values; the limit is {MAX_VALUES}")
    declared = domain.slots[name].values if name in domain.slots else ()
    # A few recorded commands should not make the model forget the rest of their domain.
    return values.union(declared) if values - {ABSENT} <= {*declared} else values
