"""Matches a clause to the one of the domain's actions whose slots its parts fit best."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from pento_nlu.domain import Action, Domain, SlotKind
from pento_nlu.domain.verbs import is_own, is_stem, own_verb
from pento_nlu.forms import (
    ATTRIBUTES,
    CANCEL,
    CONDITIONAL,
    ECHOES,
    HALTS,
    HEADS,
    ILL_FORMED,
    LEAVE,
    PERSON,
    QUESTIONS,
    TEACH,
    Clause,
    Condition,
    Conditions,
    Description,
    Mark,
    contradict,
    with_hints,
)
from pento_nlu.slots.filling import fill
from pento_nlu.slots.objects import placed_on_theme
from pento_nlu.slots.slot_type import IMPLIED, MISFIT, MISSING, SLIGHT, UNLIKELY, UNUSED

_VAGUE_VERBS = ("", "do", "give", "want")
_LIGHT_VERBS = ("get", "give", "want", "bring", "put")
_WANTING = frozenset({Mark.MISFIT, Mark.UNABLE, Mark.LACKS_OBJECT})
_ON_THE_WAY = ("over", "out", "up", "down", "back", "around")  # "take it out to the shed"
_RECOMPUTED = Mark.MISFIT, Mark.UNABLE, Mark.TAKES_PLACE, Mark.LACKS_OBJECT, Mark.EXCLUDING
_REMEMBERED = 1000
_NEXT_BEST = 0.3  # what speaks against each further meaning that the language lists for a verb


class Dictation(IntEnum):
    """Whether the next word is text for the open clause."""

    NEVER = 0
    MAYBE = 1
    """It may also belong to another slot, or to another action with the same verb."""
    NOW = 2


class Match(NamedTuple):
    clause: Clause
    """The clause with its action, and with marks for what does not fit or is lacking."""
    cost: float
    """What the match adds to the cost of the clause's reading."""


class Matcher:
    def __init__(self, domain: Domain) -> None:
        self._domain, self._verbs = domain, domain.verbs
        self.has_grids = bool(domain.grids)
        self.match = lru_cache(_REMEMBERED)(self._match)
        self.takes_text = lru_cache(1024)(self._takes_text)
        self.dictation = lru_cache(_REMEMBERED)(self._dictation)

    def _match(self, clause: Clause) -> Match:
        clause = clause.unmarked(*_RECOMPUTED)
        if clause.not_themes or clause.not_values or clause.not_place:
            matched, cost = self.match(_without_exclusions(clause))
            return Match(matched, cost + IMPLIED * (Mark.NEGATED in matched.marks - clause.marks))
        clause = self._as_meant(clause)
        verb, fits = self._meaning(clause)
        said = clause
        clause, cost = self._as_command(clause, verb, fits) or _as_other(clause, verb, fits)
        if not clause.marks.isdisjoint(_WANTING) and (other := self._without_verb(said)):
            return other
        is_odd = Mark.MISFIT in clause.marks or Mark.UNABLE in clause.marks
        if is_odd and clause.values and (other := self._by_values(clause)):
            return other
        if not (clause.action or SlotKind.NUMBER in self._domain.kinds):
            cost += UNUSED * len(clause.amounts)
        clause = clause.marked(Mark.CONFLICT, clause.place and _is_two_places(clause.place))
        if Mark.FOR_SOMEONE in clause.marks:
            is_person = clause.relation and all(
                each.is_a(PERSON) for condition in clause.place for each in condition.descriptions
            )
            clause = clause.marked(Mark.CONFLICT, not (is_person and clause.verb == "bring"))
        oddities = int(Mark.STRAINED in clause.marks)
        for is_contradictory, is_run_together, is_blank in map(_flaws, clause.themes):
            clause = clause.marked(Mark.CONFLICT, is_contradictory)
            clause = clause.marked(Mark.UNSURE, is_run_together)
            oddities += is_blank
        cost += UNLIKELY * oddities
        return Match(clause, cost + MISFIT * (not clause.marks.isdisjoint(ILL_FORMED)))

    def _as_meant(self, clause: Clause) -> Clause:
        """Rewords or marks a clause that does not mean what its verb says."""
        is_bare = len(clause.themes) > 1 or not clause.verb or Mark.CONTINUED in clause.marks
        if Mark.JUDGED in clause.marks and clause.themes and is_bare:
            clause = clause.marked(Mark.STATEMENT)  # "delete the cross, and the bar is fine"
        clause = clause.marked(Mark.STATEMENT, Mark.LOCATED in clause.marks and not clause.verb)
        if Mark.FRONTED in clause.marks and clause.place and clause.relation:
            # In "do a flip on the bar, a vertical one", "one" is no piece that lies on the bar.
            is_blank = all(
                _is_generic(theme) and theme.determiner != "it" for theme in clause.themes
            )
            clause = clause.marked(Mark.UNSURE, is_blank)
        is_new = self._are_sought(clause.themes, "some")
        if (clause.verb == "want" and is_new) or (
            clause.verb == LEAVE and self._are_sought(clause.themes, "some", "the", "that")
        ):
            # In "leave an apple on the table", the table is not where the apple is now.
            is_on = any(c.relation in ("on", "in") for t in clause.themes for c in t.conditions)
            clause = clause.marked(Mark.STRAINED, is_on and not clause.place)
            if clause.verb == LEAVE and clause.relation:  # "the apple" may lie there already
                clause = clause._replace(verb="put").marked(Mark.UNSURE, not is_new)
        # "Give it another one" hardly asks to be handed anything.
        is_idiom = clause.verb == "give" and Mark.AGAIN in clause.marks
        is_idiom = is_idiom and clause.marks.isdisjoint((Mark.TO_SPEAKER, Mark.AMOUNT))
        if is_idiom and not (clause.is_about_it or clause.place):
            clause = clause._replace(verb="do")  # "give the bar the same treatment"
        elif (is_idiom and clause.is_about_it) or (
            Mark.EXPECTED in clause.marks and not self.has_grids
        ):
            clause = clause.marked(Mark.UNSURE)
        return clause

    def _by_values(self, clause: Clause) -> Match | None:
        """Matches by the values when the verb does not fit them, as in "turn it upside down"."""
        if not (clause.verb and clause.themes) or Mark.CONTINUED in clause.marks:
            return None
        other, cost = self.match(
            clause._replace(verb="", action=clause.action if Mark.AMOUNT in clause.marks else "")
        )
        is_sound = bool(other.action) and other.marks.isdisjoint(ILL_FORMED)
        if not is_sound:
            return None
        # "It is to go clockwise" has no verb to speak against the value.
        if clause.verb in ("go", "do"):
            return Match(other, cost)
        return Match(other.marked(Mark.UNSURE), cost + UNUSED)

    def _without_verb(self, clause: Clause) -> Match | None:
        """Matches without a verb that says next to nothing, as in "take a right"."""
        if clause.verb not in _LIGHT_VERBS or clause.themes or not clause.values:
            return None
        general = self._domain.language.values
        names = (value.partition("=")[2] for value in clause.values)
        # "Get back" and "put down" are verbs of their own.
        is_telling = clause.amounts or (
            clause.verb in ("get", "want")
            and all(name not in general or f"turning {name}" in general for name in names)
        )
        found = self._as_command(clause._replace(verb="do"), "", True) if is_telling else None
        if (
            not found
            or clause.particles
            or not found.clause.marks.isdisjoint(_WANTING | ILL_FORMED)
        ):
            return None
        is_plain = clause.amounts or not self._domain.actions[found.clause.action].objects
        return Match(found.clause.unmarked(Mark.IMPLIED), found.cost) if is_plain else None

    def _are_sought(self, themes: tuple[Description, ...], *determiners: str) -> bool:
        """Tells whether the themes are kinds with these determiners, and the robot can search."""
        are_kinds = all(theme.determiner in determiners and theme.says("kind") for theme in themes)
        return bool(themes) and are_kinds and SlotKind.DESCRIPTION in self._domain.kinds

    def lacks_value(self, clause: Clause) -> bool:
        """Tells whether a matched clause without objects leaves a slot to be asked for."""
        action = self._domain.actions.get(clause.action)
        return bool(action and not action.objects and fill(clause, action).missing)

    def implies_other(self, clause: Clause, verb: str) -> bool:
        """Tells whether a clause like "30 degrees left" already implies another verb's action."""
        action = "" if clause.verb or not clause.amounts else self.match(clause).clause.action
        return bool(action) and action not in self._verbs.actions(verb)

    def searches(self, clause: Clause) -> bool:
        """Tells whether a matched clause sends the robot to look for something."""
        return clause.is_request and clause.action in self._verbs.actions("locate")

    def share_action(self, verb: str, other: str) -> bool:
        return not set(self._verbs.actions(verb)).isdisjoint(self._verbs.actions(other))

    def _takes_text(self, verb: str) -> bool:
        """Tells whether this verb can be followed by dictated text."""
        actions = (self._domain.actions[name] for name in self._verbs.actions(verb))
        return verb == TEACH or any(action.of_kind(SlotKind.TEXT) for action in actions)

    def _dictation(self, clause: Clause) -> Dictation:
        if clause.text or (clause.verb == TEACH and any(map(_is_nameable, clause.themes))):
            return Dictation.NOW
        actions = [self._domain.actions[name] for name in self._verbs.actions(clause.verb)]
        dictated = [action for action in actions if action.of_kind(SlotKind.TEXT)]
        if not dictated:
            return Dictation.NEVER
        said = (fill(clause, action).said for action in dictated)
        is_all_said = all(sum(value is None for value in each.values()) <= 1 for each in said)
        return Dictation.NOW if is_all_said and len(dictated) == len(actions) else Dictation.MAYBE

    def _as_command(self, clause: Clause, verb: str, fits: bool) -> Match | None:
        best: tuple[float, Match] | None = None
        for rank, (meaning, action) in self._options(clause, verb):
            is_reworded = fits and (meaning != clause.verb or clause.particles)
            plain = clause._replace(verb=meaning, particles=()) if is_reworded else clause
            filling = fill(plain, action)
            is_sound = fits and filling.fits and not is_stem(meaning)
            if Mark.AMOUNT in clause.marks:
                is_sound = is_sound and clause.action == action.name
            matched = filling.clause.marked(Mark.MISFIT, not is_sound)
            if meaning in QUESTIONS:  # the robot must go and see
                matched = matched._replace(verb=own_verb([action.name])).unmarked(Mark.STATEMENT)
            cost = filling.cost if matched.is_request else filling.cost / 3
            is_back = Mark.BACK in clause.marks and not action.undo
            cost += UNLIKELY * is_back
            if (clause.particles or is_back) and not (action.objects or is_stem(clause.verb)):
                # The "back" of "move back" is the direction, which must not be its default.
                cost += UNLIKELY * any(filling.said[slot.name] is None for slot in action.choices)
            elif is_back and not action.undo:
                is_open = (s.default and filling.said[s.name] is None for s in action.choices)
                cost += UNLIKELY * any(is_open)
            # "Get it to me" is not "get to it".
            is_ignored = Mark.TO_SPEAKER in clause.marks and not filling.took_speaker
            cost += UNLIKELY * bool(is_ignored and is_stem(clause.verb))
            cost += IMPLIED * bool(is_ignored and is_own(clause.verb))  # "toss me the can"
            cost += UNLIKELY * self._misses_place(matched, action)
            if not (verb and clause.verb):
                is_idle = clause.values and not action.choices
                if not is_sound or is_idle or (filling.left_out and not clause.themes):
                    continue
                matched, cost = matched.marked(Mark.IMPLIED), cost + IMPLIED
            merit = cost + MISFIT * (not is_sound) + _NEXT_BEST * rank - filling.took_speaker
            if best and not (verb and clause.verb) and abs(merit - best[0]) < SLIGHT:
                return None  # without a verb, only one action may fit
            if best is None or merit < best[0]:
                best = merit, Match(matched, cost)
        return best[1] if best else None

    def _misses_place(self, clause: Clause, action: Action) -> bool:
        """Tells whether the action takes no place, although another of the verb's would.

        If "toss" may also put, the bin of "toss the can in the bin" is hardly where the can is.
        """
        others = (self._domain.actions[name] for name in self._verbs.actions(clause.verb))
        is_placed = any(c.relation in ("in", "on") for t in clause.themes for c in t.conditions)
        return is_placed and not action.place and any(other.place for other in others)

    def _options(self, clause: Clause, verb: str) -> Iterator[tuple[int, tuple[str, Action]]]:
        """Yields the actions that the verb may stand for, each with the rank of its meaning."""
        actions, verbs = self._domain.actions, self._verbs
        if not clause.marks.isdisjoint(CONDITIONAL):
            return
        if not verb:
            for action in actions.values() if _implies_action(clause) else ():
                yield 0, (verbs.of(action.name), action)
            return
        use = "to" if Mark.DIRECTED in clause.marks else "at"
        # "Get in the car" is to "get to" it, but "get the cup in the car" is not.
        is_placed = clause.place and not (use == "at" and clause.themes and is_stem(verb))
        placed = verbs.with_place(verb, use) if is_placed and _is_placed(clause) else []
        meanings = placed or [verbs.fallback(verb)]
        if Mark.TO_SPEAKER in clause.marks:
            meanings = [*meanings, *verbs.with_place(verb, "me")]
        for rank, meaning in enumerate(meanings):
            own = [clause.action] if meaning == own_verb([clause.action]) else []
            for name in verbs.actions(meaning) or own:
                yield rank, (meaning, actions[name])

    def _meaning(self, clause: Clause) -> tuple[str, bool]:
        """Returns what the verb means with its particles, and whether they all go with it."""
        verb = clause.verb
        if Mark.AMOUNT in clause.marks and verb in _VAGUE_VERBS and clause.action:
            verb = self._verbs.of(clause.action)
        elif verb == "do" and clause.amounts and not (clause.themes or clause.marks & ECHOES):
            return "", not clause.particles  # "do a one eighty"
        elif not verb:
            is_sent = Mark.DIRECTED in clause.marks and clause.is_about_it  # "and up with it"
            is_fetched = any(condition.relation == "from" for condition in clause.place)
            is_added = Mark.ALSO in clause.marks and not (is_sent or is_fetched)
            is_told = clause.themes and not is_added and Mark.STATEMENT not in clause.marks
            if not is_told or clause.values:
                return "", True
            if "away" in clause.particles or clause.particles == ("out",):
                return "remove", True  # "the red cross out"
            if Mark.TO_SPEAKER in clause.marks and (is_fetched or not self.has_grids):
                return "bring", True  # "the cup from the hall to me"
            return "put" if Mark.DIRECTED in clause.marks and clause.place else "", True
        fits = True
        is_carried = Mark.DIRECTED in clause.marks and clause.relation == "to"
        for number, particle in enumerate(clause.particles):
            if is_carried and particle in _ON_THE_WAY and not self.has_grids:
                continue
            if (verb, particle) == ("put", "away") and _is_placed(clause):
                continue  # "drop it off in the corner"
            meaning = self._verbs.with_particle(verb, particle)
            is_turned = number and meaning != verb and "up" in clause.particles  # "pick it up out"
            verb, fits = meaning or verb, fits and bool(meaning) and not is_turned
        return verb, fits


def _is_nameable(theme: Description) -> bool:
    return theme.determiner == "you" or bool(theme.having(HEADS))


def _is_two_places(place: Conditions) -> bool:
    """Tells whether it contradicts itself, or starts over: "top left, er, top middle"."""
    sides = [condition.values for condition in place if condition.predicate == "side"]
    goals = [c for c in place if c.relation == "to" and c.descriptions[0].says("place")]
    return contradict(place) or len(set(sides)) > 2 or len(goals) > 1


def _is_placed(clause: Clause) -> bool:
    """Tells whether the clause has a place other than where its object comes from."""
    return any(c.relation != "from" and c.predicate != "among" for c in clause.place)


def _implies_action(clause: Clause) -> bool:
    """Tells whether a clause needs no verb, like "the cross, clockwise" or "left, 30 degrees"."""
    parts = bool(clause.themes) + len(clause.values) + len(clause.amounts)
    parts += clause.verb == "do"
    is_measured = clause.values and any(amount.unit for amount in clause.amounts)
    is_told = Mark.STATEMENT not in clause.marks and bool(
        is_measured or Mark.ALSO not in clause.marks
    )
    is_telling = clause.values or clause.verb or any(amount.unit for amount in clause.amounts)
    return parts > 1 and is_told and bool(is_telling)


def _as_other(clause: Clause, verb: str, fits: bool) -> Match:
    """Matches a clause that asks for none of the domain's actions, such as a question."""
    clause = clause.marked(Mark.MISFIT, not fits or is_stem(verb))
    cost = UNUSED * len(clause.amounts)
    if not clause.marks.isdisjoint(CONDITIONAL):
        is_checkable = clause.themes and verb in ("", "check") and not clause.values
        is_told = verb or (Mark.STATEMENT in clause.marks and clause.place)
        clause = placed_on_theme(clause, is_question=True)
        return Match(clause.marked(Mark.MISFIT, not (is_checkable and is_told)), cost)
    if verb in QUESTIONS or verb == LEAVE:
        is_odd = verb in QUESTIONS and (clause.values or clause.times)
        placed = placed_on_theme(clause, verb in QUESTIONS).marked(Mark.MISFIT, is_odd)
        is_blank = verb == "check" and not placed.themes
        return Match(placed, cost + SLIGHT * bool(clause.place) + MISSING * is_blank)
    if verb == TEACH:
        return Match(clause.marked(Mark.MISFIT, not clause.text or len(clause.themes) != 1), cost)
    if verb == "do":
        return Match(clause, UNLIKELY * (clause.marks.isdisjoint(ECHOES) and not clause.times))
    if clause.verb and verb not in HALTS and verb != CANCEL:
        return Match(clause.marked(Mark.UNABLE), cost + MISSING)
    is_stated = Mark.STATEMENT in clause.marks and clause.themes
    is_answer = not (clause.themes or clause.particles or clause.marks & ECHOES)  # "two feet"
    return Match(placed_on_theme(clause) if is_stated else clause, cost * (not is_answer))


def _without_exclusions(clause: Clause) -> Clause:
    """Narrows a clause by its exclusions, or negates it if there is nothing to narrow."""
    if clause.not_themes:
        if clause.themes and Mark.NEGATED not in clause.marks:
            themes = (
                t if t.hints else with_hints(t, clause.not_themes[0].conditions)
                for t in clause.themes
            )
            excluded = tuple(Condition("except", (), (theme,)) for theme in clause.not_themes)
            clause = clause._replace(themes=tuple(t.narrowed(excluded) for t in themes))
        else:
            clause = clause.marked(Mark.NEGATED)._replace(themes=clause.themes or clause.not_themes)
    if clause.not_values and (not clause.values or set(clause.values) & set(clause.not_values)):
        clause = clause.marked(Mark.NEGATED)._replace(values=clause.not_values)
    if clause.not_place:
        excluded = (Condition("non", (), (Description("every", clause.not_place),)),)
        if clause.place:
            clause = clause._replace(place=clause.place + excluded)
        elif _is_told_apart(clause):
            clause = clause._replace(themes=(clause.themes[0].narrowed(excluded),))
        else:
            clause = clause.marked(Mark.NEGATED)._replace(place=clause.not_place)
    return clause._replace(not_themes=(), not_values=(), not_place=())


def _is_told_apart(clause: Clause) -> bool:
    """Tells whether a denied place picks the object: "take the piece not next to the cross"."""
    is_described = len(clause.themes) == 1 and not clause.is_about_it
    is_related = all(condition.relation for condition in clause.not_place)
    return (
        is_described and is_related and clause.verb != "put" and Mark.DIRECTED not in clause.marks
    )


def _is_generic(theme: Description) -> bool:
    return all(condition.predicate in ("one", "thing") for condition in theme.conditions)


@lru_cache(_REMEMBERED)
def _flaws(theme: Description) -> tuple[bool, bool, bool]:
    """Tells whether a description is contradictory, run together, and empty.

    It is cached because a description stays the same while the rest of its clause is said.
    """
    return contradict(theme.conditions), _may_be_run_together(theme), _says_nothing(theme)


def _may_be_run_together(theme: Description) -> bool:
    """Tells whether it may be two phrases: "the one at *the top, red*", "*one* turn *on it*"."""
    is_on = any(condition.relation == "on" for condition in theme.conditions)
    is_numeral = theme.determiner == "bare" and not theme.having(ATTRIBUTES | {"thing"})
    return (is_on and is_numeral) or any(
        other.says("most") and other.says("has") and not other.having(HEADS | {"one"})
        for condition in theme.conditions
        for other in condition.descriptions
    )


def _says_nothing(theme: Description) -> bool:
    """Tells whether it or a landmark is just "the one" or "the piece", which is seldom said."""
    return (_is_generic(theme) and theme.determiner == "the") or any(
        _says_nothing(other) for condition in theme.conditions for other in condition.descriptions
    )


@lru_cache(16)
def matcher_of(domain: Domain) -> Matcher:
    return Matcher(domain)
