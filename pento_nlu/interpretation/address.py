"""How probable it is that an interpretation was asked of this robot, and is not just overheard.

The tagger gives the odds from the wording alone. What the words mean in the scene then moves them.
"""

from math import exp, log

from pento_nlu.forms import POSITIONS, RELATIONS, Cause, Description, Mark
from pento_nlu.interpretation.interpretation import Act, Interpretation
from pento_nlu.semantics.analysis import Analysis, Reading

_RECOGNISABLE = POSITIONS | RELATIONS | {"has", "kind", "place", "area", "ids"}
_STRANGE = frozenset({Cause.UNKNOWN, Cause.ASIDE, Cause.UNFINISHED, Cause.UNHEARD})
_WITHOUT_TAGGER = 0.9
_SUREST = 1e-3

# Log odds, chosen on model-written cases and on recorded meetings.
_WHOLE = 3.0  # the grammar has a place for every word
_GROUNDED = 2.0  # it speaks of the robot's own things or values
_REMARKS = -2.5  # some words were set aside
_STRANGE_WORD = -1.0  # for each word that is not understood
_NO_ACTION = -3.0


def probability_of_address(interpretation: Interpretation, analysis: Analysis) -> float:
    reading, clause = analysis.readings[0], interpretation.clause
    if reading.asked is None and reading.is_aside:
        return 0.0
    asked = _WITHOUT_TAGGER if reading.asked is None else reading.asked
    asked = min(max(asked, _SUREST), 1 - _SUREST)
    strange = sum(issue.cause in _STRANGE for issue in interpretation.issues)
    odds = log(asked / (1 - asked)) + _STRANGE_WORD * strange
    odds += _REMARKS if reading.has_remarks else _WHOLE * (not strange)
    odds += _GROUNDED * (1 if _is_grounded(interpretation, reading) else -1)
    if interpretation.act in (Act.REQUEST, Act.ANSWER) and not interpretation.action:
        odds += _NO_ACTION * (Mark.UNABLE not in clause.marks or bool(strange))
    return 1 / (1 + exp(-odds))


def _is_grounded(interpretation: Interpretation, reading: Reading) -> bool:
    """Whether it has words that only this robot's world gives a meaning to."""
    clause, action = interpretation.clause, interpretation.action
    if interpretation.act is Act.TEACHING:
        return True
    themes = (theme for each in (clause, *reading.without_tail) for theme in each.themes)
    if any(theme.having(_RECOGNISABLE) for theme in themes):
        return True
    is_named = any(r.ids and r.description.says("named") for r in interpretation.referents)
    if is_named and not interpretation.doubts:
        return True
    if action is None:
        return interpretation.act is Act.TEACHING and clause.themes == (Description("you"),)
    return clause.has_manner or not action.theme or action.theme.default is not None
