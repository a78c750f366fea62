"""What the descriptions in a clause refer to, and how sure that is."""

from collections.abc import Sequence

from pento_nlu.forms import (
    ATTRIBUTES,
    HEADS,
    LOOSE,
    ME,
    PERSON,
    RELATIONS,
    Cause,
    Condition,
    Description,
    Issue,
    with_hints,
)
from pento_nlu.frame import SPEAKER
from pento_nlu.reference import Finder, Focus, is_plural
from pento_nlu.slots.slot_type import Argument, Referent

_IDLE = frozenset({"rank", "quality"})  # a lone "last" or "little" is seldom an object
_SELF_SUFFICIENT = ATTRIBUTES | HEADS | RELATIONS | {"area", "corner", "line", "ids"}


def referred(
    descriptions: Sequence[Description], finder: Finder, focus: Focus, as_set: bool = False
) -> Argument:
    """Resolves a list of descriptions. `as_set` is for questions about all that fit."""
    referents: list[Referent] = []
    issue = None
    for description in descriptions:
        focus = focus_on(referents[-1:], focus) if referents else focus
        referent, own = _referent(description, finder, focus, as_set)
        referents.append(referent)
        issue = issue or own
    return _argument(tuple(referents), issue)


def focus_on(referents: Sequence[Referent], before: Focus) -> Focus:
    """Returns what "it" means after these referents."""
    if len(referents) == 1:
        (referent,) = referents
        peers = referent.description.having(ATTRIBUTES) or before.peers
        return Focus(referent.ids, peers, referent.each)
    ids = tuple(name for referent in referents for name in referent.ids)
    return Focus(ids, (), all(r.is_clear for r in referents)) if referents else before


def is_too_vague(theme: Description) -> bool:
    """Tells whether it is too little to name an object: a lone "t" is more often a slip."""
    if theme.determiner == "bare":
        is_told_apart = theme.hints and not theme.having(_IDLE)
        is_named = is_told_apart or theme.says("named") or theme.says("place")
        return len(theme.conditions) < 2 and not is_named
    return theme.determiner == "some" and not (
        theme.having(ATTRIBUTES | HEADS) or theme.says("one")
    )


def kind_of(finder: Finder) -> str:
    """Returns the property that says what an object is."""
    return finder.domain.noun or "type"


def limited_to(argument: Argument, allowed: set[str]) -> Argument:
    """Returns the argument without the objects that its slot cannot take."""
    referents = tuple(
        referent._replace(ids=tuple(name for name in referent.ids if name in allowed))
        for referent in argument.referents
    )
    if referents:
        kept = _argument(referents, argument.issue)
        return kept._replace(each=kept.each and argument.each)
    values = tuple(value for value in argument.values if value in allowed)
    # Even if only one is left, nobody has named it.
    return Argument(values, LOOSE if len(values) == 1 else None if values else Issue(Cause.ABSENT))


def of_noun(noun: str, finder: Finder) -> set[str]:
    """Finds the objects of this kind. A person may have a name in place of a kind."""
    kind = Condition("kind", (f"{kind_of(finder)}={noun}",))
    match = finder.find(Description("every", (kind,)), Focus())
    found = {
        n for n in finder.ids(match.objects) if finder.scene[n].properties.get(kind_of(finder))
    }
    untyped = (o for o in finder.scene.objects if kind_of(finder) not in o.properties)
    return found | {o.id for o in untyped if noun == PERSON and "name" in o.properties}


def _argument(referents: tuple[Referent, ...], issue: Issue | None) -> Argument:
    ids: dict[str, None] = {}
    is_clear = True
    for referent in referents:
        if not referent.ids:
            return Argument((), Issue(Cause.ABSENT, issue.words if issue else ""), referents)
        ids |= dict.fromkeys(referent.ids)
        is_clear &= referent.is_clear
    return Argument(tuple(ids), issue, referents, is_clear)


def _referent(
    theme: Description, finder: Finder, focus: Focus, as_set: bool
) -> tuple[Referent, Issue | None]:
    if theme == ME:
        return Referent(theme, (SPEAKER,) if SPEAKER in finder.scene.index else ()), None
    if focus.peers and not (theme.hints or theme.having(_SELF_SUFFICIENT)):
        theme = with_hints(theme, focus.peers)  # "take the left bar" ... "now the right one"
    objects, issue = finder.find(theme, focus, as_set)
    ids = finder.ids(objects)
    each = is_plural(theme) or (theme.says("them") and focus.is_group and not issue)
    if as_set:
        return Referent(theme, ids, each), issue
    if is_too_vague(theme) or (each and _is_sweeping(theme, ids)):
        issue = issue or LOOSE
    if theme.determiner == "any":
        return Referent(theme, ids[:1]), issue
    return Referent(theme, ids, each), issue


def _is_sweeping(theme: Description, ids: tuple[str, ...]) -> bool:
    """Tells whether a plural may take more, or fewer, than the speaker has in mind."""
    is_all = len(ids) > 2 and not theme.having(_SELF_SUFFICIENT | {"side", "among", "them"})
    is_one = theme.determiner == "it" and len(ids) == 1 and theme.says("many")
    is_miscounted = any(count != len(ids) for count in theme.counts)
    return is_all or is_one or is_miscounted or theme.determiner in ("bare", "some")
