"""How people word things around a robot, by a trigram model of requests and of other talk.

It has seen reports, refusals and musings too, so it favours sound wordings and not commands.
"""

from collections.abc import Collection, Sequence
from math import log
from pathlib import Path

from pento_nlu.errors import needs_extra
from pento_nlu.files import DATA
from pento_nlu.speech.language_model import END, LOG_BASE, ORDER, START

with needs_extra("speech"):
    from pocketsphinx import NGramModel

_FREQUENCY = 0.5  # the share of a word's own rarity that the recogniser has charged already
_UNSEEN = 9.0  # nats for a word that the model lacks; no other costs more
_OWN = 4.0  # nats at most for a number or one of the robot's own words, which may be rare ones


def trigrams_path(language_code: str) -> Path:
    return DATA / "learned" / f"{language_code}.trigrams"


class Usage:
    """The trigram model of a language, if one is shipped."""

    def __init__(self, language_code: str) -> None:
        path = trigrams_path(language_code)
        self._model = NGramModel.readfile(str(path)) if path.is_file() else None

    def surprise(self, tokens: Sequence[str], own: Collection[str]) -> float:
        """Returns an utterance's cost in nats, which is 0 in a language without a model."""
        if self._model is None:
            return 0.0
        backwards, total = [END, *reversed(tokens), START], 0.0
        for at, word in enumerate(backwards[:-1]):
            score = self._model.prob(backwards[at : at + ORDER])
            score -= _FREQUENCY * self._model.prob([word])
            total += min(-score * log(LOG_BASE), _OWN if word in own or word.isdigit() else _UNSEEN)
        return total
