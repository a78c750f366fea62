"""Generates utterances from a domain, and labels them with what they mean in random scenes."""

from random import Random

from pento_nlu.corpus import Row, words_of
from pento_nlu.domain import Action, Domain, SlotKind
from pento_nlu.errors import InputError
from pento_nlu.forms import Cause
from pento_nlu.frame import ACTION, NONE, Command
from pento_nlu.interpretation.denotations import denotations, fittest_reading, last_interpretation
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.scene import Scene
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.training.writer import Writer

_ABSENT = 0.05  # the share of rows about an object that is not there
_EXAMPLES = 0.3  # the largest share of sentences that are the domain's own examples
_TRIES = 30  # for one row
_FLAWS = (Cause.LEFT_OUT, Cause.OUT_OF_RANGE)


def sentences(domain: Domain, count: int, seed: int = 0) -> list[str]:
    """Writes commands, questions, answers and negations, and mixes in the domain's examples."""
    random = Random(seed)
    writer = Writer(domain, random)
    return [
        random.choice(domain.examples).text
        if domain.examples and random.random() < min(len(domain.examples) / 200, _EXAMPLES)
        else writer.sentence("utterance", *writer.situation())
        for _ in range(count)
    ]


def generate(domain: Domain, count: int, seed: int = 0) -> list[Row]:
    """Writes commands in random scenes, each labelled with what its logical form denotes."""
    random = Random(seed)
    writer, analyser = Writer(domain, random), Analyser(domain)
    rows: list[Row] = []
    for number in range(count):
        scene, action = writer.situation()
        resolver = Resolver(domain, scene)
        previous = _about(rows[-1].gold, domain, scene) if rows and scene.selected else None
        is_absent = random.random() < _ABSENT
        for _ in range(_TRIES):
            text = writer.sentence("command", scene, action, is_absent)
            # Only a finished utterance gives a description its words.
            analysis = analyser.analyse(text, final=SlotKind.DESCRIPTION in domain.kinds)
            gold = _label(analysis, resolver, previous)
            if gold.get(ACTION) == action.name and (is_absent or _is_filled(action, gold)):
                name, code = f"generated-{number}", domain.language.code
                rows.append(Row(name, code, words_of(text), scene, gold, previous=previous))
                break
    if not rows:
        raise InputError(f"no command of {domain.name} can be said; run 'pento-nlu check' on it")
    return rows


def _label(analysis: Analysis, resolver: Resolver, previous: Command | None) -> dict[str, str]:
    """Returns each slot's one value, or nothing unless the words are understood in full."""
    reading, slots = fittest_reading(analysis, resolver, previous), resolver.domain.slots
    found = last_interpretation(reading, resolver, previous)
    allowed = denotations(found, resolver.domain)
    if reading.issues or reading.has_remarks or any(len(allowed.get(s, ())) != 1 for s in slots):
        return {}
    is_flawed = found and any(issue.cause in _FLAWS for issue in found.issues)
    return {} if is_flawed else {slot: allowed[slot][0] for slot in slots}


def _is_filled(action: Action, gold: Command) -> bool:
    needed = (slot for slot in action.slots if slot.default is None and not slot.needless)
    return all(gold.get(slot.name) != NONE for slot in needed)


def _about(command: Command, domain: Domain, scene: Scene) -> Command:
    """Returns the command as if it had been about the scene's selected object."""
    objects = [name for name, slot in domain.slots.items() if slot.refers]
    about = {**command, **dict.fromkeys(objects, NONE)}
    return about | dict.fromkeys(objects[:1], scene.selected or NONE)
