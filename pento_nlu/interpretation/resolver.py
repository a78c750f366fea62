"""Grounds a clause in a scene and in the dialogue so far: what each of its slots may be."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from pento_nlu.domain import Action, Domain, Slot, SlotKind
from pento_nlu.forms import (
    CANCEL,
    CONDITIONAL,
    HALTS,
    LOOSE,
    QUESTIONS,
    TEACH,
    Amount,
    Cause,
    Clause,
    Description,
    Issue,
    Limit,
    Mark,
)
from pento_nlu.frame import NONE
from pento_nlu.interpretation.context import completed, topics_after, with_topics
from pento_nlu.interpretation.interpretation import UNNAMED, Act, Interpretation, theme_of
from pento_nlu.numerals import Quantity
from pento_nlu.reference import Cells, Finder, Focus
from pento_nlu.reference.attributes import LearnedWords
from pento_nlu.scene import Scene, with_places
from pento_nlu.semantics.matching import matcher_of
from pento_nlu.slots import slot_types
from pento_nlu.slots.filling import fill
from pento_nlu.slots.referents import focus_on, referred
from pento_nlu.slots.slot_type import Argument, Context, Situation

_REMEMBERED = 500
_DOUBTFUL = frozenset({Mark.UNSURE, Mark.PRESUPPOSED})
_DENIALS = frozenset({Mark.NEGATED, Mark.WITHDRAWN})


class Resolver:
    """Resolves clauses in one scene, to which it adds the domain's places."""

    def __init__(self, domain: Domain, scene: Scene, learned: LearnedWords | None = None) -> None:
        self.domain, self.scene = domain, with_places(scene, domain.places)
        self.finder = Finder(domain, self.scene, learned)
        self.matcher = matcher_of(domain)
        self.focus = Focus((scene.selected,) if scene.selected else ())
        """What "it" is before anything has been said."""
        self._keeps_topics = SlotKind.DESCRIPTION in domain.kinds
        self._resolved: dict[object, Interpretation] = {}

    def resolve(self, clause: Clause, context: Context) -> Interpretation:
        key = clause, context.focus, context.topics, *(context.previous or {}).items()
        if (found := self._resolved.get(key)) is None:
            if len(self._resolved) > _REMEMBERED:
                self._resolved.clear()
            found = self._resolved[key] = self._resolve(clause, context)
        return found

    def resolve_all(self, clauses: Iterable[Clause], context: Context) -> Iterator[Interpretation]:
        """Resolves clauses in order, each in the context that the one before it leaves."""
        for clause in clauses:
            found = self.resolve(clause, context)
            context = found.context
            yield found

    @cached_property
    def cells(self) -> Cells | None:
        return Cells(self.domain, self.finder) if self.domain.grids else None

    def _resolve(self, clause: Clause, context: Context) -> Interpretation:
        clause = completed(clause, context.previous, self.domain)
        if context.topics:
            clause = with_topics(clause, context.topics, self.domain)
        act, action = _act_of(clause), self.domain.actions.get(clause.action)
        issues = [] if clause.marks.isdisjoint(_DOUBTFUL) else [LOOSE]
        arguments: Mapping[str, Argument] = {}
        if action:
            filling = fill(clause, action)
            arguments = self._arguments(filling.said, clause, action, context)
            issues += map(self._left_out, filling.left_out)
        elif clause.themes:
            as_set = act in (Act.QUESTION, Act.CONDITION)
            themes = clause.themes
            if as_set and len(context.focus.ids) < 2:  # "how many of them are red" is about all
                themes = tuple(map(_as_all, themes))
            arguments = {UNNAMED: referred(themes, self.finder, context.focus, as_set)}
        theme = theme_of(action, arguments)
        issues += [LOOSE] * _is_own_landmark(theme, arguments)
        issues += [argument.issue for argument in arguments.values() if argument.issue]
        after = self._after(theme, arguments, context)
        return Interpretation(act, clause, action, arguments, tuple(issues), after)

    def _arguments(
        self, said: Mapping[str, Any], clause: Clause, action: Action, context: Context
    ) -> dict[str, Argument]:
        cells = self.cells if action.place else None
        situation = Situation(self.finder, cells, context, clause)
        arguments: dict[str, Argument] = {}
        is_little = not clause.amounts and any(limit.kind == "little" for limit in clause.limits)
        for each in slot_types(action):
            slot = each.slot
            # "Turn a little" must not get the default angle, so the robot asks for one.
            is_open = slot.kind is SlotKind.NUMBER and is_little
            if said[slot.name] is None and slot.default is not None and not is_open:
                arguments[slot.name] = Argument((slot.default,))
                continue
            arguments[slot.name] = argument = each.candidates(said[slot.name], situation)
            if slot is action.theme and action.slots[1:]:
                # In "put the mug next to it", "it" is not the mug.
                before, after = context.focus, focus_on(argument.referents, context.focus)
                is_new = before.ids in ((), after.ids)
                focus = after if is_new else before._replace(peers=after.peers)
                narrowed = Context(focus, context.previous, context.topics)
                situation = Situation(self.finder, cells, narrowed, clause, argument)
        for slot in action.slots:
            if slot.needless and said[slot.name] is None and _is_needless(slot, arguments):
                arguments[slot.name] = Argument((NONE,))
        return arguments

    def _after(
        self,
        theme: Argument | None,
        arguments: Mapping[str, Argument],
        before: Context,
    ) -> Context:
        """Returns the context for the next clause."""
        referents = theme.referents if theme else ()
        # Going to the table does not make it the "it" of "put it down".
        scene = self.scene
        things = [r for r in referents if not (len(r.ids) == 1 and scene[r.ids[0]].is_place)]
        focus = focus_on(things if things or before.focus.ids else referents, before.focus)
        if not self._keeps_topics:
            return Context(focus, before.previous)
        further = (r for a in arguments.values() if a is not theme for r in a.referents)
        topics = topics_after([*referents[::-1], *further], before.topics)
        return Context(focus, before.previous, topics)

    def _left_out(self, said: Amount | Limit) -> Issue:
        if isinstance(said, Limit):
            return Issue(Cause.LEFT_OUT, said.words)
        return Issue(Cause.LEFT_OUT, self.domain.lexicon.numerals.say(Quantity(*said[:2])))


def _act_of(clause: Clause) -> Act:
    if not clause.marks.isdisjoint(CONDITIONAL):
        return Act.CONDITION
    if clause.verb in HALTS or clause.verb == CANCEL:
        return Act.STOP
    if clause.verb in QUESTIONS and clause.marks.isdisjoint(_DENIALS):
        return Act.QUESTION
    if clause.verb == TEACH and clause._replace(verb="").is_request:
        return Act.TEACHING
    if not clause.is_request:
        return Act.OTHER
    return Act.REQUEST if clause.verb else Act.ANSWER


def _as_all(theme: Description) -> Description:
    if not (theme.determiner == "it" and theme.says("them")):
        return theme
    return Description("every", tuple(c for c in theme.conditions if c.predicate != "them"))


def _is_own_landmark(theme: Argument | None, arguments: Mapping[str, Argument]) -> bool:
    """Tells whether the direct object fills another slot too, as in "put the mug in the mug"."""
    ids = {r.ids for r in theme.referents if len(r.ids) == 1} if theme else ()
    others = (argument for argument in arguments.values() if argument is not theme)
    return any(referent.ids in ids for argument in others for referent in argument.referents)


def _is_needless(slot: Slot, arguments: Mapping[str, Argument]) -> bool:
    return any(
        len(arguments[other].values) == 1 and arguments[other].values[0] in values
        for other, values in slot.needless.items()
    )
