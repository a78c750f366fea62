"""Choosing among a recogniser's alternatives, by what the domain and the scene allow."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from heapq import nlargest
from math import exp
from operator import attrgetter
from typing import NamedTuple

from pento_nlu.dialogue.policy import ACT
from pento_nlu.frame import Command
from pento_nlu.interpretation import Act
from pento_nlu.interpretation.address import REPLY
from pento_nlu.interpretation.taught import Taught
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.reference.names import NAMING
from pento_nlu.scene import Scene
from pento_nlu.session import Session
from pento_nlu.speech.alternatives import Alternative, respellings
from pento_nlu.speech.expected_words import ExpectedWords
from pento_nlu.speech.faithfulness import NEGATIONS, RESTRAINTS, Faithfulness, count_phrases
from pento_nlu.speech.homophones import Homophones
from pento_nlu.speech.pronunciations import dictionary_of
from pento_nlu.speech.usage import Usage
from pento_nlu.words.edits import Word
from pento_nlu.words.tokens import UNHEARD

_FLAWED = 4.0
"""Nats against a request that cannot be carried out as it stands, since it may well be misheard."""

_OTHER = 1.0
"""Nats against talk that is no request. Only a near tie may go to a command."""

_USAGE = 0.7
"""The weight of how surprising a wording is."""

_SURE = 0.7
"""The share of the probability that a meaning needs. With less, the robot asks."""

_MURMUR = -2.0
"""The log probability below which a word or two are the model's guess at a mere sound."""

_DEPTH = 7.0  # nats below the best alternative; the others are not interpreted
_RESPELT = 2  # of the best alternatives, besides the literal one
_LONGEST = 40  # words; a longer utterance would take too long to interpret many times
_steered = attrgetter("steered")


@dataclass(frozen=True, slots=True)
class Situation:
    """What the robot knows when it hears an utterance."""

    scene: Scene = field(default_factory=Scene)
    previous: Command | None = None
    taught: Taught | None = None

    @classmethod
    def of(cls, session: Session) -> "Situation":
        return cls(session.scene, session.interpreter.previous, session.taught)


class _Judged(NamedTuple):
    """An alternative, with what the interpreter makes of it."""

    alternative: Alternative
    score: float
    meaning: Hashable
    """Equal for alternatives to which the robot would react alike."""
    is_command: bool = False
    is_answer: bool = False


class Chooser:
    """Picks the words to pass on.

    It has an interpreter of its own, so it can run in another thread than the dialogue.
    """

    def __init__(self, model: Model, situation: Callable[[], Situation]) -> None:
        self._interpreter, self._situation = Interpreter(model), situation
        self._interpret = cache(self._interpreter.interpret)
        self._lexicon = model.domain.lexicon
        self._names: frozenset[str] = frozenset()
        self._vocabulary = self._own_words = ExpectedWords.of(model.domain)
        self._usage = Usage(model.domain.language.code)
        self._homophones = Homophones(dictionary_of(model.domain.language.code))
        self._homophones.add(self._vocabulary.known - self._lexicon.hesitations)

    def vocabulary(self) -> ExpectedWords:
        """Returns the words of the language and the domain, the scene's names and taught ones."""
        situation = self._situation()
        things = situation.scene.objects
        names = {thing.likeliest(key) or "" for thing in things for key in NAMING}
        if situation.taught:
            names.update(situation.taught.words, situation.taught.places)
        if names != self._names:
            self._names = frozenset(names)
            self._vocabulary = self._own_words.with_names(names)
            self._homophones.add(self._vocabulary.known - self._own_words.known)
        return self._vocabulary

    def choose(self, alternatives: Sequence[Alternative]) -> Sequence[Word]:
        """Returns the words to pass on. `<unk>` precedes doubtful ones, so that the robot asks.

        One of the alternatives must be what the recogniser hears without any steering.
        """
        literal = max(alternatives, key=attrgetter("acoustic"))
        faithfulness = Faithfulness(literal, self._lexicon, self._vocabulary)
        allowed = [each for each in alternatives if faithfulness.allows(each)]
        respelt = [
            each
            for source in (*nlargest(_RESPELT, allowed, key=_steered), literal)
            for each in respellings(source, self._homophones, self._vocabulary, self._lexicon)
            if faithfulness.added_restraints(each) >= 0
        ]
        candidates = self._ranked([*allowed, *respelt])
        best = candidates[0]
        bar = best.steered - (_DEPTH if len(best.words) <= _LONGEST else _OTHER)
        self._catch_up()
        judged = [self._judge(each) for each in candidates if each.steered >= bar]
        chosen = max(judged, key=attrgetter("score"))
        if not chosen.is_command:
            if self.is_murmur(best):
                return ()
            chosen = judged[0]
        words = chosen.alternative.words
        if not (chosen.is_command or chosen.is_answer):
            return words
        barred = self._ranked(each for each in alternatives if each not in allowed)
        rivals = _rivals(chosen.alternative, candidates, barred, faithfulness)
        if _is_sure(chosen, [self._judge(each) for each in rivals if each.steered >= bar]):
            return words
        return [Word(UNHEARD, words[0].start, words[0].start, 0.0), *words]

    def is_murmur(self, alternative: Alternative) -> bool:
        """Tells whether it is only the unsure "yeah" that the model hears in a cough."""
        tokens = alternative.tokens
        if len(tokens) > 2 or alternative.acoustic >= _MURMUR:
            return False
        return not count_phrases(self._lexicon, RESTRAINTS, tokens)

    def _catch_up(self) -> None:
        situation, interpreter = self._situation(), self._interpreter
        interpreter.scene, interpreter.previous = situation.scene, situation.previous
        interpreter.taught = situation.taught or interpreter.taught
        self._interpret.cache_clear()

    def _ranked(self, alternatives: Iterable[Alternative]) -> list[Alternative]:
        """Returns each wording once and best first, with the cost of its usage taken off."""
        distinct = {each.tokens: each for each in sorted(alternatives, key=_steered)}
        own, scored = self._vocabulary.topical, []
        for tokens, each in distinct.items():
            cost = _USAGE * self._usage.surprise(tokens, own)
            scored.append(each._replace(steered=each.steered - cost))
        return sorted(scored, key=_steered, reverse=True)

    def _judge(self, alternative: Alternative) -> _Judged:
        steered = alternative.steered
        found = [i for i in self._interpret(alternative.text) if i.act is not Act.OTHER]
        requests = [each for each in found if each.act is Act.REQUEST]
        if requests and all(each.is_ready and each.probability >= ACT for each in requests):
            effect = tuple(each.effect for each in requests)
            return _Judged(alternative, steered, effect, is_command=True)
        meaning = tuple((each.act, each.clause) for each in found)
        if count_phrases(self._lexicon, NEGATIONS, alternative.tokens):
            return _Judged(alternative, steered, meaning)
        if any(each.action or each.probability >= REPLY for each in requests):
            return _Judged(alternative, steered - _FLAWED, meaning)
        is_answer = any(each.act is Act.ANSWER for each in found)
        return _Judged(alternative, steered - _OTHER, meaning, is_answer=is_answer)


def _rivals(
    chosen: Alternative,
    candidates: Sequence[Alternative],
    barred: Sequence[Alternative],
    faithfulness: Faithfulness,
) -> Iterator[Alternative]:
    """Yields all that may have been said, scored as it counts for or against the chosen one."""
    restraints = faithfulness.added_restraints(chosen)
    for each in (*candidates, *barred):
        by_sound = chosen.steered + each.acoustic - chosen.acoustic
        if faithfulness.added_restraints(each) > restraints:
            yield each._replace(steered=max(each.steered, by_sound))  # a "don't" may be unusual
        elif each in barred:
            yield each._replace(steered=min(each.steered, by_sound))  # fewer words always cost less
        else:
            yield each


def _is_sure(chosen: _Judged, rivals: Sequence[_Judged]) -> bool:
    weights = [(exp(each.score - chosen.score), each.meaning) for each in rivals]
    agreeing = sum(weight for weight, meaning in weights if meaning == chosen.meaning)
    return agreeing >= _SURE * sum(weight for weight, _ in weights)
