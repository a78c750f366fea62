"""Chooses between what the grammar read and what the examples propose."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.domain.documents import fault
from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import Cause, Mark
from pento_nlu.interpretation.address import REPLY
from pento_nlu.interpretation.examples.arguments import KNOWN, clause_of
from pento_nlu.interpretation.examples.lessons import (
    Lesson,
    calls_off,
    is_only_dialogue,
    lesson_of,
    telling_words,
)
from pento_nlu.interpretation.examples.proposals import SURE, Proposer
from pento_nlu.interpretation.interpretation import Act, Interpretation, Status
from pento_nlu.interpretation.ranking import is_sound
from pento_nlu.interpretation.tasks import Candidate, Task
from pento_nlu.learned.encoder import sentence_encoder
from pento_nlu.learned.ranker import example_ranker
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.slots.filling import fill

_NEARLY_THE_SAME = 0.8  # the likeness from which an example can veto what the grammar read
_LONGEST = 40  # words
_MOST_EXAMPLES = 3000  # learning takes time in the cube of their number


class Examples:
    def __init__(self, domain: Domain) -> None:
        if len(domain.examples) > _MOST_EXAMPLES:
            surplus = domain.examples[_MOST_EXAMPLES].text
            raise fault(surplus, f"a domain may have at most {_MOST_EXAMPLES:,} examples")
        self._domain, analyser, code = domain, Analyser(domain), domain.language.code
        self.lessons = [lesson_of(example, domain, analyser) for example in domain.examples]
        worded = [lesson for lesson in self.lessons if lesson.words]
        self._verbatim = {lesson.words: lesson for lesson in reversed(worded)}
        self._taught = {lesson.meaning.action for lesson in worded if lesson.meaning}
        bare = (domain.actions[name] for name in self._taught if not domain.actions[name].slots)
        self._bare = {a.name for a in bare if not calls_off(tuple(a.verb.split()), domain.lexicon)}
        encoder = sentence_encoder() if code == "en" else None
        ranker = example_ranker(code, [(each.words, each.meaning) for each in worded], encoder)
        self._proposer = Proposer(domain, worded, ranker) if ranker else None

    def revised(
        self,
        tasks: list[Task],
        analysis: Analysis,
        interpret: Callable[[Task], Interpretation],
        analyse: Callable[[str], Analysis],
    ) -> list[Task]:
        """Returns the grammar's tasks, or those of the examples where these are more credible."""
        lexicon = self._domain.lexicon
        words = telling_words(analysis.tokens, lexicon)
        found = list(map(interpret, tasks))
        if lesson := self._verbatim.get(words):
            return self._as_written(lesson, tasks, found, analysis)
        if not self._proposer or len(words) > _LONGEST or is_only_dialogue(words, lexicon):
            return tasks
        requests = list(filter(is_sound, found))
        likeness, nearest = self._proposer.nearest(words)[0]
        if likeness > _NEARLY_THE_SAME and any(
            r.clause.action in nearest.misread_as for r in requests
        ):
            return []
        # The name of an action is a verb, so the grammar reads "stop music" as "stop, and music".
        if calls_off(words, lexicon) and any(r.clause.action in self._bare for r in requests):
            pairs = zip(tasks, found, strict=True)
            rest = [task for task, each in pairs if each.clause.action not in self._bare]
            return self._proposer.tasks(analysis, analyse) or rest
        is_whole = all(_is_whole(each) and each.probability >= SURE for each in found)
        wanted = [each for each in found if each.act is Act.REQUEST]
        is_lesson = any(map(_is_lesson, found))
        if is_whole and (is_lesson or (requests and requests == wanted)):
            return tasks
        best = analysis.readings[0]
        is_reserved = any(issue.cause in (Cause.COVERED, Cause.LEFT_OUT) for issue in best.issues)
        if (best.is_order or is_reserved) and any(map(_is_spelt_out, found)):
            return tasks
        proposed = self._proposer.tasks(analysis, analyse)
        if not proposed:
            return tasks
        if any(self._overrules(each, proposed) for each in requests):
            return tasks
        is_question = is_whole and any(each.act is Act.QUESTION for each in found)
        is_contested = is_question or any(each.probability >= REPLY for each in requests)
        if is_contested and (proposed[0].probability or 0) < SURE:
            return tasks
        return tasks if _says_more(requests, list(map(interpret, proposed))) else proposed

    def _overrules(self, request: Interpretation, proposed: Sequence[Task]) -> bool:
        """Tells whether the words spell out another action: "flood the ice", "go to the rink".

        One word does not if the action has examples, since the ranker has then weighed it.
        """
        action = request.action
        assert action
        is_other = all(task.candidates[0].clause.action != action.name for task in proposed)
        is_named = is_own(request.clause.verb) and Mark.IMPLIED not in request.clause.marks
        is_telling = " " in action.verb or action.name not in self._taught
        return is_other and is_named and is_telling and request.status is not Status.UNCLEAR

    def _as_written(
        self, lesson: Lesson, tasks: list[Task], found: Sequence[Interpretation], analysis: Analysis
    ) -> list[Task]:
        if lesson.meaning is None:
            return []
        action = self._domain.actions[lesson.meaning.action]
        if len(found) == 1 and found[0].action is action and is_sound(found[0]):
            said = fill(found[0].clause, action).said
            if _is_whole(found[0]) and all(said[slot] is not None for slot in lesson.arguments):
                return [tasks[0]._replace(probability=1.0)]
        clause = clause_of(action, lesson.arguments, self._domain)
        return [Task((Candidate(clause),), (), analysis, probability=1.0)]


def _is_whole(found: Interpretation) -> bool:
    return all(issue.cause == Cause.CONFIRM for issue in found.doubts)


def _is_spelt_out(found: Interpretation) -> bool:
    """Tells whether it has one of the domain's verbs, and a thing in sight or a measure for it.

    Likeness to an example then removes no doubt: "rinse the tub with hot water".
    """
    clause = found.clause
    if not (found.action and found.action.slots and is_own(clause.verb)):
        return False
    is_named = any(each.ids and each.description.having(KNOWN) for each in found.referents)
    is_measured = clause.amounts and found.action.of_kind(SlotKind.NUMBER)
    return Mark.IMPLIED not in clause.marks and bool(is_named or is_measured)


def _is_lesson(found: Interpretation) -> bool:
    """Tells whether a clause teaches a name. "Call a car for me" does not if no car is seen."""
    is_here = any(theme.determiner == "you" for theme in found.clause.themes)
    is_clear = is_here or Mark.DEFINING in found.clause.marks or not found.refusal
    return found.act is Act.TEACHING and is_clear


def _says_more(requests: Sequence[Interpretation], proposed: Sequence[Interpretation]) -> bool:
    """Tells whether the grammar found an argument or a step that the proposal would lose."""
    effects = [each.effect for each in proposed]
    actions = [each.action for each in proposed]
    for request in requests:
        assert request.action
        if request.action in actions:
            is_settled = request.commands or request.refusal
            if is_settled and request.action.slots and request.effect not in effects:
                return True
        elif _is_whole(request) and request.commands and len(requests) > 1:
            return True
    return False


@lru_cache(16)
def examples_of(domain: Domain) -> Examples | None:
    """Returns what a domain's examples teach, or None if it has none."""
    return Examples(domain) if domain.examples else None
