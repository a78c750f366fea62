"""Logical forms: conditions make descriptions, and descriptions fill the roles of clauses.

They are tuples, because each word builds, hashes and compares many of them.
"""

from pento_nlu.forms.aspects import aspects_of, contradict, replaced, with_hints
from pento_nlu.forms.clauses import (
    AUXILIARIES,
    CANCEL,
    HALTS,
    LEAVE,
    QUESTIONS,
    TEACH,
    Amount,
    Clause,
    Limit,
)
from pento_nlu.forms.descriptions import (
    ATTRIBUTES,
    HEADS,
    IT,
    ME,
    PERSON,
    POSITIONS,
    RELATIONS,
    VACANT,
    Condition,
    Conditions,
    Description,
    joined,
)
from pento_nlu.forms.issues import LOOSE, UNCLEAR_IT, Cause, Issue
from pento_nlu.forms.marks import CONDITIONAL, ECHOES, ILL_FORMED, Mark

__all__ = [
    "ATTRIBUTES",
    "AUXILIARIES",
    "CANCEL",
    "CONDITIONAL",
    "ECHOES",
    "HALTS",
    "HEADS",
    "ILL_FORMED",
    "IT",
    "LEAVE",
    "LOOSE",
    "ME",
    "PERSON",
    "POSITIONS",
    "QUESTIONS",
    "RELATIONS",
    "TEACH",
    "UNCLEAR_IT",
    "VACANT",
    "Amount",
    "Cause",
    "Clause",
    "Condition",
    "Conditions",
    "Description",
    "Issue",
    "Limit",
    "Mark",
    "aspects_of",
    "contradict",
    "joined",
    "replaced",
    "with_hints",
]
