"""Answers questions about the scene: is there, how many, where, what."""

from pento_nlu.dialogue.events import Ignore, Say
from pento_nlu.dialogue.wording import Wording
from pento_nlu.forms import Description
from pento_nlu.interpretation.resolver import Resolution, Resolver
from pento_nlu.reference.matches import STRETCHED

_MAX_LOCATED = 3


def answer(resolution: Resolution, resolver: Resolver, wording: Wording) -> Say | Ignore:
    verb, referents = resolution.clause.verb, resolution.referents
    if not referents and verb != "describe":
        return Ignore("the question is about nothing")
    ids = tuple(dict.fromkeys(name for referent in referents for name in referent.ids))
    if not referents:
        ids = resolver.scene.ids
    elif resolution.doubt:
        if resolution.doubt == STRETCHED:
            return Say(wording.reply("unsure"))
        if not any(referent.description.says("has") for referent in referents):
            return Ignore(f"the question is about the unknown word {resolution.doubt!r}")
        return Say(wording.reply("unknown_word", word=resolution.doubt))
    if verb == "check":
        found = all(len(r.ids) >= max(r.description.counts, default=1) for r in referents)
        return Say(wording.reply("yes" if found else "no"), "yes" if found else "no")
    if verb == "count":
        return Say(wording.reply("count", count=len(ids)), str(len(ids)))
    if not ids:
        thing = wording.described(referents[0].description if referents else Description("the"))
        return Say(wording.reply("absent", thing=thing))
    if verb == "describe" or len(ids) > _MAX_LOCATED:
        return Say(wording.reply("seen", things=wording.things(resolver, ids)))
    return Say(" ".join(_located(name, resolver, wording) for name in ids))


def _located(name: str, resolver: Resolver, wording: Wording) -> str:
    thing, location = wording.looks(resolver.scene[name]), wording.location(resolver, name)
    if location is None:
        return wording.reply("seen", things=thing)
    return wording.reply("located", thing=thing, location=location)
