"""Tells the requests of a finished utterance from the free talk around them.

The tagger says how probably each word belongs to a request. The search then runs once more, free to
set words aside where that is cheaper. `asking` and `licensing` then judge each reading.
"""

from collections.abc import Sequence

from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry
from pento_nlu.forms import (
    CONDITIONAL,
    ILL_FORMED,
    Cause,
    Clause,
    Issue,
    Mark,
)
from pento_nlu.learned.tagger import RequestTagger, request_tagger
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.asking import SURE, is_wanted, judged, of_verbs
from pento_nlu.semantics.beam import Beam, Option, Path, Step
from pento_nlu.semantics.licensing import Licensing
from pento_nlu.semantics.parts import Link, Role
from pento_nlu.semantics.talk import OF_TALK, Talk, has_unknown
from pento_nlu.syntax.grammar import Grammar

_ROBOT, _TEXT = "robot", "hello"  # what the tagger hears for the robot's name, and for dictation

_TROUBLED = ILL_FORMED | OF_TALK | {Mark.UNSURE, Mark.REASONED, Mark.UNABLE}

Found = list[tuple[Reading, Path]]


class Remarks:
    def __init__(self, domain: Domain, grammar: Grammar, beam: Beam) -> None:
        self._tagger = request_tagger(domain.language.code)
        self._lexicon = domain.lexicon
        self._licensing = Licensing(domain.lexicon)
        self._names = {token for name in domain.names for token in name}
        self._words = grammar.leaves((Entry("remark", ""),), 1)
        self._beam = beam

    def set_aside(
        self, tokens: Sequence[str], options: Sequence[list[Option]], plain: Found
    ) -> Found:
        """The readings with their remarks set aside, each with how probably it is asked for."""
        if self._tagger is None or not self._words:
            return plain
        (best, path), found = plain[0], plain
        inside = self._tagged(self._tagger, tokens, best)
        is_lost = any(issue.cause == Cause.UNHEARD for issue in best.issues)
        # The tagger takes every condition for talk, also one that the scene can check.
        is_checked = any(clause.marks & CONDITIONAL for clause in best.clauses)
        is_divided = not is_checked and _is_divided(list(path.steps()), inside)
        if not is_lost and (is_divided or not _is_whole(best)):
            talk = Talk(self._lexicon, tokens, inside)
            found = self._beam.readings(self._beam.search(talk.options(options, self._words[0])))
            if not any(map(is_wanted, found[0][0].clauses)):
                found = _as_talk(plain)
        return [
            (judged(reading, path, tokens, inside, self._licensing), path)
            for reading, path in found
        ]

    def _tagged(self, tagger: RequestTagger, tokens: Sequence[str], best: Reading) -> list[float]:
        heard = [_ROBOT if token in self._names else token for token in tokens]
        if dictated := len(best.clauses[-1].text.split()) if best.clauses else 0:
            heard[-dictated:] = [_TEXT]  # whatever it says, it is no request and forbids none
        inside: list[float] = tagger.probabilities(heard).tolist()
        return inside + inside[-1:] * (len(tokens) - len(inside))


def _as_talk(plain: Found) -> Found:
    """Talk with no request in it keeps its plain readings, which say what it refers to."""
    clauses = plain[0][0].clauses
    if not any(map(is_wanted, clauses)):
        return plain
    doubt = Issue(
        Cause.ASIDE if any(clause.marks & OF_TALK for clause in clauses) else Cause.COVERED
    )
    return [(reading._replace(issues=(*reading.issues, doubt)), path) for reading, path in plain]


def _is_whole(reading: Reading) -> bool:
    """Whether the grammar knows every word and has a sound place for it."""
    if reading.issues or any(map(has_unknown, reading.phrases)):
        return False
    return not any(
        not clause.marks.isdisjoint(_TROUBLED) or (not clause.verb and len(reading.clauses) > 1)
        for clause in reading.clauses
        if not _is_checkable(clause)
    )


def _is_checkable(clause: Clause) -> bool:
    """Whether it is a condition on where an object is, or what it is like."""
    is_stated = clause.marks & _TROUBLED <= {Mark.STATEMENT} and len(clause.themes) == 1
    return is_stated and bool(clause.marks & CONDITIONAL)


def _is_divided(steps: Sequence[Step], inside: Sequence[float]) -> bool:
    """Whether the tagger takes one verb for a request, and another, not negated, for talk."""
    # A phrase such as "and leave it there" is a request by the lexicon's word.
    chances = of_verbs([s for s in steps if (Role.LINK, Link.THEN) not in s.parts], inside)
    is_negated = any((Role.LINK, Link.NOT) in step.parts for step in steps)
    return not is_negated and bool(chances) and min(chances) < 1 - SURE and max(chances) > SURE
