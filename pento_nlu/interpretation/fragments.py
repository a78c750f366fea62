"""Fragments without a verb that make a request only in their context."""

from pento_nlu.forms import ATTRIBUTES, ECHOES, IT, RELATIONS, Clause, Mark
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.numerals import DIFFERENCE
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.slots.slot_type import Context

_SPATIAL = frozenset({"side", "side_adverb", "side_adjective"})


def meant(
    clause: Clause, analysis: Analysis | None, resolver: Resolver, context: Context
) -> Clause:
    """The clause as a question or a command, if that is what such a fragment means here."""
    adds_to_last = Mark.ALSO in clause.marks and bool(clause.themes or not clause.place)
    goes_on = context.previous and (
        Mark.NO in clause.marks or adds_to_last or clause.marks & ECHOES
    )
    if clause.verb or not clause.is_request or goes_on:
        return clause
    match, themes = resolver.matcher.match, clause.themes
    is_anything = any(t.determiner == "some" and t.says("one") and t.conditions[1:] for t in themes)
    if is_anything or any(t.determiner == "any" and t.having(ATTRIBUTES) for t in themes):
        return match(clause._replace(verb="check")).clause  # "any red ones?"
    if not themes and len(context.focus.ids) == 1 and (clause.values or clause.place):
        # "Clockwise" can only be about the object in hand, but "left" may be about anything.
        spans = resolver.domain.lexicon.spans(analysis.tokens if analysis else ())
        is_spatial = any(entry.word_class in _SPATIAL for _, _, entry in spans)
        is_placed = len(clause.place) > (0 if context.previous else 1)
        about_it = (
            clause._replace(themes=(IT,)).unmarked(Mark.ALSO).marked(Mark.DIRECTED, is_placed)
        )
        is_telling = context.previous or is_placed or not is_spatial
        if (matched := match(about_it).clause).action and is_telling:
            is_cell = Mark.DIRECTED in clause.marks or len(clause.place) > 1
            return matched.marked(Mark.UNSURE, is_spatial and not (context.previous and is_cell))
    if len(themes) == 1 and clause.place and resolver.domain.grids:  # "the red cross, top left"
        # If it lies there already, the words may only describe it.
        described, doubt = resolver.finder.find(themes[0].narrowed(clause.place), context.focus)
        is_doubtful = (len(described) and not doubt) or not themes[0].says("kind")
        return match(clause.marked(Mark.DIRECTED)).clause.marked(Mark.UNSURE, is_doubtful)
    if context.previous and not themes and (clause.values or clause.amounts):
        is_more = any(a.slot == DIFFERENCE and a.unit for a in clause.amounts)  # "two more feet"
        return clause.marked(Mark.ALSO).marked(Mark.UNSURE, not is_more)
    is_plain = not (clause.has_manner or any(theme.having(RELATIONS) for theme in themes))
    are_objects = all(t.having(ATTRIBUTES) or t.says("thing") or t.says("one") for t in themes)
    if Mark.PLEASE in clause.marks and is_plain and are_objects and not context.previous:
        return match(clause._replace(verb="want")).clause  # "the red cross, please"
    return clause
