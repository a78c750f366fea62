"""Finds what would be lost with the talk: a measure, a side, or which object is meant."""

from collections.abc import Iterator, Sequence

from pento_nlu.domain.verbs import is_stem
from pento_nlu.forms import (
    ATTRIBUTES,
    AUXILIARIES,
    LEAVE,
    LOOSE,
    UNCLEAR_IT,
    Cause,
    Clause,
    Description,
    Issue,
)
from pento_nlu.numerals import convert
from pento_nlu.semantics.gist import VERBS
from pento_nlu.semantics.licensing.talk import (
    CLAUSAL,
    COVERING,
    NAMING,
    PREPOSITIONS,
    Remark,
    Talk,
)

_NOMINAL = NAMING | {"the"}
_RELATING = frozenset({"relation", "relation_the", "between", "no_such"})
_THINGS = frozenset({"thing", "one"})
_OBJECTS = _THINGS | NAMING | {"it", "something", "whatever", "question"}
_SIDE_WORDS = frozenset({"side", "side_adjective"})
_BEARINGS = frozenset({"side", "line", "area"})
_SIDED = frozenset({"side", "most"})  # predicates
# These show why a command within talk is not to be carried out.
_EXCUSING = COVERING | {"subject", "talk", "denial", "dont", "nicht", "not", "pause", "cancel"}
_LATERAL = frozenset({"left", "right"})


def is_about_speaker(talk: Talk) -> bool:
    """Tells whether each longer remark has a subject, as "I have to take my pills" has."""
    longer = (talk.wording.within(r.start, r.end) for r in talk.remarks if r.end > r.start + 1)
    return all(any(span.word_class == "subject" for span in spans) for spans in longer)


def governed(talk: Talk) -> Iterator[Issue]:
    """Yields an issue for dropped words that govern the noun phrase after them.

    In "take your time over the cross", the cross belongs to "over", and not to "take".
    """
    wording = talk.wording
    for padding in talk.padding:
        start, end, _ = padding
        is_strange = not all(map(wording.classes_at, range(start, end)))
        is_governing = padding.ends_with(PREPOSITIONS | {"before_quantity"})
        if is_strange and is_governing and "the" in wording.classes_at(end):
            yield Issue(Cause.LEFT_OUT, wording.text(start, end))


def miscut(talk: Talk, clauses: Sequence[Clause]) -> Iterator[Issue]:
    """Yields an issue for dropped words that are a step, take one back, or deny a neighbour."""
    steps = [clause.action for clause in clauses if clause.is_request]
    is_sequence, is_repeated = len(steps) > 1, len(steps) > len(set(steps))
    for gap in talk.dropped:
        verbs = [
            s for s in gap.having(VERBS) if not (s.meaning in AUXILIARIES or is_stem(s.meaning))
        ]
        # "… and the blue one too" has the verb of the step before it.
        heads = verbs or ([] if gap.having(CLAUSAL) else gap.begins_with({"and"}))
        is_step = heads and any(span.start >= heads[0].end for span in gap.having({"property"}))
        is_excused = gap.having(_EXCUSING) or talk.wording.has("repair")
        is_telling = gap.ends_with({"having_no"}) or (is_sequence and gap.having({"dissent"}))
        # In "turn right *and take a picture, I meant* turn left", the first turn is revoked too.
        is_telling = is_telling or (is_repeated and verbs and gap.having({"repair"}))
        is_inside = gap.start and gap.end < len(talk.wording.tokens)
        if (is_step and not is_excused) or (is_inside and is_telling):
            yield Issue(Cause.LEFT_OUT, talk.wording.text(gap.start, gap.end))


def turned_round(talk: Talk) -> Iterator[Issue]:
    """Yields an issue if talk may swap left and right: "on *her* left"."""
    wording = talk.wording
    sides = [s for s in wording.spans if s.word_class in _SIDE_WORDS and s.meaning in _LATERAL]
    kept = {side.start for side in sides if side.start in talk.gist}
    for span in wording.spans:
        if span.word_class == "third_party" and span.end in kept:
            yield Issue(Cause.LEFT_OUT, wording.text(span.start, span.end + 1))
    for lead in talk.leads if kept and not wording.has("speakers_side") else ():
        if {side.meaning for side in sides if lead.start <= side.start < lead.end} == _LATERAL:
            yield Issue(Cause.LEFT_OUT, wording.text(lead.start, lead.end))


def measures(talk: Talk, remark: Remark) -> Iterator[Issue]:
    """Yields an issue for each delay in a remark, and each measure that a slot could take."""
    wording, lexicon = talk.wording, talk.wording.lexicon
    is_over = remark in talk.leads and remark.ends_with({"but_first"})
    delays = set() if is_over else {span.end for span in remark.having({"delay"})}
    for end in range(remark.start + 1, remark.end + 1) if lexicon.units or delays else ():
        for length, quantity in lexicon.numerals.ending(wording.tokens[remark.start : end])[:1]:
            units = [*lexicon.units, "second"] if end - length in delays else lexicon.units
            if any(quantity.unit and convert(quantity, unit) for unit in units):
                yield Issue(Cause.LEFT_OUT, wording.text(end - length, end))


def references(talk: Talk, remark: Remark, clauses: Sequence[Clause]) -> Iterator[Issue]:
    """Yields an issue if talk may say which object "it" is, or where counting starts."""
    themes = [theme for clause in clauses for theme in clause.themes]
    is_open = any(c.verb for c in clauses) and not any(t.having(ATTRIBUTES) for t in themes[:1])
    # Such talk comes first, or else right after: "take that away, the red one".
    is_placed = remark in talk.leads or remark.begins_with({"the", "that"})
    is_named = is_open and is_placed and _names(remark)
    # In "delete the red ones, only spare the cross", the remark says which ones.
    is_spared = any(span.meaning == LEAVE for span in remark.spans) and _names(remark)
    is_several = any(theme.is_any_or_all or theme.says("many") for theme in themes)
    is_narrowed = is_several and (is_spared or remark.having({"except"}))
    # In "the top left is wrong, put it in the middle", "it" is not what lies there.
    if talk.has_mention and any(map(_is_mere_position, themes[:1])):
        yield LOOSE
    if is_named:
        yield UNCLEAR_IT
    if is_narrowed or _has_neighbour(talk, remark) or _leads_to_landmark(talk, remark):
        yield LOOSE
    # "No delete the cross, I need it" may well be a "don't".
    is_needed = remark.having({"wish"}) and remark.ends_with({"it"}) and not remark.having({"dont"})
    if is_needed and remark not in talk.leads and any(c.verb == "remove" for c in clauses):
        yield LOOSE
    # "Starting at the sofa, follow her": a place without a sentence of its own is the request's.
    is_stray = remark.having({"place"}) and not remark.having(CLAUSAL | _OBJECTS - {"place"})
    if is_stray and not remark.having({"search", "therefore"}) and remark.end > remark.start + 2:
        yield Issue(Cause.LEFT_OUT, talk.wording.text(remark.start, remark.end))
    is_counted = any(theme.says("rank") for theme in themes) and remark.having(_BEARINGS)
    is_contrary = _has_other_side(remark, themes) or _has_other_value(remark, clauses)
    if is_counted or (is_contrary and remark not in talk.leads):
        yield Issue(Cause.LEFT_OUT, talk.wording.text(remark.start, remark.end))


def _is_mere_position(theme: Description) -> bool:
    return bool(theme.conditions) and theme.having(_SIDED) == theme.conditions


def _has_neighbour(talk: Talk, remark: Remark) -> bool:
    """Tells whether "it" may be another piece: "*the cross* has a piece on its left, take it"."""
    is_other = remark.having(_THINGS) and remark.having({"relation", "side"})
    is_related = remark.having({"by_it"}) and not remark.having(NAMING)
    is_resumed = is_related and any(lead.having(_THINGS) for lead in talk.leads)
    return remark in talk.leads and talk.has_mention and bool(is_other or is_resumed)


def _leads_to_landmark(talk: Talk, remark: Remark) -> bool:
    """Tells whether the gist starts with a landmark: "one is next to *the cross*, take it"."""
    if remark not in talk.leads or not talk.wording.classes_at(remark.end) & _NOMINAL:
        return False
    if remark.start and all(map(talk.cutter.is_mentioned, (remark.start - 1, remark.end))):
        return True  # "*the cross* that is snuggled up to *the bar*"
    if remark.having({"subject", "copula"}) and not remark.having(_OBJECTS):
        return False  # "they are fighting over the cross"
    return any(span.meaning not in ("in", "on", "from") for span in remark.ends_with(_RELATING))


def _names(remark: Remark) -> bool:
    """Tells whether a remark names an object or place. The pronoun "I" is not the I piece."""
    others = {span.start for span in remark.having({"subject", "talk"})}
    return any(span.start not in others for span in remark.having(NAMING))


def _has_other_side(tail: Remark, themes: Sequence[Description]) -> bool:
    """Tells whether a tail may turn a side round: "the one on your left, which for me is right"."""
    sides = {c.values[0] for theme in themes for c in theme.having(_SIDED)} & _LATERAL
    return bool(sides) and any(s.meaning in _LATERAL - sides for s in tail.having({"side"}))


def _has_other_value(tail: Remark, clauses: Sequence[Clause]) -> bool:
    """Tells whether a tail may correct a value: "horizontally, I want to say vertically"."""
    said = {value for clause in clauses for value in clause.values}
    everyday = {span.start for span in tail.having({"side", "particle", "in", "into"})}
    others = {span.meaning for span in tail.having({"value"}) if span.start not in everyday}
    return bool(said and others - said) and not tail.having({"time", "reason", "therefore"})
