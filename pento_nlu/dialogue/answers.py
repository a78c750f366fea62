"""Answers questions about the scene: is there, how many, where, what."""

from pento_nlu.dialogue.describer import Describer
from pento_nlu.dialogue.events import Ignore, Reply, Say
from pento_nlu.dialogue.phrasebook import sentence
from pento_nlu.forms import Cause, Description
from pento_nlu.interpretation import Interpretation
from pento_nlu.reference import Finder, Focus

_MAX_LOCATED = 3


def answer(question: Interpretation, finder: Finder, describer: Describer) -> Say | Ignore:
    verb, referents = question.clause.verb, question.referents
    if not referents and verb != "describe":
        return Ignore("the question is about nothing")
    if unknown := what_is_unknown(question, finder, describer):
        return unknown
    ids = tuple(dict.fromkeys(name for referent in referents for name in referent.ids))
    if not referents:
        ids = finder.ids(finder.seen)
    if verb == "check":
        word = "yes" if holds(question) else "no"
        return Say(sentence(describer.phrase(word)), word, Reply.ANSWER)
    if verb == "count":
        return Say(describer.phrase("count", count=len(ids)), str(len(ids)), Reply.ANSWER)
    if not ids:
        thing = describer.described(referents[0].description if referents else Description("the"))
        return describer.say(Reply.ANSWER, "absent", thing=thing)
    if verb == "describe" or len(ids) > _MAX_LOCATED:
        return describer.say(Reply.ANSWER, "seen", things=describer.things(ids))
    return Say(" ".join(_located(name, finder, describer) for name in ids), kind=Reply.ANSWER)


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


def _located(name: str, finder: Finder, describer: Describer) -> str:
    thing, location = describer.looks(finder.scene[name]), describer.location(name)
    if location is None:
        return sentence(describer.phrase("seen", things=thing))
    return sentence(describer.phrase("located", thing=thing, location=location))
