"""Later words change or complete earlier ones: repairs, answers, appositions and ellipses."""

from functools import lru_cache

from pento_nlu.forms import (
    ATTRIBUTES,
    ECHOES,
    HEADS,
    IT,
    POSITIONS,
    RELATIONS,
    Clause,
    Condition,
    Conditions,
    Description,
)

_AXES = {"left": "column", "right": "column", "top": "row", "bottom": "row"}
_BOTH_AXES = frozenset({"row", "column"})
_OF_THE_VERB = frozenset({"negated", "speaker", "statement", "amount", "unsure"})


def mended(old: Clause, new: Clause) -> Clause:
    """Each part of `new` replaces the part of the same type: "the red, no, the blue cross"."""
    if new.verb or "negated" in new.marks:
        return _restarted(old, new)
    if new.place and not old.place and not new.themes and "takes_place" not in old.marks:
        was_placed = old.themes and old.themes[-1].having(POSITIONS | RELATIONS)
        old = _about(old, replaced(old.themes[-1].conditions, new.place) if old.themes else ())
        return old if was_placed else old.marked("strained")
    marks = old.marks - {"conflict", "misfit"} | new.marks - {
        "also",
        *["unsure"] * len(new.not_themes),
    }
    if new.themes and old.themes:
        old, is_clear = _mended_theme(old, new.themes[0])
        new = new._replace(themes=old.themes + new.themes[1:])
        marks |= set() if is_clear else {"unsure"}
    if new.values and not old.values:
        marks |= {"strained"}
    if new.marks & ECHOES:  # "left, sorry, the other way"
        marks = marks - ECHOES | ({"opposite"} if new.marks & ECHOES == {"reverse"} else {"unsure"})
    marks -= {"opposite"} if new.values else set()
    return old._replace(
        themes=new.themes or old.themes,
        values=_by_slot(old.values, new.values),
        place=replaced(old.place, new.place),
        times=new.times or old.times,
        particles=new.particles or old.particles,
        marks=marks,
        not_themes=old.not_themes + new.not_themes,
        not_values=new.not_values,
        not_place=new.not_place,
    )


def continued(earlier: Clause, fragment: Clause) -> Clause:
    """A clause without a verb takes what it lacks from the one before: "and the blue one too"."""
    is_same_manner = fragment.marks.isdisjoint(("reverse", "back"))
    is_new_manner = fragment.values or fragment.place or not is_same_manner
    hints = earlier.themes[-1].having(ATTRIBUTES) if earlier.themes else ()
    if fragment.is_about_it and not (is_new_manner or fragment.times or fragment.marks & ECHOES):
        fragment = fragment.marked(
            "unsure"
        )  # "and this one" points at something that we cannot see
    # Two objects seldom go to one place, and "and above the bar" is seldom a command of its own.
    is_placed = "takes_place" in earlier.marks or "directed" in fragment.marks
    if (is_placed and fragment.themes and not fragment.place) or (fragment.place and not is_placed):
        fragment = fragment.marked("strained")
    return fragment._replace(
        verb=earlier.verb,
        particles=fragment.particles or earlier.particles,
        themes=tuple(hinted(theme, hints) for theme in fragment.themes) or (IT,),
        values=_by_slot(earlier.values * is_same_manner, fragment.values),
        place=fragment.place or earlier.place,
        times=fragment.times or (earlier.times if fragment.themes and not is_new_manner else 0),
        marks=fragment.marks | earlier.marks & (_OF_THE_VERB | {"directed"}) | {"continued"},
    )


def apposed(first: Description, second: Description) -> Description:
    """Both describe the same object: "the P, the blue one"."""
    if second.determiner == "it":
        return first._replace(determiner="every") if second.conditions[:1] == _MANY else first
    if first.determiner == "it":
        return second.narrowed(first.conditions)
    determiner = second.determiner if second.determiner in ("any", "every") else first.determiner
    conditions = tuple(dict.fromkeys(first.conditions + second.conditions))
    return Description(determiner, conditions, first.hints)


def hinted(description: Description, earlier: Conditions) -> Description:
    """After "the red cross", "the blue one" is a blue cross, if there is one."""
    if description.determiner == "it" or description.says("other"):
        return description
    if description.having(HEADS) and description.determiner != "bare":
        return description
    own = {aspect for condition in description.conditions for aspect in _aspects(condition)}
    hints = tuple(c for c in earlier if c.predicate in ATTRIBUTES and own.isdisjoint(_aspects(c)))
    return description._replace(hints=hints)


def replaced(old: Conditions, new: Conditions) -> Conditions:
    """Only what speaks of the same aspect goes: "top left, no, right" is top right."""
    aspects = {aspect for condition in new for aspect in _aspects(condition)}
    if any(condition.values == ("middle",) for condition in new):
        aspects |= _BOTH_AXES
    return tuple(c for c in old if aspects.isdisjoint(_aspects(c))) + new


@lru_cache(4096)
def contradict(conditions: Conditions) -> bool:
    """Whether no object could meet them all: red and blue, or left and right."""
    seen: dict[tuple[str, ...], tuple[str, ...]] = {}
    for condition in conditions:
        predicate, values, descriptions = condition
        if predicate in ("has", "kind", "named", "area", "line") or (
            predicate in ("side", "most") and values[0] in _AXES
        ):
            aspect = (predicate in ("line", "named")) * predicate, *_aspects(condition)
            if seen.setdefault(aspect, values) != values:
                return True
        if any(contradict(description.conditions) for description in descriptions):
            return True
    return False


_MANY = (Condition("many"),)


def _aspects(condition: Condition) -> frozenset[str]:
    predicate, values, _ = condition
    if predicate in ("has", "kind"):
        return frozenset({values[0].partition("=")[0], *(["head"] if predicate == "kind" else [])})
    if predicate == "named":
        return frozenset({"head"})
    if predicate == "line":
        return frozenset(values[:1])
    if predicate in ("side", "most") and values[0] in _AXES:
        return frozenset({_AXES[values[0]]})
    if predicate in POSITIONS or predicate in RELATIONS:
        return _BOTH_AXES
    return frozenset({predicate})


def _restarted(old: Clause, new: Clause) -> Clause:
    """A new verb keeps the object, and the rest only if the verb is the same."""
    if "negated" in old.marks and not (old.themes or old.values or old.place):
        new = new.marked("negated")  # "don't take, I mean delete, the cross"
    if new.is_about_it:
        themes = old.themes or new.themes
    else:
        earlier = old.themes[-1].conditions if old.themes else ()
        themes = tuple(hinted(theme, earlier) for theme in new.themes)
    if new.verb in ("", old.verb) and not (new.values or new.place):
        kept = old.marks & {"directed", "amount"}
        return new._replace(
            verb=old.verb, themes=themes, values=old.values, place=old.place, marks=new.marks | kept
        )
    return new._replace(themes=themes)


def _mended_theme(clause: Clause, new: Description) -> tuple[Clause, bool]:
    """A new description replaces the theme or the last landmark, whichever it is more like."""
    theme = clause.themes[-1]
    holder = clause.place or theme.conditions
    last = holder[-1] if holder else Condition("")
    if last.predicate in RELATIONS and not new.having(RELATIONS) and new.determiner != "it":
        landmark = last.descriptions[-1]
        lean = _likeness(new, landmark) - _likeness(new, theme)
        if lean > 0 or (lean == 0 and not new.having(POSITIONS)):
            descriptions = (*last.descriptions[:-1], hinted(new, landmark.conditions))
            conditions = (*holder[:-1], last._replace(descriptions=descriptions))
            if clause.place:
                return clause._replace(place=conditions), lean > 0
            return _about(clause, conditions), lean > 0
    if new.says("other"):
        new = Description("the", (*theme.having(ATTRIBUTES), Condition("except", (), (theme,))))
    elif new.determiner == "it":
        return clause, False  # "the cross, no, that one" points at something that we cannot see
    return clause._replace(themes=(*clause.themes[:-1], hinted(new, theme.conditions))), True


def _likeness(new: Description, old: Description) -> int:
    described = old.having(ATTRIBUTES | POSITIONS)
    aspects = {aspect for condition in described for aspect in _aspects(condition)}
    was_broken_off = bool(described) and not (old.having(HEADS) or old.says("one"))
    return was_broken_off + sum(
        2 * (condition in described) + (not aspects.isdisjoint(_aspects(condition)))
        for condition in new.having(ATTRIBUTES | POSITIONS)
    )


def _about(clause: Clause, conditions: Conditions) -> Clause:
    """The clause with other conditions on its last theme."""
    if not clause.themes:
        return clause.marked("unsure")
    last = clause.themes[-1]._replace(conditions=conditions)
    return clause._replace(themes=(*clause.themes[:-1], last), marks=clause.marks - {"conflict"})


def _by_slot(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    return tuple({value.partition("=")[0]: value for value in old + new}.values())
