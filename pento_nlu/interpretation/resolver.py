"""Resolves a clause against a scene and the dialogue so far: what each slot may be."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from pento_nlu.domain import LANDMARK, Action, Domain
from pento_nlu.forms import (
    ATTRIBUTES,
    ECHOES,
    HEADS,
    IT,
    QUESTIONS,
    RELATIONS,
    Clause,
    Conditions,
    Description,
)
from pento_nlu.frame import ACTION, NONE, Command
from pento_nlu.interpretation.context import completed
from pento_nlu.reference.attributes import LearnedWords
from pento_nlu.reference.descriptions import Finder, is_plural
from pento_nlu.reference.matches import STRETCHED, Focus
from pento_nlu.reference.places import Cells
from pento_nlu.scene import Scene
from pento_nlu.semantics.analysis import Analysis, Reading
from pento_nlu.semantics.matching import matcher_of
from pento_nlu.semantics.repairs import hinted
from pento_nlu.semantics.slots import relation_of

_REMEMBERED = 500
_MAX_DENOTED = 300
_UNNAMED_OBJECT = "argument"
_GROUNDED = ECHOES | {"same_theme"}
_SELF_SUFFICIENT = ATTRIBUTES | HEADS | RELATIONS | {"area", "corner", "line", "ids"}
_SYNONYMS = {"to": "next_to", "above": "behind", "nearest": "next_to"}


class Status(IntEnum):
    """From worst to best."""

    IMPOSSIBLE = 0
    UNCLEAR = 1
    READY = 2


class Referent(NamedTuple):
    """The objects that one description may mean."""

    description: Description
    ids: tuple[str, ...]
    each: bool
    """Whether all of them are meant."""

    @property
    def is_clear(self) -> bool:
        return len(self.ids) == 1 or (self.each and bool(self.ids))


class Resolution(NamedTuple):
    clause: Clause
    """With what it took from the last command."""
    action: Action | None
    referents: tuple[Referent, ...]
    slots: Mapping[str, tuple[str, ...]]
    """The possible values of the slots that the referents do not fill."""
    doubt: str
    """Why it should be confirmed even if every slot is clear: see `Match.doubt`."""
    focus: Focus
    """For the clause after it."""
    is_occupied: bool = False
    """Whether its place exists but is taken."""

    @property
    def status(self) -> Status:
        if not (all(r.ids for r in self.referents) and all(self.slots.values())):
            return Status.IMPOSSIBLE
        is_clear = all(r.is_clear for r in self.referents) and all(
            len(values) == 1 for values in self.slots.values()
        )
        return Status.READY if is_clear and self.action else Status.UNCLEAR


class Resolver:
    """One scene's."""

    def __init__(self, domain: Domain, scene: Scene, learned: LearnedWords | None = None) -> None:
        self.domain, self.scene = domain, scene
        self.finder = Finder(domain, scene, learned)
        self.matcher = matcher_of(domain)
        self.focus = Focus((scene.selected,) if scene.selected else ())
        """What "it" is before anything has been said."""
        self._resolved: dict[object, Resolution] = {}

    def resolve(self, clause: Clause, focus: Focus, previous: Command | None) -> Resolution:
        clause = completed(clause, previous, self.domain)
        action = self.domain.actions.get(clause.action)
        doubt = STRETCHED if "unsure" in clause.marks else ""
        themes = clause.themes
        if action and action.theme and not themes:
            # A bare "delete" may be all that the recogniser caught of something else.
            is_bare = not (clause.values or clause.place or clause.marks & _GROUNDED)
            themes, doubt = (IT,), doubt or STRETCHED * is_bare
        referents = []
        before = focus
        for theme in themes:
            referent, own_doubt = self._referent(theme, focus, clause.verb in QUESTIONS)
            referents.append(referent)
            doubt = doubt or own_doubt
            peers = theme.having(ATTRIBUTES) or focus.peers
            focus = Focus(referent.ids, peers, referent.each)
        if len(referents) > 1:
            ids = tuple(name for referent in referents for name in referent.ids)
            focus = Focus(ids, (), all(referent.is_clear for referent in referents))
        resolution = Resolution(clause, action, tuple(referents), {}, doubt, focus)
        return self._with_slots(resolution, action, before) if action else resolution

    def resolve_last(self, reading: Reading, previous: Command | None) -> Resolution | None:
        """The reading's last clause, with "it" meaning what the earlier ones spoke of."""
        command = tuple(previous.items()) if previous else ()
        resolution, focus = None, self.focus
        for clause in reading.clauses:
            key = clause, focus, command
            if (resolution := self._resolved.get(key)) is None:
                if len(self._resolved) > _REMEMBERED:
                    self._resolved.clear()
                resolution = self._resolved[key] = self.resolve(clause, focus, previous)
            focus = resolution.focus
        return resolution

    def choose(self, analysis: Analysis, previous: Command | None) -> Reading:
        """Feedback by rules: of the plausible readings, the one that fits the scene best."""
        plausible = analysis.plausible
        if len(plausible) == 1:
            return plausible[0]

        def merit(reading: Reading) -> tuple[int, bool]:
            resolution = None if reading.flaws else self.resolve_last(reading, previous)
            return (resolution.status, not resolution.doubt) if resolution else (-1, False)

        best = plausible[0]
        return best if merit(best) == (Status.READY, True) else max(plausible, key=merit)

    def denotations(self, reading: Reading, previous: Command | None) -> dict[str, tuple[str, ...]]:
        """The values that the words allow for each slot that they speak of; `none` if none fits."""
        resolution = self.resolve_last(reading, previous)
        if resolution is None:
            return {}
        clause, action = resolution.clause, resolution.action
        slots = self.domain.slots
        found = dict(resolution.slots)
        if action:
            found = dict.fromkeys(slots, (NONE,)) | found | {ACTION: (action.name,)}
        else:
            found |= {name: (v,) for name, _, v in (said.partition("=") for said in clause.values)}
        objects = action.objects if action else [s for s in slots.values() if s.kind == "object"]
        if resolution.referents and (action or not _is_scant(resolution.referents[-1].description)):
            found[objects[0].name if objects else _UNNAMED_OBJECT] = resolution.referents[-1].ids
        # In a large scene, "any of them" says nothing and would only take time.
        return {s: values or (NONE,) for s, values in found.items() if len(values) <= _MAX_DENOTED}

    @cached_property
    def cells(self) -> Cells:
        return Cells(self.domain, self.finder)

    def _referent(self, theme: Description, focus: Focus, as_set: bool) -> tuple[Referent, str]:
        if focus.peers and not (theme.hints or theme.having(_SELF_SUFFICIENT)):
            theme = hinted(theme, focus.peers)  # "take the left bar" ... "now the right one"
        objects, doubt = self.finder.find(theme, focus, as_set)
        ids = self.finder.ids(objects)
        if not as_set and _is_scant(theme):
            doubt = doubt or STRETCHED
        if theme.determiner == "any" and not as_set:
            return Referent(theme, ids[:1], False), doubt
        each = is_plural(theme) or (theme.says("them") and focus.is_group and not doubt)
        if each and not as_set:
            is_all = (
                len(ids) > 2 and not theme.having(_SELF_SUFFICIENT | {"side", "among", "them"})
            ) or theme.determiner in ("bare", "some")
            is_one = theme.determiner == "it" and len(ids) == 1 and theme.says("many")
            if is_all or is_one or any(count != len(ids) for count in theme.counts):
                doubt = doubt or STRETCHED
        return Referent(theme, ids, each), doubt

    def _with_slots(self, resolution: Resolution, action: Action, before: Focus) -> Resolution:
        clause = resolution.clause
        said = dict(value.split("=", 1) for value in clause.values)
        slots = {s.name: (said[s.name],) if s.name in said else s.values for s in action.choices}
        ids = resolution.referents[0].ids if resolution.referents else ()
        # In "put the mug next to it", "it" is not the mug.
        focus = (
            resolution.focus
            if before.ids in ((), ids)
            else before._replace(peers=resolution.focus.peers)
        )
        if partner := action.partner:
            if (
                "and" in partner.values
                and not clause.place
                and resolution.referents[0].each
                and len(ids) == 2
            ):
                first = resolution.referents[0]._replace(ids=ids[:1])  # "swap the two bars"
                return resolution._replace(
                    referents=(first,), slots=slots | {partner.name: ids[1:]}
                )
            slots[partner.name], doubt = self._landmarks(clause, focus, resolution.referents)
            return resolution._replace(slots=slots, doubt=resolution.doubt or doubt)
        if action.place is None:
            return resolution._replace(slots=slots) if slots else resolution
        name, allowed = action.place.name, action.place.values
        if not self.domain.grids:
            relation = _SYNONYMS.get(relation_of(clause), relation_of(clause))
            slots[name] = (relation,) if relation in allowed else allowed
            slots[LANDMARK], doubt = self._landmarks(clause, focus, resolution.referents)
            return resolution._replace(slots=slots, doubt=resolution.doubt or doubt)
        moved = self.scene.index[ids[0]] if len(ids) == 1 else None
        cells, doubt = self.cells.find(allowed, clause.place, focus, moved)
        free = tuple(cell for cell in cells if self.cells.is_free(cell, moved))
        slots[name] = free[:1] if _any_will_do(clause.place, self.finder, focus) else free
        doubt = resolution.doubt or doubt
        return resolution._replace(slots=slots, doubt=doubt, is_occupied=bool(cells) and not free)

    def _landmarks(
        self, clause: Clause, focus: Focus, moved: tuple[Referent, ...]
    ) -> tuple[tuple[str, ...], str]:
        """What the object of the clause's place may be, and any doubt. It is none that is moved."""
        ids, doubt = self.scene.ids, ""
        if relation_of(clause):
            described = next(c.descriptions[0] for c in clause.place if c.descriptions)
            referent, doubt = self._referent(described, focus, as_set=False)
            ids = referent.ids
        taken = {name for referent in moved if referent.is_clear for name in referent.ids}
        return tuple(name for name in ids if name not in taken), doubt


def _is_scant(theme: Description) -> bool:
    """A lone "t" or "a closer" is more often a slip, or other talk, than the name of an object."""
    if theme.determiner == "bare":
        return len(theme.conditions) < 2 and not (theme.hints or theme.says("named"))
    return theme.determiner == "some" and not (
        theme.having(ATTRIBUTES | HEADS) or theme.says("one")
    )


def _any_will_do(place: Conditions, finder: Finder, focus: Focus) -> bool:
    """Whether the robot may choose the cell: "next to the cross", "on a free cell"."""
    if any(condition.predicate == "vacant" for condition in place):
        return True
    landmarks = [c.descriptions[0] for c in place if c.values[:1] in (("next_to",), ("to",))]
    return len(landmarks) == 1 and len(finder.find(landmarks[0], focus).objects) == 1
