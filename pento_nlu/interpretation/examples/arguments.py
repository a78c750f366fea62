"""Fills an action's slots from words that the grammar could not read, and from an example."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any, NamedTuple

from pento_nlu.domain import Action, Domain, Example, Slot, SlotKind
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.forms import (
    ATTRIBUTES,
    ME,
    Amount,
    Clause,
    Condition,
    Description,
    joined,
)
from pento_nlu.frame import NONE, SPEAKER
from pento_nlu.interpretation.interpretation import objects_of
from pento_nlu.interpretation.whereabouts import spotted
from pento_nlu.numerals import Quantity, convert
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.slots.filling import fill
from pento_nlu.words.tokens import tokenise

Arguments = Mapping[str, Any]
"""Each slot's argument: a choice's value, an `Amount`, a `Description` or a text."""

KNOWN = frozenset({"has", "kind", "place", "called"})
"""The predicates of words that the domain lists."""
NOUNS = frozenset({"kind", "place"})


class Heard(NamedTuple):
    """What some words say of an action's slots."""

    arguments: Arguments
    left_over: tuple[str, ...]
    """The values, numbers and objects in the words that no slot takes."""


def heard(
    analysis: Analysis, action: Action, domain: Domain, topics: Set[Condition] = frozenset()
) -> Heard:
    """Fills an action's slots with whatever fits them but the `topics`, wherever it stands."""
    lexicon = domain.lexicon
    arguments: dict[str, Any] = {}
    left_over: list[str] = []
    for slot in action.choices:
        values = _values(analysis.tokens, slot, lexicon)
        values = [value for value in values if Condition("has", (slot.name, value)) not in topics]
        if len(values) == 1:
            arguments[slot.name] = values[0]
        else:
            left_over += values
    for quantity in _quantities(analysis.tokens, lexicon):
        free = (s for s in action.of_kind(SlotKind.NUMBER) if s.name not in arguments)
        if fitting := next((s for s in free if convert(quantity, s.unit) is not None), None):
            arguments[fitting.name] = Amount(quantity.value, quantity.unit, fitting.name)
        else:
            left_over.append(lexicon.numerals.say(quantity))
    is_open = any(slot.kind is SlotKind.DESCRIPTION for slot in action.objects)
    predicates = ATTRIBUTES if is_open else KNOWN
    said = (each if is_open else _up_to_noun(each, topics) for each in descriptions(analysis))
    things = [each for each in dict.fromkeys(said) if each.having(predicates - {"called"})]
    if not things and action.objects and analysis.readings[0].has_remarks:
        things = [*filter(None, [spotted(analysis.tokens, domain)])]  # the gist has lost it
    things = [each for each in things if topics.isdisjoint(each.having(NOUNS))]
    arguments |= zip((slot.name for slot in action.objects), things, strict=False)
    for thing in things[len(action.objects) :] if action.objects else ():
        left_over.append(thing.having(predicates)[-1].values[0].rpartition("=")[2])
    return Heard(arguments, tuple(left_over))


def descriptions(analysis: Analysis) -> Iterator[Description]:
    """Yields the objects and landmarks of the best reading, in the order of its clauses."""
    for clause in analysis.readings[0].clauses:
        yield from objects_of(clause)


def given(example: Example, action: Action, analyser: Analyser, lexicon: Lexicon) -> Arguments:
    """Returns the arguments that the domain file gives an example."""
    return {
        slot.name: _argument(example.frame[slot.name], slot, analyser, lexicon)
        for slot in action.slots
        if example.frame.get(slot.name, NONE) != NONE
    }


def dictated(
    words: Sequence[str], example: Sequence[str], arguments: Arguments, action: Action
) -> Arguments:
    """Returns as text the words in the place of an example's text, if the rest is the same."""
    whole, said = (f" {' '.join(each)} " for each in (example, words))
    for slot in action.of_kind(SlotKind.TEXT):
        text = " ".join(tokenise(arguments.get(slot.name, "")))
        before, found, after = whole.partition(f" {text} ")
        if found and said.startswith(f"{before} ") and said.endswith(f" {after}"):
            return {slot.name: said[len(before) : len(said) - len(after)].strip()}
    return {}


def clause_of(action: Action, arguments: Arguments, domain: Domain) -> Clause:
    """Returns the clause that asks for the action with these arguments."""
    clause = Clause(domain.verbs.of(action.name), action=action.name)
    for slot in action.slots:
        if (argument := arguments.get(slot.name)) is None:
            continue
        if slot.kind is SlotKind.CHOICE:
            clause = clause._replace(values=(*clause.values, f"{slot.name}={argument}"))
        elif slot.kind is SlotKind.NUMBER:
            clause = clause._replace(amounts=(*clause.amounts, argument))
        elif slot.kind is SlotKind.TEXT:
            clause = clause._replace(text=argument)
        elif slot is action.theme:
            clause = clause._replace(themes=(argument,))
        elif slot.refers:
            relation = arguments.get(action.place.name) if action.place else None
            joint = next(iter(slot.joints), relation or "to")
            clause = clause._replace(place=(*clause.place, *joined(joint, argument)))
    return fill(clause, action).clause


def unknown_names(description: Description) -> Iterator[Condition]:
    """Yields the nouns that the domain lacks, also those of its landmarks."""
    for condition in description.conditions:
        yield from [condition] if condition.predicate == "named" else ()
        for landmark in condition.descriptions:
            yield from unknown_names(landmark)


def _up_to_noun(description: Description, topics: Set[Condition]) -> Description:
    """Drops the story after a known noun: "the sauce *burns*", "the boat is *full of salt*".

    A place stays unless the examples have it too: "the lamp in the attic".
    """
    conditions = description.conditions
    noun = next((at for at, c in enumerate(conditions) if c.predicate == "kind"), None)
    if noun is None:
        return description
    kept = list(conditions[:noun])
    for condition in conditions[noun:]:
        names = {*unknown_names(Description("the", (condition,)))}
        is_story = names and (names <= topics or condition.relation == "to")
        if not (is_story or condition.predicate in ("named", "called", "quality")):
            kept.append(condition)
    return description._replace(conditions=tuple(kept))


def _values(tokens: Sequence[str], slot: Slot, lexicon: Lexicon) -> list[str]:
    spans = [
        (start, end, value)
        for start, end, entry in lexicon.spans(tokens)
        if (value := entry.meaning.removeprefix(f"{slot.name}=")) != entry.meaning
        and value in slot.values
    ]
    # "Extra large" is not also "large".
    outermost = (
        value
        for start, end, value in spans
        if not any(s <= start and end <= e and e - s > end - start for s, e, _ in spans)
    )
    return list(dict.fromkeys(outermost))


def _quantities(tokens: Sequence[str], lexicon: Lexicon) -> list[Quantity]:
    """Returns the numbers, except those in names ("ward two") and in "another one"."""
    named = {
        end
        for _, end, entry in lexicon.spans(tokens)
        if entry.word_class in ("kind", "property", "place", "value", "noun_value", "one", "a")
    }
    found, end = [], len(tokens)
    while end:
        readings = [] if end in named else lexicon.numerals.ending(tokens[:end])
        found += [quantity for _, quantity in readings[:1]]
        end -= readings[0][0] if readings else 1
    return found[::-1]


def _argument(value: Any, slot: Slot, analyser: Analyser, lexicon: Lexicon) -> Any:
    if slot.kind is SlotKind.NUMBER:
        return Amount(value, slot.unit, slot.name)
    if not slot.refers:
        return value
    if value == SPEAKER:
        return ME
    if isinstance(value, Mapping):
        value = value.get("words") or " ".join(map(str, reversed([*value.values()])))
    text = value.replace("_", " ")
    for word_class, meaning in lexicon.entries.get(tokenise(text), ()):
        if word_class in NOUNS:  # alone, "wheel" would be read as a verb
            return Description("the", (Condition(word_class, (meaning,)),))
    clauses = analyser.analyse(text).readings[0].clauses
    named = Description("the", (Condition("named", (value,)),))
    return next((theme._replace(determiner="the") for c in clauses for theme in c.themes), named)
