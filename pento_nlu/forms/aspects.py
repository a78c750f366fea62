"""What a condition speaks of, such as the colour or the row, and so which ones compete."""

from functools import lru_cache

from pento_nlu.forms.descriptions import (
    ATTRIBUTES,
    HEADS,
    PERSON,
    POSITIONS,
    RELATIONS,
    Condition,
    Conditions,
    Description,
)

_AXES = {"left": "column", "right": "column", "top": "row", "bottom": "row"}
_BOTH_AXES = frozenset({"row", "column"})


def aspects_of(condition: Condition) -> frozenset[str]:
    predicate, values, _ = condition
    if predicate in ("has", "kind"):
        return frozenset({values[0].partition("=")[0], *(["head"] if predicate == "kind" else [])})
    if predicate in ("named", "place"):
        return frozenset({"head"})
    if predicate == "line":
        return frozenset(values[:1])
    if predicate in ("side", "most") and values[0] in _AXES:
        return frozenset({_AXES[values[0]]})
    if predicate in POSITIONS or predicate in RELATIONS:
        return _BOTH_AXES
    return frozenset({predicate})


def with_hints(description: Description, earlier: Conditions) -> Description:
    """Lends a description earlier attributes: after "the red cross", "the blue one" is a cross."""
    if description.determiner in ("it", "me", "you") or description.says("other"):
        return description
    if description.having(HEADS) and description.determiner != "bare":
        return description
    own = {aspect for condition in description.conditions for aspect in aspects_of(condition)}
    hints = tuple(c for c in earlier if c.predicate in ATTRIBUTES and own.isdisjoint(aspects_of(c)))
    return description._replace(hints=hints)


def replaced(old: Conditions, new: Conditions) -> Conditions:
    """Replaces the conditions of the same aspect: "top left, no, right" is top right."""
    aspects = {aspect for condition in new for aspect in aspects_of(condition)}
    if any(condition.values == ("middle",) for condition in new):
        aspects |= _BOTH_AXES
    is_source = any(condition.relation == "from" for condition in new)
    kept = (
        condition
        for condition in old
        if aspects.isdisjoint(aspects_of(condition)) or (condition.relation == "from") != is_source
    )
    return (*kept, *new)


@lru_cache(500)
def contradict(conditions: Conditions) -> bool:
    """Tells whether no object could meet them all: red and blue, or left and right."""
    predicates = {condition.predicate for condition in conditions}
    if "place" in predicates and not predicates.isdisjoint(("kind", "thing")):
        return True
    kinds = (c.values[0].rpartition("=")[2] for c in conditions if c.predicate in ("kind", "place"))
    if "someone" in predicates and any(kind != PERSON for kind in kinds):
        return True
    seen: dict[tuple[object, ...], tuple[str, ...]] = {}
    for condition in conditions:
        predicate, values, descriptions = condition
        if predicate in ("has", "kind", "named", "place", "area", "line") or (
            predicate in ("side", "most") and values[0] in _AXES
        ):
            aspect = predicate in ("line", "named") and predicate, *sorted(aspects_of(condition))
            if seen.setdefault(aspect, values) != values:
                return True
        if any(contradict(description.conditions) for description in descriptions):
            return True
    return False
