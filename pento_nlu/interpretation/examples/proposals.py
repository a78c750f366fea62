"""Proposes the tasks that an utterance's likeness to the examples speaks for."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from pento_nlu.domain import Domain
from pento_nlu.forms import Cause, Issue
from pento_nlu.interpretation.address import REPLY
from pento_nlu.interpretation.examples.arguments import clause_of, descriptions, dictated, heard
from pento_nlu.interpretation.examples.lessons import Lesson, Meaning, Words, telling_words
from pento_nlu.interpretation.examples.reservations import Reservations
from pento_nlu.interpretation.tasks import Candidate, Task
from pento_nlu.learned.ranker import ExampleRanker
from pento_nlu.semantics.analysis import Analysis

SURE = 0.8
POSSIBLE = 0.1
_MUCH_ALIKE = 0.7  # the likeness from which the nearest example decides that nothing is asked
_HALF_ALIKE = 0.5
_BEYOND_DOUBT = 0.88  # below this, more than 1 in 200 requests for other things would be acted on


class Proposer:
    def __init__(
        self, domain: Domain, lessons: Sequence[Lesson], ranker: ExampleRanker[Meaning]
    ) -> None:
        self._domain, self._lessons = domain, lessons
        self._rank = lru_cache(maxsize=16)(ranker.rank)
        self._is_question = ranker.is_question
        self._reservations = Reservations(domain)

    def nearest(self, words: Words) -> list[tuple[float, Lesson]]:
        """Returns the lessons with their likeness to the words, the closest first."""
        pairs = zip(self._rank(words).likenesses, self._lessons, strict=True)
        return sorted(pairs, key=lambda pair: -pair[0])

    def tasks(self, analysis: Analysis, analyse: Callable[[str], Analysis]) -> list[Task]:
        """Proposes at most one task, or two if the halves around an "and" ask different things."""
        tokens = analysis.tokens
        links = (
            span for span in self._domain.lexicon.spans(tokens) if span[2].word_class == "sequel"
        )
        start, end, _ = next(links, (0, 0, None))
        halves = [" ".join(half) for half in (tokens[:start], tokens[end:]) if half]
        if len(halves) == 2:
            found = [task for half in halves for task in self._task(analyse(half), SURE)]
            if len({task.candidates for task in found}) == 2:
                # An "if" or a "later" in either half may reach over the other.
                return [task._replace(issues=found[0].issues + found[1].issues) for task in found]
        return list(self._task(analysis, POSSIBLE))

    def _task(self, analysis: Analysis, least: float) -> Iterator[Task]:
        domain = self._domain
        words = telling_words(analysis.tokens, domain.lexicon)
        if not (matches := self._rank(words).matches):
            return
        meaning = matches[0].label
        action = domain.actions[meaning.action]
        topics = {noun for each in self._lessons if each.meaning == meaning for noun in each.topics}
        said = heard(analysis, action, domain, topics)
        arguments = {**dict(meaning.implied), **said.arguments}

        def probability_of(wording: Words) -> float:
            """Sums the probabilities of the meanings that come to the same arguments."""
            return sum(
                match.probability
                for match in self._rank(wording).matches
                if match.label.action == action.name
                and {**dict(match.label.implied), **said.arguments} == arguments
            )

        if probability_of(words) < least:
            return
        ranked = self.nearest(words)
        likeness, nearest = ranked[0]
        if likeness > _MUCH_ALIKE and not nearest.meaning:
            return
        lessons = (lesson for _, lesson in ranked)
        akin = [each for each in lessons if each.meaning and each.meaning.action == action.name]
        is_question = self._is_question(meaning) and not action.objects
        same = [each for each in akin if each.meaning == meaning]  # "open" is not like "shut"
        issues = self._reservations.of(words, akin, same, is_question, probability_of)
        if issues is None:
            return
        is_usual = any(lesson.has_left_over for lesson in akin)
        if said.left_over and not (is_usual or (is_question and not action.slots)):
            issues.append(Issue(Cause.LEFT_OUT, said.left_over[0]))
        if any(domain.slots[s].refers and s not in said.arguments for s, _ in meaning.implied):
            # "It is too bright" may mean the lamp, but "the screen is too bright" may not.
            issues += (Issue(Cause.GUESSED, name) for name in _strange_names(analysis, akin))
        # "The ice is great" shares only its topic with a lone hint such as "the ice is glaring".
        is_remote = meaning.implied and len(same) == 1 and likeness < _HALF_ALIKE
        if not issues and (is_remote or probability_of(words) < _BEYOND_DOUBT):
            issues.append(Issue(Cause.GUESSED))
        texts = (dictated(words, lesson.words, lesson.arguments, action) for lesson in akin)
        clause = clause_of(action, {**arguments, **next(filter(None, texts), {})}, domain)
        probability = max(probability_of(words), REPLY)  # what is possible is offered
        yield Task((Candidate(clause),), tuple(issues), analysis, probability=probability)


def _strange_names(analysis: Analysis, lessons: Sequence[Lesson]) -> Iterator[str]:
    familiar = {word for lesson in lessons for word in lesson.words}
    for description in descriptions(analysis):
        names = (each.values[0] for each in description.conditions if each.predicate == "named")
        yield from (name for name in names if name not in familiar)
