"""Fragments without a verb that make a request only in their context."""

from pento_nlu.forms import ATTRIBUTES, ECHOES, IT, RELATIONS, Clause, Mark
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.numerals import DIFFERENCE
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.slots.slot_type import Context

_SPATIAL = frozenset({"side", "side_adverb", "side_adjective"})


def expand_fragment(
    clause: Clause, analysis: Analysis | None, resolver: Resolver, context: Context
) -> Clause:
    """Returns a fragment as the question or command that it means here, or else unchanged."""
    if Mark.IMPLIED in clause.marks and clause.is_about_it and not context.previous:
        # "That right there" hardly says to turn it.
        return clause.marked(Mark.UNSURE, clause.themes and _is_spatial(analysis, resolver))
    is_added = Mark.ALSO in clause.marks and bool(clause.themes or not clause.place)
    goes_on = context.previous and (Mark.NO in clause.marks or is_added or clause.marks & ECHOES)
    if clause.verb or not clause.is_request or goes_on:
        return clause
    return (
        _as_question(clause, resolver)
        or _about_focus(clause, analysis, resolver, context)
        or _as_move(clause, resolver, context)
        or _as_more(clause, context)
        or _as_wish(clause, resolver, context)
        or clause
    )


def _as_question(clause: Clause, resolver: Resolver) -> Clause | None:
    """Reads a fragment such as "any red ones?" as a question."""
    themes = clause.themes
    is_anything = any(t.determiner == "some" and t.says("one") and t.conditions[1:] for t in themes)
    if is_anything or any(t.determiner == "any" and t.having(ATTRIBUTES) for t in themes):
        return resolver.matcher.match(clause._replace(verb="check")).clause
    return None


def _about_focus(
    clause: Clause, analysis: Analysis | None, resolver: Resolver, context: Context
) -> Clause | None:
    """Reads a lone value or place as a command about the object in focus.

    "Clockwise" can only be about that object, but "left" may be about anything.
    """
    if clause.themes or len(context.focus.ids) != 1 or not (clause.values or clause.place):
        return None
    is_spatial = _is_spatial(analysis, resolver)
    is_placed = len(clause.place) > (0 if context.previous else 1)
    about_it = clause._replace(themes=(IT,)).unmarked(Mark.ALSO).marked(Mark.DIRECTED, is_placed)
    matched = resolver.matcher.match(about_it).clause
    if not (matched.action and (context.previous or is_placed or not is_spatial)):
        return None
    is_cell = Mark.DIRECTED in clause.marks or len(clause.place) > 1
    return matched.marked(Mark.UNSURE, is_spatial and not (context.previous and is_cell))


def _as_move(clause: Clause, resolver: Resolver, context: Context) -> Clause | None:
    """Reads "the red cross, top left" as a move, a doubtful one if the cross lies there."""
    if len(clause.themes) != 1 or not (clause.place and resolver.domain.grids):
        return None
    [theme] = clause.themes
    described, doubt = resolver.finder.find(theme.narrowed(clause.place), context.focus)
    is_doubtful = (len(described) and not doubt) or not theme.says("kind")
    moved = resolver.matcher.match(clause.marked(Mark.DIRECTED)).clause
    return moved.marked(Mark.UNSURE, is_doubtful)


def _as_more(clause: Clause, context: Context) -> Clause | None:
    """Reads a fragment such as "two more feet" as going on from the last command."""
    if not context.previous or clause.themes or not (clause.values or clause.amounts):
        return None
    is_more = any(amount.slot == DIFFERENCE and amount.unit for amount in clause.amounts)
    return clause.marked(Mark.ALSO).marked(Mark.UNSURE, not is_more)


def _as_wish(clause: Clause, resolver: Resolver, context: Context) -> Clause | None:
    """Reads a fragment such as "the red cross, please" as a wish for that object."""
    themes = clause.themes
    is_plain = not (clause.has_manner or any(theme.having(RELATIONS) for theme in themes))
    are_objects = all(t.having(ATTRIBUTES) or t.says("thing") or t.says("one") for t in themes)
    if Mark.PLEASE in clause.marks and is_plain and are_objects and not context.previous:
        return resolver.matcher.match(clause._replace(verb="want")).clause
    return None


def _is_spatial(analysis: Analysis | None, resolver: Resolver) -> bool:
    """Tells whether the utterance has a word for a side, which may be a value as well."""
    spans = resolver.domain.lexicon.spans(analysis.tokens if analysis else ())
    return any(entry.word_class in _SPATIAL for _, _, entry in spans)
