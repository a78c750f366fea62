"""Finds doubts that no likeness to an example removes: a lost word, negation, condition, delay."""

from collections.abc import Callable, Sequence

from pento_nlu.domain import Domain
from pento_nlu.forms import Cause, Issue
from pento_nlu.interpretation.examples.contrasts import Contrasts
from pento_nlu.interpretation.examples.lessons import UNDOING, Lesson, Words
from pento_nlu.words.tokens import UNHEARD

_NEGATING = frozenset({"dont", "dont_want", "bare_not", "no_such"})
_COVERING = {
    "condition": Cause.COVERED,
    "time": Cause.COVERED,
    "report": Cause.COVERED,
    "except": Cause.LEFT_OUT,
    "limit": Cause.LEFT_OUT,
}
_IN_QUESTIONS = frozenset({"condition", "time"})  # "when did it rain", "and tomorrow"
_NEEDLESS = 0.7  # the share of its probability that a request keeps without its negation
_WORTH_ASKING = 0.6  # a probability, for words that seem to be talk


class Reservations:
    def __init__(self, domain: Domain) -> None:
        self._lexicon = domain.lexicon
        self._contrasts = Contrasts(domain)

    def of(
        self,
        words: Words,
        lessons: Sequence[Lesson],
        same: Sequence[Lesson],
        is_question: bool,
        probability_of: Callable[[Words], float],
    ) -> list[Issue] | None:
        """Returns the reasons to ask before doing an action, or None to keep silent.

        `lessons` are those of the action, and `same` those that also imply the same arguments.
        `is_question` says that the action only tells something.
        """
        issues = [Issue(Cause.UNHEARD)] if UNHEARD in words else []
        usual = {word_class for each in lessons for _, _, word_class in self._classes(each.words)}
        if is_question:
            usual |= _IN_QUESTIONS
        denials: set[int] = set()
        for start, end, word_class in self._classes(words):
            phrase = words[start:end]
            if word_class in _COVERING and word_class not in usual:
                issues.append(Issue(_COVERING[word_class], " ".join(phrase)))
            elif word_class in _NEGATING or (word_class in UNDOING and not usual & UNDOING):
                denials.update(range(start, end))
        rest = tuple(word for place, word in enumerate(words) if place not in denials)
        if denials and rest:
            # "Don't wake me" means to cancel an alarm only with its "don't", which is thus a part
            # of the request. "Don't cancel it" would mean that without.
            probability, without = probability_of(words), probability_of(rest)
            if without >= probability and not usual & _NEGATING:
                return None
            if without > probability * _NEEDLESS:
                issues.append(Issue(Cause.COVERED))
        contrasts, examples = self._contrasts, [lesson.words for lesson in lessons]
        if not is_question and (
            contrasts.narrates(words, examples)
            or contrasts.enquires(words, examples)
            or contrasts.opposes(words, [lesson.words for lesson in same])
        ):
            return (
                [*issues, Issue(Cause.GUESSED)] if probability_of(words) > _WORTH_ASKING else None
            )
        return issues

    def _classes(self, words: Words) -> list[tuple[int, int, str]]:
        return [(start, end, entry.word_class) for start, end, entry in self._lexicon.spans(words)]
