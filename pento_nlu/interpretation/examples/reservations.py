"""What likeness to an example cannot outvote: a lost word, a negation, a condition, a delay."""

from collections.abc import Callable, Sequence

from pento_nlu.domain import Domain
from pento_nlu.forms import Cause, Issue
from pento_nlu.interpretation.examples.lessons import Words
from pento_nlu.learned.tagger import request_tagger
from pento_nlu.words.tokens import UNHEARD

_NEGATING = frozenset({"dont", "dont_want", "bare_not", "no_such"})
_UNDOING = frozenset({"stop", "pause", "cancel", "better_not"})
_COVERING = {
    "condition": Cause.COVERED,
    "time": Cause.COVERED,
    "report": Cause.COVERED,
    "except": Cause.LEFT_OUT,
    "limit": Cause.LEFT_OUT,
}
_NO_REQUEST, _REQUEST = 0.1, 0.5  # what the tagger thinks of a sentence's likeliest word
_WORTH_ASKING = 0.6  # a probability, for words that seem to be talk


class Reservations:
    def __init__(self, domain: Domain) -> None:
        self._lexicon = domain.lexicon
        self._tagger = request_tagger(domain.language.code)

    def of(
        self, words: Words, examples: Sequence[Words], probability_of: Callable[[Words], float]
    ) -> list[Issue] | None:
        """Why the robot is to ask before it does an action, or None if it is to keep silent.

        `examples` are those of the action, the one most like the words first.
        """
        issues = [Issue(Cause.UNHEARD)] if UNHEARD in words else []
        usual = {word_class for each in examples for _, _, word_class in self._classes(each)}
        denials: set[int] = set()
        for start, end, word_class in self._classes(words):
            phrase = words[start:end]
            if word_class in _COVERING and word_class not in usual:
                issues.append(Issue(_COVERING[word_class], " ".join(phrase)))
            elif word_class in _NEGATING or (word_class in _UNDOING and not usual & _UNDOING):
                denials.update(range(start, end))
        rest = tuple(word for place, word in enumerate(words) if place not in denials)
        if denials and rest:
            # "Don't wake me" means to cancel an alarm only with its "don't", which is thus a part
            # of the request. "Don't cancel it" would mean that without.
            probability, without = probability_of(words), probability_of(rest)
            if without >= probability and not usual & _NEGATING:
                return None
            if without > probability / 2:
                issues.append(Issue(Cause.COVERED))
        if self._seems_talk(words, examples):
            return (
                [*issues, Issue(Cause.GUESSED)] if probability_of(words) > _WORTH_ASKING else None
            )
        return issues

    def _classes(self, words: Words) -> list[tuple[int, int, str]]:
        return [(start, end, entry.word_class) for start, end, entry in self._lexicon.spans(words)]

    def _seems_talk(self, words: Words, examples: Sequence[Words]) -> bool:
        """The tagger knows no hints such as "it's too bright", so it counts only beside orders."""
        if self._tagger is None or self._tagger.probabilities(words).max() > _NO_REQUEST:
            return False
        return bool(self._tagger.probabilities(examples[0]).max() > _REQUEST)
