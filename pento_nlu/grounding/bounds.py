"""The rules that bound what the network may propose.

Recordings show only what people ask for, and never what they forbid or put off. So the network
cannot judge such words, and makes no proposal beside them.
"""

from collections.abc import Iterator, Sequence

from pento_nlu.domain import Domain
from pento_nlu.forms import POSITIONS, RELATIONS, Cause, Clause, Condition, Description, Issue, Mark
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.grounding.phrases import Chunker
from pento_nlu.interpretation import Interpretation
from pento_nlu.reference import Finder, is_plural
from pento_nlu.scene.grids import cell_of
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.syntax.disfluencies import is_false_start

_RESTART = 3  # words, within which a broken-off one is said again: "the r the red one"
_FITTING = 0.5  # how well a nickname must fit an object, against the one that it fits best

_RESERVING = frozenset(
    {"dont", "dont_want", "not", "bare_not", "nicht", "no_such", "denial", "instead_of"}
    | {"condition", "if", "time", "before", "after", "report", "aside", "talk"}
    | {"limit", "little", "except", "exception", "all_but", "or"}
    | {"stop", "pause", "cancel", "better_not", "retraction"}
)
"""The word classes that may negate, postpone, limit or take back a command."""

_NEVER_OUTVOTED = frozenset({Cause.UNHEARD, Cause.ASIDE, Cause.OCCUPIED, Cause.OUT_OF_RANGE})
_UNFIT = frozenset({Mark.UNABLE, Mark.LIST, Mark.EXCLUDING})
_NICKNAMES = frozenset({"named"})
_LOOKS = frozenset({"has", "kind", "thing", "one"})


def is_reserved(analysis: Analysis, found: Sequence[Interpretation], domain: Domain) -> bool:
    """Tells whether the words say something that one frame has no room for."""
    reading = analysis.readings[0]
    clauses = reading.clauses
    rivals = (each.clauses[-1] for each in analysis.plausible if each.clauses)
    actions = {each.action for each in (*clauses, *rivals) if each.verb} - {""}
    issues = (*reading.issues, *(issue for each in found for issue in each.issues))
    return (
        len(actions) > 1
        or any(map(_says_more, clauses))
        or any(issue.cause in _NEVER_OUTVOTED for issue in issues)
        or any(issue.cause == Cause.COVERED and issue.words for issue in issues)
        or any(
            entry.word_class in _RESERVING for *_, entry in domain.lexicon.spans(analysis.tokens)
        )
        or _loses_relation(analysis, found, domain)
    )


def _loses_relation(analysis: Analysis, found: Sequence[Interpretation], domain: Domain) -> bool:
    """Tells whether a word such as "below" has no landmark to check a proposal against."""
    chunks = Chunker.of(domain).chunks(analysis.tokens)
    said = sum(chunk.needs_landmark for chunk in chunks)
    relations = (c for f in found for r in f.referents for c in r.description.having(RELATIONS))
    return said > sum(all(d.determiner != "it" for d in c.descriptions) for c in relations)


def _says_more(clause: Clause) -> bool:
    is_counted = clause.times > 1 or clause.amounts or clause.limits
    is_several = len(clause.themes) > 1 or any(map(is_plural, clause.themes))
    is_fit = clause.is_request and clause.marks.isdisjoint(_UNFIT)
    return bool(is_counted or is_several or clause.text or not is_fit)


def keeps(proposed: Interpretation, found: Interpretation, analysis: Analysis) -> bool:
    """Tells whether the proposal has what the grammar found, and nothing that was not said."""
    said, reading = found.clause, analysis.readings[0]
    if not found.action:  # "do it in the corner" says little, but that there is a place
        return not (said.verb and said.place) or bool(proposed.clause.place)
    if Mark.IMPLIED in said.marks and found.action is not proposed.action:
        # A bare place may describe the object instead, but not beside an object's own description.
        return not (found.is_ready and said.place and not said.is_about_it)
    if found.action is not proposed.action or not set(said.values) <= set(proposed.clause.values):
        return False
    is_open = any(not a.is_settled and a is not found.theme for a in found.arguments.values())
    return not is_open or bool(reading.issues or reading.has_remarks)


def is_a_guess(proposed: Interpretation, found: Interpretation, finder: Finder) -> bool:
    """Tells whether what was said of its looks fails to single out the proposed object.

    That is so if others are just as described, or if a nickname was not learned for its like.
    """
    chosen = [finder.scene.index[name] for each in proposed.referents for name in each.ids]
    for description, ids, _ in found.referents:
        fitting = {finder.scene.index[name] for name in ids}
        for nickname in description.having(_NICKNAMES):
            if (fit := finder.attributes.fit(nickname)) is not None:
                if (fit[chosen] < _FITTING).any():
                    return True
                fitting = {number for number in fitting if fit[number] >= _FITTING}
        if len(fitting) > 1 and description.conditions == description.having(_LOOKS | _NICKNAMES):
            return True
    return False


def removes_unasked(proposed: Interpretation, found: Sequence[Interpretation]) -> bool:
    """Tells whether the proposal would remove something, although no verb said so."""
    is_said = any(each.action and Mark.IMPLIED not in each.clause.marks for each in found)
    return proposed.clause.verb == "remove" and not is_said


def is_order_with_nickname(analysis: Analysis, recorded: frozenset[str], domain: Domain) -> bool:
    """Tells whether the words begin with a verb, were all recorded, and include a nickname."""
    words = [Chunker.of(domain).word(token).classes for token in analysis.tokens]
    return (
        recorded.issuperset(analysis.lemmas)
        and any("unknown" in classes for classes in words)
        and not words[0].isdisjoint(("verb", "finite"))
    )


def contradicts(proposed: Interpretation, found: Interpretation, grounder: Grounder) -> bool:
    """Tells whether the proposed object lacks a look or a relation that was said of it.

    The speakers' usual confusions do not count. Positions are worded loosely, so they count only
    where the grammar found an object that has them, and then within the proposed one's own grid.
    """
    if not (found.referents and proposed.referents):
        return False
    resolver, (name,) = grounder.resolver, proposed.referents[0].ids
    thing = resolver.scene[name]
    looks = {f"{key}={thing.likeliest(key)}" for key in thing.properties}
    excused = {(said,) for said, meant in grounder.model.usage.confusions if meant in looks}
    description = found.referents[-1].description
    conditions = [c for c in description.having(_LOOKS | RELATIONS) if c.values not in excused]
    if found.is_ready and (positions := description.having(POSITIONS)):
        cell = cell_of(thing)
        conditions += [*positions, Condition("area", cell[:1])] if cell else positions
    wanted = Description("every", tuple(conditions))
    return name not in resolver.finder.ids(resolver.finder.find(wanted, resolver.focus).objects)


def new_words(
    analysis: Analysis, found: Sequence[Interpretation], recorded: frozenset[str], domain: Domain
) -> Iterator[Issue]:
    """Yields an issue for each word that neither the grammar nor any recording accounts for."""
    reading = analysis.readings[0]
    issues = (*reading.issues, *(issue for each in found for issue in each.issues))
    blamed = {word for issue in issues for word in issue.words.split()}
    for at, (token, lemma) in enumerate(zip(analysis.tokens, analysis.lemmas, strict=True), 1):
        is_parsed = token in domain.lexicon.tokens and not (reading.has_remarks or token in blamed)
        again = analysis.tokens[at : at + _RESTART]
        is_restarted = any(is_false_start([token], later, domain.lexicon) for later in again)
        if not (is_parsed or lemma in recorded or is_restarted):
            yield Issue(Cause.GUESSED, token)
