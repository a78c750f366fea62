"""Answers questions about the scene: is there, how many, where, what."""

from pento_nlu.dialogue.describer import Describer
from pento_nlu.dialogue.events import Ignore, Reply, Say
from pento_nlu.dialogue.phrasebook import sentence
from pento_nlu.forms import ATTRIBUTES, VACANT, Cause, Description
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.reference import Cells, Finder, Focus

_MAX_LOCATED = 3


def answer(question: Interpretation, resolver: Resolver, describer: Describer) -> Say | Ignore:
    verb, referents, finder = question.clause.verb, question.referents, resolver.finder
    if is_about_cells(question):
        return _about_cells(question, resolver.cells, describer)
    if not referents and verb != "describe":
        return Ignore("the question is about nothing")
    if unknown := what_is_unknown(question, finder, describer):
        return unknown
    ids = tuple(dict.fromkeys(name for referent in referents for name in referent.ids))
    if not referents:
        ids = finder.ids(finder.seen)
    if verb == "check":
        return _yes_or_no(holds(question), describer)
    if verb == "count":
        return _count(len(ids), describer)
    if not ids:
        thing = describer.described(referents[0].description if referents else Description("the"))
        return describer.say(Reply.ANSWER, "absent", thing=thing)
    if verb == "describe" or len(ids) > _MAX_LOCATED:
        return describer.say(Reply.ANSWER, "seen", things=describer.things(ids))
    return Say(" ".join(_located(name, finder, describer) for name in ids), kind=Reply.ANSWER)


def is_about_cells(question: Interpretation) -> bool:
    return any(VACANT in referent.description.conditions for referent in question.referents)


def holds(question: Interpretation) -> bool:
    """Tells whether there are such objects, and as many as were said."""
    return all(len(r.ids) >= max(r.description.counts, default=1) for r in question.referents)


def what_is_unknown(question: Interpretation, finder: Finder, describer: Describer) -> Say | None:
    """Returns a refusal if the robot cannot know. What it has not seen is unknown, not absent."""
    for issue in question.issues:
        if issue.words and issue.cause in (Cause.UNKNOWN, Cause.ABSENT):
            return describer.refusal("unknown_word", word=issue.words)
    for description, _, _ in question.referents:
        if place := finder.unseen_place(description.conditions, Focus()):
            return describer.refusal("unseen", thing=describer.thing(place))
        for landmark in (other for c in description.conditions for other in c.descriptions):
            if landmark.says("named") and not len(finder.find(landmark, Focus()).objects):
                return describer.refusal("absent", thing=describer.described(landmark))
    return describer.refusal("unsure") if question.doubts else None


def _about_cells(question: Interpretation, cells: Cells | None, describer: Describer) -> Say:
    """Answers "is the corner free", "is there a free cell" and "how many cells are free"."""
    verb, description = question.clause.verb, question.referents[0].description
    is_plain = len(question.referents) == 1 and not description.having(ATTRIBUTES)
    if not (cells and is_plain and verb in ("check", "count")):
        return describer.refusal("unsure")
    found, doubt = cells.find(cells.names, description.conditions, question.context.focus, None)
    free = [cell for cell in found if cells.is_free(cell, None)]
    if doubt or not found:
        return describer.refusal("unsure")
    if verb == "count":
        return _count(len(free), describer)
    needed = len(found) if description.determiner == "every" else max(description.counts, default=1)
    return _yes_or_no(len(free) >= needed, describer)


def _yes_or_no(is_so: bool, describer: Describer) -> Say:
    word = "yes" if is_so else "no"
    return Say(sentence(describer.phrase(word)), word, Reply.ANSWER)


def _count(count: int, describer: Describer) -> Say:
    return Say(describer.phrase("count", count=count), str(count), Reply.ANSWER)


def _located(name: str, finder: Finder, describer: Describer) -> str:
    thing, location = describer.looks(finder.scene[name]), describer.location(name)
    if location is None:
        return sentence(describer.phrase("seen", things=thing))
    return sentence(describer.phrase("located", thing=thing, location=location))
