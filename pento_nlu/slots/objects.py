"""A slot that holds an object of the scene or a place: the direct object, or a further one."""

from pento_nlu.domain import LANDMARK, Action, Slot, SlotKind
from pento_nlu.domain.verbs import is_own
from pento_nlu.forms import (
    ECHOES,
    IT,
    LOOSE,
    ME,
    PERSON,
    Clause,
    Condition,
    Description,
    Issue,
    Mark,
    joined,
)
from pento_nlu.frame import Command
from pento_nlu.reference import Finder, Focus, restricted
from pento_nlu.slots.referents import limited_to, of_noun, referred
from pento_nlu.slots.slot_type import (
    IMPLIED,
    SLIGHT,
    UNLIKELY,
    UNUSED,
    Argument,
    Situation,
    SlotType,
    Unread,
    Voice,
)

JOINING = frozenset({"with", "from", "and"})
"""The relations that join an object, and do not say where anything is to go."""

CARRYING = ("get", "bring", "put")
"""The verbs whose object is hardly a place."""

_RELATION_OF = {"for": "with", "at": "next_to"}  # of the joints that have none of their own
_LOCATING = frozenset({"below", "left_of", "right_of"})  # "over" may be a particle
_HANDLING = frozenset({"get", "pick", "remove", "turn", "flip"})
_GROUNDED = ECHOES | {Mark.SAME_THEME}
_PARTS = frozenset({"side", "corner", "edge", "counted_from"})
_BLANK = ("one", "words")
_MAX_OFFERED = 3

Descriptions = tuple[Description, ...]


class ObjectSlot(SlotType):
    def __init__(self, slot: Slot, action: Action) -> None:
        super().__init__(slot, action)
        self.is_theme = slot is action.theme
        self._joints = {_RELATION_OF.get(joint, joint) for joint in slot.joints}
        # The direct object reads last: what is left of the place then says which object it is.
        self.precedence = 3 if self.is_theme else 2 if slot.name == LANDMARK else 0

    def read(self, unread: Unread) -> Descriptions | None:
        if self.is_theme:
            said = self._direct(unread)
        else:
            said = self._joined(unread) if self._joints else _landmark(unread)
        # In "follow me" the speaker is the object, and not where to follow someone to.
        theme = self.action.theme
        is_followed = theme is not None and theme.noun == PERSON and not unread.clause.themes
        takes_speaker = self.is_theme or ("to" in self._joints and not is_followed)
        is_meant = Mark.TO_SPEAKER in unread.clause.marks and not unread.took_speaker
        if not said and takes_speaker and is_meant and self._may_be_speaker():
            said, unread.took_speaker = (ME,), True
        if ME in said and not unread.took_speaker and self.is_theme and not self.slot.noun:
            unread.fits &= said == (ME,) and self._may_be_about_speaker(unread.clause)
        if self.is_theme and unread.clause.verb in CARRYING:
            unread.cost += UNLIKELY * any(description.says("place") for description in said)
            is_picked = unread.clause.verb == "get" and not self.slot.noun
            unread.cost += UNUSED * (is_picked and any(each.is_a(PERSON) for each in said))
        for description in said if self.slot.noun else ():
            if description.is_a(self.slot.noun):
                unread.cost -= IMPLIED
            elif description.says("kind") or description.says("place"):
                unread.fits = False
            else:
                unread.cost += SLIGHT
        return said or None

    def candidates(self, said: Descriptions | None, situation: Situation) -> Argument:
        clause, finder, issue = situation.clause, situation.finder, None
        if not said and not self.is_theme:
            return self._among_others(
                Argument(finder.ids(finder.seen) or finder.scene.ids), situation
            )
        if not said:
            # A bare "delete" may be all that the recogniser caught of something else.
            is_bare = not (
                clause.has_manner or clause.marks & _GROUNDED or situation.context.previous
            )
            said, issue = (IT,), LOOSE if is_bare else None
        argument = referred(said, finder, situation.context.focus)
        if self.is_theme and is_own(clause.verb) and not finder.domain.grids:
            issue = issue or _idle_side(said[-1], finder)
        if issue and not argument.issue:
            argument = argument._replace(issue=issue)
        if self.slot.noun:
            argument = limited_to(argument, of_noun(self.slot.noun, finder))
        if self.is_theme:
            return argument
        return self._among_others(argument._replace(each=False), situation)

    def say(self, command: Command, voice: Voice) -> str:
        if self.is_theme:
            return voice.thing(command[self.slot.name])
        joint = next((word for word in self.slot.joints if word != "and"), "with")
        thing = voice.thing(command[self.slot.name], form="landmark_")
        return voice.phrase(joint, thing=thing) if self._joints else ""

    def ask(self, argument: Argument, voice: Voice) -> str:
        unclear = [
            r for r in argument.referents if len(r.ids) > 1 and not (r.each and self.is_theme)
        ]
        is_undescribed = not unclear or not unclear[0].description.conditions
        if unclear and not (is_undescribed and len(unclear[0].ids) > _MAX_OFFERED):
            description, ids, _ = unclear[0]
            return voice.which(_in_order(ids) if description.says("named") else ids)
        if self.slot.noun == PERSON:
            return voice.phrase("ask_person")
        if self.is_theme:
            return voice.phrase("which_object" if unclear else "what", verb=self.action.verb)
        return voice.phrase("where_to" if self._joints == {"to"} else "which_partner")

    def answered(self, clause: Clause, answer: Clause, argument: Argument) -> list[Clause]:
        """Puts the answer into the clause. Its place may belong to the object or to the command."""
        ids = next((r.ids for r in argument.referents if not r.is_clear), None)
        if ids and (nth := _nth_offered(answer, argument, ids)):
            answer = Clause(themes=(restricted(Description("the"), nth),))
        elif ids and (number := _bare_number(answer)):  # "Ward 2, or ward 12?" - "Twelve."
            answer = Clause(themes=(Description("the", (Condition("called", (number,)),)),))
        said = answer.themes[0] if answer.themes else Description("the")
        if not self.is_theme:
            if answer.relation and not answer.themes and answer.relation == self._word(clause):
                said, answer = answer.place[-1].descriptions[0], answer._replace(place=())
            elif not answer.themes and Mark.TO_SPEAKER in answer.marks:
                said = ME
            elif not answer.themes:
                return []
            ids = tuple(map(str, argument.values)) if len(argument.values) > 1 else None
            said = said.narrowed(answer.place)
            return self._with_further(clause, restricted(said, ids) if ids else said)
        options = [(said, answer.place)] if answer.themes else []
        if answer.place and Mark.DIRECTED not in answer.marks:
            options.append((said.narrowed(answer.place), ()))
        at = next((n for n, r in enumerate(argument.referents) if not r.is_clear), 0)
        return [
            clause._replace(
                themes=(
                    *clause.themes[:at],
                    restricted(theme, ids) if ids else theme,
                    *clause.themes[at + 1 :],
                ),
                place=place or clause.place,
            )
            for theme, place in options
        ]

    def _may_be_speaker(self) -> bool:
        return self.slot.noun == PERSON

    def _may_be_about_speaker(self, clause: Clause) -> bool:
        """Tells whether "me" can be the object, as it is in "film me" and not in "bring me"."""
        is_alone = self.slot.kind is SlotKind.DESCRIPTION and not self.action.objects[1:]
        return is_alone and is_own(clause.verb)

    def _word(self, clause: Clause) -> str:
        """Returns the relation under which this further object stands in the clause."""
        said = [c.relation for c in clause.place if c.relation in self._joints]
        return next(iter(said or sorted(self._joints)), clause.relation)

    def _with_further(self, clause: Clause, said: Description) -> list[Clause]:
        word = self._word(clause)
        kept = tuple(condition for condition in clause.place if condition.relation != word)
        return [clause._replace(place=kept + joined(word, said))] if word else []

    def _joined(self, unread: Unread) -> Descriptions:
        if "and" in self._joints and len(unread.themes) == 2 and not unread.place:
            unread.place = [*joined("and", unread.themes.pop())]  # "swap the cross and the bar"
            unread.clause = unread.clause._replace(themes=(*unread.themes,), place=(*unread.place,))
        is_directed = "to" in self._joints and Mark.DIRECTED in unread.clause.marks
        for words in self._joints, ("in", "on") if is_directed else ():
            for at, condition in enumerate(unread.place):
                if condition.relation in words:
                    # In "bring it to Ann in the hall", it is Ann who is in the hall.
                    later = [
                        c for c in unread.place[at + 1 :] if c.relation not in {*JOINING, "to"}
                    ]
                    unread.cost += UNLIKELY * bool(later) + SLIGHT * (words is not self._joints)
                    return unread.place.pop(at).descriptions
        return ()

    def _direct(self, unread: Unread) -> Descriptions:
        clause, place = unread.clause, tuple(unread.place)
        if not place:
            unread.themes = []
            return clause.themes
        taken = tuple(condition for condition in clause.place if condition not in place)
        rest = clause._replace(place=place)
        is_loose = is_own(clause.verb) or Mark.LIGHT in clause.marks
        leading = ("to", "with", "on", *(("next_to", "in") if is_loose else ()))
        is_stranded = (Mark.DIRECTED in clause.marks and not taken) or any(
            condition.relation in ("to", "with", "and") for condition in place
        )
        if not rest.themes and place[1:] and place[0].relation == "to" and is_own(clause.verb):
            # In "go to the door, behind you", the rest of the place says which door.
            place = joined("to", place[0].descriptions[0].narrowed(place[1:]))
            rest = rest._replace(place=place)
        if not rest.themes and rest.relation in leading:  # "go to the door", "a turn for the cross"
            unread.cost += UNLIKELY * (rest.relation == "with" and is_own(clause.verb))
            unread.cost += UNLIKELY * (rest.relation == "to" and clause.verb == "bring")
            rest = rest._replace(themes=place[-1].descriptions).unmarked(Mark.DIRECTED)
        elif is_stranded:
            rest = rest._replace(place=())
            unread.fits = False
            taken = clause.place
        else:
            # An object that may be left out may be as vague as "in front of you".
            rest = placed_on_theme(rest, is_question=self.slot.default is not None)
            unread.cost += SLIGHT
        unread.clause = rest._replace(place=taken)
        unread.themes, unread.place = [], []
        return rest.themes

    def _among_others(self, argument: Argument, situation: Situation) -> Argument:
        """Rules out, for a further object, those that are acted on."""
        referents = situation.theme.referents if situation.theme else ()
        taken = {name for referent in referents if referent.is_clear for name in referent.ids}
        allowed = set(situation.finder.scene.ids) - taken
        if self.slot.noun:
            allowed &= of_noun(self.slot.noun, situation.finder)
        return limited_to(argument, allowed)


def placed_on_theme(clause: Clause, is_question: bool = False) -> Clause:
    """Lets the place say which object is meant, as in "in the top row, take the cross"."""
    if not clause.place:
        return clause
    if clause.themes:
        themes = clause.themes
        if themes == (IT,) and (
            Mark.FRONTED in clause.marks or (clause.relation and Mark.CONTINUED not in clause.marks)
        ):
            # "Das neben dem Kreuz" is not the object in hand.
            themes = (Description("that" if Mark.FRONTED in clause.marks else "the"),)
        # In "try it in the corner", the corner does not say which one "it" is.
        clause = clause.marked(Mark.UNSURE, themes == (IT,) and clause.verb in _HANDLING)
        return clause._replace(themes=tuple(t.narrowed(clause.place) for t in themes), place=())
    placed = clause._replace(themes=(Description("the", clause.place),), place=())
    # "Below the cross, delete" is about what lies there, but "go behind the sofa" is not.
    is_located = clause.relation in _LOCATING and clause.verb in _HANDLING
    return placed.marked(Mark.UNSURE, not (is_question or is_located))


def _idle_side(description: Description, finder: Finder) -> Issue | None:
    """Doubts a side that tells no objects apart. "Hem the skirt *at the back*" may say where."""
    rest = tuple(c for c in description.conditions if c.predicate not in _PARTS)
    if rest == description.conditions or not description.says("kind"):
        return None
    return LOOSE if len(finder.find(Description("every", rest), Focus()).objects) == 1 else None


def _nth_offered(answer: Clause, argument: Argument, ids: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the id that "the second one" picks from the names offered, wherever it lies."""
    said = [c for theme in answer.themes for c in theme.conditions if c.predicate not in _BLANK]
    is_named = all(referent.description.says("named") for referent in argument.referents)
    if not (is_named and len(ids) <= _MAX_OFFERED and [c.predicate for c in said] == ["rank"]):
        return ()
    rank = int(said[0].values[0])
    return _in_order(ids)[rank - (rank > 0) :][:1]


def _in_order(ids: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(sorted(ids, key=lambda name: (len(name), name)))


def _bare_number(answer: Clause) -> str:
    """Returns the number that is all of an answer, or nothing."""
    if len(answer.amounts) == 1 and not (answer.amounts[0].unit or answer.themes):
        return f"{answer.amounts[0].value:g}"
    bare = (theme for theme in answer.themes if theme.determiner == "bare")
    themes = [t for t in bare if all(c.predicate in ("count", "words") for c in t.conditions)]
    return "".join(str(count) for theme in themes[:1] for count in theme.counts)


def _landmark(unread: Unread) -> Descriptions:
    said = Clause(place=tuple([c for c in unread.place if c.relation not in JOINING]))
    unread.place = [condition for condition in unread.place if condition not in said.place]
    return next(c.descriptions for c in said.place if c.descriptions) if said.relation else ()
