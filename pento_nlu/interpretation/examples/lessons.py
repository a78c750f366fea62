"""What each example teaches: its words, its action, and which arguments go without saying."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pento_nlu.domain import Action, Domain, Example
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.forms import Condition
from pento_nlu.frame import ACTION
from pento_nlu.interpretation.examples.arguments import (
    NOUNS,
    Arguments,
    descriptions,
    dictated,
    given,
    heard,
    unknown_names,
)
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis

Words = tuple[str, ...]

UNDOING = frozenset({"stop", "pause", "cancel", "better_not"})

_EMPTY = ("addressee", "hesitation", "please")
_OF_DIALOGUE = (*UNDOING, "assent", "dissent")


class Meaning(NamedTuple):
    """What the ranker tells apart: an action, and those of its arguments that no word states."""

    action: str
    implied: tuple[tuple[str, Any], ...]


class Lesson(NamedTuple):
    example: Example
    words: Words
    meaning: Meaning | None
    """What the example asks for, or None if nothing is to be done."""
    arguments: Arguments
    misread_as: frozenset[str] = frozenset()
    """The actions that the grammar wrongly reads in an example that asks for nothing."""
    has_left_over: bool = False
    """Whether no slot takes one of its numbers or values, so that a request may have such too."""
    topics: frozenset[Condition] = frozenset()
    """What only says what is the matter, and fills no slot: "*the bags* pile up", "*on* stage"."""


def telling_words(tokens: Sequence[str], lexicon: Lexicon) -> Words:
    """Returns the tokens without the robot's name, hesitations and "please"."""
    return _without(_EMPTY, tokens, lexicon) or tuple(tokens)


def is_only_dialogue(words: Words, lexicon: Lexicon) -> bool:
    """Tells whether the words are a bare "cancel" or "no", unlike "cancel my order"."""
    return not _without(_OF_DIALOGUE, words, lexicon)


def calls_off(words: Words, lexicon: Lexicon) -> bool:
    """Tells whether the words begin with "stop" or "cancel", and have no "and" or "then"."""
    classes = [(start, entry.word_class) for start, _, entry in lexicon.spans(words)]
    is_undone = any(not start and word_class in UNDOING for start, word_class in classes)
    return is_undone and all(word_class != "sequel" for _, word_class in classes)


def _without(word_classes: Sequence[str], tokens: Sequence[str], lexicon: Lexicon) -> Words:
    spans = (span for span in lexicon.spans(tokens) if span[2].word_class in word_classes)
    places = {place for start, end, _ in spans for place in range(start, end)}
    return tuple(token for place, token in enumerate(tokens) if place not in places)


def lesson_of(example: Example, domain: Domain, analyser: Analyser) -> Lesson:
    analysis = analyser.analyse(example.text, final=True)
    words = telling_words(analysis.tokens, domain.lexicon)
    if not example.frame:
        actions = (c.action for c in analysis.readings[0].clauses if c.is_request and c.action)
        return Lesson(example, words, None, {}, frozenset(actions))
    action = domain.actions[example.frame[ACTION]]
    arguments = given(example, action, analyser, domain.lexicon)
    topics = frozenset(_topics(analysis, action, arguments, domain))
    said = heard(analysis, action, domain, topics)
    stated = {*said.arguments, *dictated(words, words, arguments, action)}
    meaning = Meaning(action.name, tuple(p for p in arguments.items() if p[0] not in stated))
    arguments = {**said.arguments, **arguments}
    return Lesson(
        example, words, meaning, arguments, has_left_over=bool(said.left_over), topics=topics
    )


def _topics(
    analysis: Analysis, action: Action, arguments: Arguments, domain: Domain
) -> Iterator[Condition]:
    """Yields the nouns and values that would fill a slot otherwise than the example does."""
    said = heard(analysis, action, domain).arguments
    for slot in action.objects:
        if slot.name in arguments and slot.name in said and arguments[slot.name].having(NOUNS):
            yield from set(said[slot.name].having(NOUNS)) - {*arguments[slot.name].conditions}
    for slot in action.choices:
        if (value := said.get(slot.name)) and arguments.get(slot.name, value) != value:
            yield Condition("has", (slot.name, value))
    for thing in descriptions(analysis):
        yield from unknown_names(thing)
