"""What talk says of the wanted thing: "bring me the cup, it's on the desk"."""

from collections.abc import Iterable, Iterator, Sequence

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.domain.verbs import is_stem
from pento_nlu.forms import (
    ATTRIBUTES,
    LOOSE,
    PERSON,
    RELATIONS,
    UNCLEAR_IT,
    Clause,
    Condition,
    Conditions,
    Description,
    Mark,
    joined,
)
from pento_nlu.interpretation.interpretation import objects_of
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.semantics.gist import VERBS
from pento_nlu.semantics.wording import Wording
from pento_nlu.slots.objects import placed_on_theme
from pento_nlu.slots.slot_type import Context

_REACH = 6  # words between a thing and its place
_PRONOUNS = frozenset({"it", "one", "copula"})
_DETERMINERS = frozenset({"the", "a", "that"})
_ADJECTIVES = frozenset({"property", "quality"})
_CONTRASTING = ("bare_not", "denial", "except", "other")
_UNKNOWN = frozenset({"named", "called"})  # predicates


def with_remarks(
    reading: Reading, tokens: Sequence[str], domain: Domain, context: Context
) -> Reading:
    """Adds what the remarks say of the wanted thing: which it is, and where."""
    if not (reading.has_remarks and reading.clauses and SlotKind.DESCRIPTION in domain.kinds):
        return reading
    if not (context.topics or context.focus.ids) and (named := _named(reading, tokens, domain)):
        return named
    return _placed(reading, tokens, domain)


def _named(reading: Reading, tokens: Sequence[str], domain: Domain) -> Reading | None:
    """Spells out an "it" or "one" as the only thing in the lead-in: "*the pear* is off, bin it"."""
    first, *others = reading.clauses
    said = (each for clause in reading.clauses for each in objects_of(clause))
    if len(first.themes) != 1 or first.themes[0].having(ATTRIBUTES) or not first.action:
        return None
    if any(each.says("kind") for each in said) or first.themes[0].says("someone"):
        return None
    spans = Wording(domain.lexicon, tokens).spans
    noun = next((span.end for span in spans if span.word_class == "kind"), len(tokens))
    verb = next((s.start for s in spans if s.start >= noun and s.word_class in VERBS), 0)
    if (thing := spotted(tokens[:verb], domain)) is None or thing.is_a(PERSON):
        return None
    own = first.themes[0].having(RELATIONS)
    theme = thing._replace(conditions=thing.having(ATTRIBUTES) + own) if own else thing
    issues = tuple(issue for issue in reading.issues if issue != UNCLEAR_IT)
    return reading._replace(clauses=(first._replace(themes=(theme,)), *others), issues=issues)


def _placed(reading: Reading, tokens: Sequence[str], domain: Domain) -> Reading:
    """Adds a place from a remark to the wanted thing, so that no other one is fetched."""
    clauses = reading.clauses
    unplaced = ((n, t) for n, c in enumerate(clauses) for t in c.themes if _is_unplaced(t))
    at, theme = next(unplaced, (0, None))
    if theme is None:
        return reading
    lost = set(_places_beside(theme, tokens, domain))
    lost -= {place for c in clauses if c.verb for place in _places_in(objects_of(c))}
    if len(lost) != 1:
        return reading._replace(issues=(*reading.issues, LOOSE)) if lost else reading
    themes = (t.narrowed(_in(min(lost))) if t == theme else t for t in clauses[at].themes)
    placed = clauses[at]._replace(themes=tuple(themes))
    return reading._replace(clauses=(*clauses[:at], placed, *clauses[at + 1 :]))


def near(clause: Clause, place: str) -> Clause:
    """Guesses that the wanted thing is at a place which was named just before, and is unused."""
    if place in _places_in(objects_of(clause)) or not any(map(_is_unplaced, clause.themes)):
        return clause
    themes = (t.narrowed(_in(place)) if _is_unplaced(t) else t for t in clause.themes)
    return clause._replace(themes=tuple(themes)).marked(Mark.UNSURE)


def with_mentioned(context: Context, analysis: Analysis, domain: Domain) -> Context:
    """Makes a mentioned thing a topic: after "I left my cup in the hall", "it" is that cup."""
    if SlotKind.DESCRIPTION not in domain.kinds:
        return context
    stated = (c for c in analysis.readings[0].clauses if Mark.NEGATED not in c.marks and c.themes)
    things = [t for c in stated for t in placed_on_theme(c).themes if t.says("kind")]
    if context.topics and _is_unplaced(topic := context.topics[0]) and not things:
        places = set(_places_beside(topic, analysis.tokens, domain))  # "it's in the hall"
        placed = (topic.narrowed(_in(min(places))),) if len(places) == 1 else ()
        context = context._replace(topics=(*placed, *context.topics[len(placed) :]))
    is_clear = len(things) == 1 and things[0].determiner != "bare"
    thing = things[0] if is_clear else None
    if thing is None or thing.having(_UNKNOWN) or thing.determiner == "every":  # "is all brown"
        thing = spotted(analysis.tokens, domain) or thing
    return context._replace(topics=(thing, *context.topics)) if thing else context


def spotted(tokens: Sequence[str], domain: Domain) -> Description | None:
    """Finds the one thing in talk that the grammar cannot follow: "the nurse left *a cup*"."""
    wording = Wording(domain.lexicon, tokens)
    if any(map(wording.has, _CONTRASTING)):
        return None
    found = set()
    for noun in (span for span in wording.spans if span.word_class == "kind"):
        start, conditions = noun.start, [Condition("kind", (noun.meaning,))]
        while start and wording.classes_at(start - 1) & _ADJECTIVES:
            start -= 1
            looks = (s for s in wording.within(start, start + 1) if s.word_class == "property")
            conditions[:0] = (Condition("has", (span.meaning,)) for span in looks)
        if start and wording.classes_at(start - 1) & _DETERMINERS:
            found.add(Description("the", tuple(conditions)))
    if len(found) != 1:
        return None
    thing = found.pop()
    places = set(_places_beside(thing, tokens, domain))
    is_placed = any(span.word_class == "place" for span in wording.spans)
    if len(places) != is_placed:
        return None
    return thing.narrowed(_in(places.pop())) if places else thing


def _in(place: str) -> Conditions:
    return joined("in", Description("the", (Condition("place", (place,)),)))


def _is_unplaced(thing: Description) -> bool:
    return thing.says("kind") and not (thing.is_a(PERSON) or thing.having(RELATIONS))


def _places_beside(thing: Description, tokens: Sequence[str], domain: Domain) -> Iterator[str]:
    """Yields the places after an "in" or "on" that stand near the thing's noun or an "it"."""
    spans = Wording(domain.lexicon, tokens).known
    nouns = {condition.values[0] for condition in thing.having(frozenset({"kind"}))}
    places = [span for span in spans if span[2].word_class == "place"]
    is_referred_to = any(entry.word_class == "from_there" for _, _, entry in spans)
    for start, end, place in places:
        if any(s <= start and end <= e and e - s > end - start for s, e, _ in places):
            continue  # the kitchen of "the kitchen table"
        before = [(e, entry) for _, e, entry in spans if start - _REACH < e <= start]
        if any(entry.word_class == "someone_is" and e >= start - 2 for e, entry in before):
            continue  # "I'm at the desk"
        after = [
            entry for s, _, entry in spans if end <= s < end + _REACH and not is_stem(entry.meaning)
        ]
        if not any(entry.word_class == "in" and e >= start - 1 for e, entry in before):
            last = (entry for e, entry in before if e >= start - 1)
            is_beside = any(each.meaning in nouns or each.word_class == "search" for each in last)
            is_first = any(s == end and entry.word_class == "first" for s, _, entry in spans)
            if is_beside or is_first or is_referred_to:  # "coke, my desk", "try the hall"
                yield place.meaning
            continue
        follows = is_referred_to or any(
            entry.meaning in nouns or (entry.word_class in _PRONOUNS and e >= start - 3)
            for e, entry in before
        )
        # In "I'm at the desk, bring me a cup", a verb stands between the two.
        first = next((e for e in after if e.meaning in nouns or e.word_class in VERBS), None)
        if follows or (first and first.meaning in nouns):
            yield place.meaning


def _places_in(descriptions: Iterable[Description]) -> Iterator[str]:
    for condition in (each for description in descriptions for each in description.conditions):
        yield from condition.values if condition.predicate == "place" else ()
        yield from _places_in(condition.descriptions)
