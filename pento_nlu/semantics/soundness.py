"""Checks whether the grammar has made sense of some words, or only found a way through them."""

from functools import lru_cache
from itertools import pairwise

from pento_nlu.forms import CONDITIONAL, ILL_FORMED, QUESTIONS, Clause, Mark
from pento_nlu.semantics.analysis import Reading
from pento_nlu.syntax.grammar import Derivation

_OF_TALK = frozenset({Mark.STATEMENT, Mark.VAGUE, Mark.SPEAKER, Mark.JUDGED})
_TROUBLED = ILL_FORMED | _OF_TALK | {Mark.UNSURE, Mark.REASONED, Mark.UNABLE}
_SUBORDINATE = CONDITIONAL | {Mark.PRESUPPOSED}


def is_whole(reading: Reading) -> bool:
    """Tells whether the grammar knows every word and has a sound place for it."""
    return is_sound(reading) and not any(map(_has_unknown, reading.phrases))


def is_sound(reading: Reading) -> bool:
    """Tells whether nothing is odd about a reading, although it may have unknown names."""
    return not (reading.issues or _has_false_list(reading)) and not any(
        not clause.marks.isdisjoint(_TROUBLED) or (not clause.verb and len(reading.clauses) > 1)
        for clause in reading.clauses
        if not _is_checkable(clause)
    )


def asks_anything(reading: Reading) -> bool:
    """Tells whether a reading has a request or a question."""
    return any(not c.is_empty and (c.is_request or c.verb in QUESTIONS) for c in reading.clauses)


def is_all_commands(reading: Reading) -> bool:
    """Tells whether a reading is sound, and each of its clauses asks for an action."""
    return is_sound(reading) and all(c.action and c.is_request for c in reading.clauses)


def is_subordinating(reading: Reading) -> bool:
    """Tells whether it has an "if" or "before" clause, which is never parsed by accident."""
    return any(not clause.marks.isdisjoint(_SUBORDINATE) for clause in reading.clauses)


def _has_false_list(reading: Reading) -> bool:
    """Tells whether idle words follow a listed object: "the cups *are left* and the bar goes"."""
    if not any(clause.themes[1:] and Mark.CLOSED in clause.marks for clause in reading.clauses):
        return False
    classes = [phrase.entry.word_class if phrase.entry else "" for phrase in reading.phrases]
    return ("opener", "and") in pairwise(classes[1:])


def _is_checkable(clause: Clause) -> bool:
    """Tells whether a clause is a condition on where an object is, or what it is like."""
    is_stated = clause.marks & _TROUBLED <= {Mark.STATEMENT} and len(clause.themes) == 1
    return is_stated and bool(clause.marks & CONDITIONAL)


@lru_cache(256)
def _has_unknown(phrase: Derivation) -> bool:
    """Tells whether a phrase has a word that the lexicon lacks."""
    return any(p.entry and p.entry.word_class.endswith("unknown") for _, p in phrase.walk())
