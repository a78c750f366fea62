"""What each example teaches: its words, its action, and which arguments go without saying."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pento_nlu.domain import Domain, Example
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.frame import ACTION
from pento_nlu.interpretation.examples.arguments import Arguments, dictated, given, heard
from pento_nlu.semantics.analyser import Analyser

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
    """None if nothing is to be done."""
    arguments: Arguments
    misread_as: frozenset[str] = frozenset()
    """Where nothing is to be done, the actions that the grammar would have taken it for."""
    has_left_over: bool = False
    """Whether it has a number or a value that no slot takes, which shows that such may be lost."""


def telling_words(tokens: Sequence[str], lexicon: Lexicon) -> Words:
    """The tokens without the robot's name, hesitations and "please"."""
    return _without(_EMPTY, tokens, lexicon) or tuple(tokens)


def is_only_dialogue(words: Words, lexicon: Lexicon) -> bool:
    """A bare "cancel" or "no" is about the dialogue, however like "cancel my order" it is."""
    return not _without(_OF_DIALOGUE, words, lexicon)


def calls_off(words: Words, lexicon: Lexicon) -> bool:
    """Whether the words begin with "stop" or "cancel", and no "and" or "then" sets that apart."""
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
    arguments = given(example, action, analyser)
    said = heard(analysis, action, domain.lexicon)
    stated = {*said.arguments, *dictated(words, words, arguments, action)}
    meaning = Meaning(action.name, tuple(p for p in arguments.items() if p[0] not in stated))
    arguments = {**said.arguments, **arguments}
    return Lesson(example, words, meaning, arguments, has_left_over=bool(said.left_over))
