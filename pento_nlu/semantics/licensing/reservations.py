"""Collects the reasons to ask before a gist is acted on."""

from collections.abc import Iterator, Sequence

from pento_nlu.forms import Cause, Clause, Issue
from pento_nlu.semantics.licensing.leads import covering_before, governing, questioned
from pento_nlu.semantics.licensing.losses import (
    governed,
    measures,
    miscut,
    references,
    turned_round,
)
from pento_nlu.semantics.licensing.manners import modifying
from pento_nlu.semantics.licensing.tails import covering_after, may_go_on
from pento_nlu.semantics.licensing.talk import Talk


def reservations(talk: Talk, clauses: Sequence[Clause], asked: float) -> Iterator[Issue]:
    """Yields the reasons to ask before acting. `asked` is the tagger's probability."""
    yield from governed(talk)
    yield from miscut(talk, clauses)
    yield from questioned(talk, clauses)
    yield from turned_round(talk)
    for remark in talk.remarks:
        is_lead = remark in talk.leads
        covering = [*covering_before(talk, remark)] if is_lead else []
        if is_lead and any(clause.verb for clause in clauses):
            covering += governing(talk, remark, asked)
        if remark.start and not (is_lead and talk.has_mention):
            covering += covering_after(talk, remark)
        for span in covering:
            yield Issue(Cause.COVERED, talk.wording.text(span.start, span.end))
        if not is_lead and any(c.verb for c in clauses) and may_go_on(talk, remark):
            yield Issue(Cause.LEFT_OUT, talk.wording.text(remark.start, remark.end))
        yield from measures(talk, remark)
        yield from references(talk, remark, clauses)
    for remark in modifying(talk, clauses):
        yield Issue(Cause.LEFT_OUT, talk.wording.text(remark.start, remark.end))
