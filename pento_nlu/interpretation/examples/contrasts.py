"""Tells whether words that resemble an example rather narrate, ask or want the opposite."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import yaml

from pento_nlu.domain import Domain
from pento_nlu.domain.phrases import phrases
from pento_nlu.files import read_text
from pento_nlu.interpretation.examples.lessons import Words
from pento_nlu.learned.tables import TABLES
from pento_nlu.learned.tagger import request_tagger

_REQUEST = 0.5  # the tagger's probability from which words count as a request
_POLITE = ("opener", "idiom", "before_gerund")  # "is it possible to", "how about"
_CHANCE = 0.13  # so large a share of examples may have a pole by chance: "put it on the bill"
_OTHER_END = str.maketrans("+-", "-+")


class Contrasts:
    def __init__(self, domain: Domain) -> None:
        code, self._lexicon = domain.language.code, domain.lexicon
        cues = yaml.safe_load(read_text(TABLES / "cues.yaml")).get(code, {})
        self._narration = phrases(cues.get("narration"))
        self._enquiry = phrases(cues.get("enquiry"))
        self._ends = {pole: phrases(words) for pole, words in cues.get("poles", {}).items()}
        self._tagger = request_tagger(code)
        self._poles = lru_cache(4096)(self._find_poles)

    def narrates(self, words: Words, examples: Sequence[Words]) -> bool:
        """Tells whether the words narrate although no example does, and the tagger agrees.

        The tagger alone would take a hint such as "it's too bright" for talk as well.
        """
        if not self._is_told(words) or any(map(self._is_told, examples)):
            return False
        return self._tagger is None or self._tagger.read(words).asked < _REQUEST

    def enquires(self, words: Words, examples: Sequence[Words]) -> bool:
        return self._is_asked(words) and not any(map(self._is_asked, examples))

    def opposes(self, words: Words, examples: Sequence[Words]) -> bool:
        """Tells whether the words say "off" or "down" where the examples say "on" or "up"."""
        said = self._poles(words)
        usual = Counter(pole for example in examples for pole in self._poles(example))
        opposites = {pole: pole.translate(_OTHER_END) for pole in said}
        return any(
            other not in said and usual[other] > max(2 * usual[pole], _CHANCE * len(examples))
            for pole, other in opposites.items()
        )

    def _is_told(self, words: Words) -> bool:
        """Tells whether words narrate. An unknown word after a subject counts: "I drank"."""
        if _has_any(words[self._polite_start(words) :], self._narration):
            return True
        return not self._polite_start(words) and any(
            entry.word_class == "subject" and not self._lexicon.tokens.issuperset(words[end:][:1])
            for _, end, entry in self._lexicon.spans(words)
        )

    def _is_asked(self, words: Words) -> bool:
        return words[:1] in self._enquiry and not self._polite_start(words)

    def _polite_start(self, words: Words) -> int:
        """Returns how many words at the start only ask politely, such as "can you"."""
        spans = self._lexicon.spans(words)
        return max((end for at, end, e in spans if not at and e.word_class in _POLITE), default=0)

    def _find_poles(self, words: Words) -> set[str]:
        return {pole for pole, listed in self._ends.items() if _has_any(words, listed)}


def _has_any(words: Words, listed: Sequence[Words]) -> bool:
    text = f" {' '.join(words)} "
    return any(f" {' '.join(phrase)} " in text for phrase in listed)
