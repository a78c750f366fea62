"""What a reading allows each slot to be. The network's evidence is made from this."""

from pento_nlu.domain import Domain
from pento_nlu.forms import Cause
from pento_nlu.frame import ACTION, NONE, Command, as_text
from pento_nlu.interpretation.fragments import expand_fragment
from pento_nlu.interpretation.interpretation import UNNAMED, Interpretation, Status
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.slots.referents import is_too_vague
from pento_nlu.slots.slot_type import Context

Denotations = dict[str, tuple[str, ...]]
"""For each slot that the words speak of, the values that they allow, as a frame writes them.

A slot has `none` if nothing fits, and no values if it needs one that has not been said yet.
"""

_MAX_DENOTED = 300  # in a large scene, "any of them" says nothing and would only take time


def last_interpretation(
    reading: Reading, resolver: Resolver, previous: Command | None, finished: Analysis | None = None
) -> Interpretation | None:
    """Interprets a reading's last clause, with "it" meaning what the earlier ones spoke of.

    Given the `finished` utterance, a fragment is taken for the command that it stands for.
    """
    found, context = None, Context(resolver.focus, previous)
    for clause in reading.clauses:
        whole = expand_fragment(clause, finished, resolver, context) if finished else clause
        found = resolver.resolve(whole, context)
        context = found.context
    return found


def fittest_reading(analysis: Analysis, resolver: Resolver, previous: Command | None) -> Reading:
    """Returns the plausible reading that fits the scene best."""
    plausible = analysis.plausible
    if len(plausible) == 1:
        return plausible[0]

    def merit(reading: Reading) -> tuple[int, bool]:
        found = None if reading.issues else last_interpretation(reading, resolver, previous)
        return (found.status, not found.doubts) if found else (-1, False)

    best = plausible[0]
    return best if merit(best) == (Status.READY, True) else max(plausible, key=merit)


def denotations(found: Interpretation | None, domain: Domain) -> Denotations:
    if found is None:
        return {}
    allowed: Denotations
    if found.action:
        allowed = dict.fromkeys(domain.slots, (NONE,)) | {ACTION: (found.action.name,)}
        for name, (values, issue, _, _) in found.arguments.items():
            is_awaited = issue is not None and issue.cause == Cause.MISSING
            allowed[name] = tuple(map(as_text, values)) or (() if is_awaited else (NONE,))
    else:
        allowed = {s: (v,) for s, _, v in (said.partition("=") for said in found.clause.values)}
    if referents := found.referents:
        description, ids, _ = referents[-1]
        if found.action and found.action.theme:
            # A frame has room for one command, so of a list it shows the object named last.
            slot = found.action.theme.name
            allowed[slot] = ids or allowed[slot][-1:]
        elif not is_too_vague(description):
            slots = (slot.name for slot in domain.slots.values() if slot.refers)
            allowed[next(slots, UNNAMED)] = ids or (NONE,)
    return {slot: values for slot, values in allowed.items() if len(values) <= _MAX_DENOTED}
