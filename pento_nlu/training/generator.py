"""Generates utterances from a domain's words and its language's `examples`."""

import re
from collections import defaultdict
from random import Random

from pento_nlu.corpus import Row, words_of
from pento_nlu.domain import Action, Domain
from pento_nlu.errors import InputError
from pento_nlu.frame import ACTION, NONE, Command
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.scene import Scene, SceneObject
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.training.scenes import random_object, random_scene

_CHOICE = re.compile(r"\(([^()]*)\)")
_SLOT = re.compile(r"\{(\w+)\}")
_VERB_FORMS = ("verb", "finite", "gerund", "participle")
_ABSENT = 0.05  # the share of rows about an object that is not there
_TRIES = 30  # for one row
_MAX_DEPTH = 12


def sentences(domain: Domain, count: int, seed: int = 0) -> list[str]:
    """Commands, questions, answers and negations, with no scene."""
    writer = _Writer(domain, Random(seed))
    return [writer.sentence("utterance", *writer.situation()) for _ in range(count)]


def generate(domain: Domain, count: int, seed: int = 0) -> list[Row]:
    """Commands in random scenes. A command is labelled with what its logical form denotes."""
    random = Random(seed)
    writer, analyser = _Writer(domain, random), Analyser(domain)
    rows: list[Row] = []
    for number in range(count):
        scene, action = writer.situation()
        resolver = Resolver(domain, scene)
        previous = rows[-1].gold if rows and scene.selected else None
        previous = previous and _about(previous, domain, scene)
        is_absent = random.random() < _ABSENT
        for _ in range(_TRIES):
            text = writer.sentence("command", scene, action, is_absent)
            reading = resolver.choose(analyser.analyse(text), previous)
            found = resolver.denotations(reading, previous)
            gold = {slot: found[slot][0] for slot in domain.slots if len(found.get(slot, ())) == 1}
            is_empty = any(gold.get(slot.name) == NONE for slot in action.slots)
            is_whole = not reading.issues and len(gold) == len(domain.slots)
            if is_whole and gold[ACTION] == action.name and (is_absent or not is_empty):
                name, code = f"generated-{number}", domain.language.code
                rows.append(Row(name, code, words_of(text), scene, gold, previous=previous))
                break
    if not rows:
        raise InputError(f"no command of {domain.name} can be said; run 'pento-nlu check' on it")
    return rows


def _about(command: Command, domain: Domain, scene: Scene) -> Command:
    """The command as if it had been about the scene's selected object."""
    objects = [name for name, slot in domain.slots.items() if slot.kind == "object"]
    return {**command, **dict(zip(objects, [scene.selected or NONE, NONE, NONE], strict=False))}


class _Writer:
    """Fills `{name}` with a pattern of that name, or else with a phrase of that word class."""

    def __init__(self, domain: Domain, random: Random) -> None:
        if not (domain.actions and domain.language.examples):
            raise InputError(f"{domain.name} has no actions, or its language no examples")
        self._domain, self._random = domain, random
        self._words: dict[tuple[str, str], list[str]] = defaultdict(list)
        for phrase, (word_class, meaning) in domain.lexicon.uses:
            key = self._action_of(meaning) if word_class in _VERB_FORMS else meaning
            self._words[word_class, key].append(" ".join(phrase))
            self._words[word_class, ""].append(" ".join(phrase))
        self._scene, self._action = self.situation()
        self._object = SceneObject("")

    def situation(self) -> tuple[Scene, Action]:
        actions = list(self._domain.actions.values())
        weights = [(len(a.slots) + 1) * (1 if a.is_primitive else 0.2) for a in actions]
        return random_scene(self._domain, self._random), self._random.choices(actions, weights)[0]

    def sentence(self, kind: str, scene: Scene, action: Action, is_absent: bool = False) -> str:
        phantom = (random_object(self._domain, self._random),)
        self._scene, self._action = Scene(phantom) if is_absent else scene, action
        return " ".join(self._filled(kind, 0).split())

    def _filled(self, name: str, depth: int) -> str:
        if name in ("thing", "landmark"):
            self._object = self._random.choice(self._scene.objects)
        patterns = self._domain.language.examples.get(name)
        if not patterns:
            return self._word(name, depth)
        text = self._random.choice(patterns) if depth < _MAX_DEPTH else ""
        while _CHOICE.search(text):
            text = _CHOICE.sub(lambda choice: self._random.choice(choice[1].split("|")), text)
        return _SLOT.sub(lambda slot: self._filled(slot[1], depth + 1), text)

    def _word(self, name: str, depth: int) -> str:
        action, domain = self._action, self._domain
        if name == "objects":
            return self._filled("object", depth + 1) if action.theme else ""
        if name == "rest":
            place = "cell_place" if domain.grids else "relation_place"
            values = [f"{slot.name}={self._random.choice(slot.values)}" for slot in action.choices]
            words = [
                self._phrase("value" if action.objects else "noun_value", value) for value in values
            ]
            for slot in (slot for slot in action.objects if slot.joints):
                joint = domain.language.replies.get(self._random.choice(slot.joints), "")
                words.insert(
                    0, f"{joint.replace('{thing}', '')} {self._filled('landmark', depth + 1)}"
                )
            return " ".join([*words, self._filled(place, depth + 1) if action.place else ""])
        if name in ("adjective", "noun"):
            names = [n for n in domain.properties if (n == domain.noun) == (name == "noun")]
            key = self._random.choice(names or [""])
            meaning = f"{key}={self._object.likeliest(key)}"
            return self._phrase("kind" if name == "noun" else "property", meaning)
        return self._phrase(name, action.name if name in _VERB_FORMS else "")

    def _phrase(self, word_class: str, meaning: str) -> str:
        """The words that are listed first are the most common."""
        found = self._words.get((word_class, meaning), [""])
        return found[int(len(found) * self._random.random() ** (2.5 if meaning else 1))]

    def _action_of(self, verb: str) -> str:
        verb = self._domain.verbs.fallback(verb)
        return next(iter(self._domain.verbs.actions(verb)), verb)
