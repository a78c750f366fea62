"""What people are expected to say to the robot: the generated sentences, as they are spoken."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.speech.language_model import General
from pento_nlu.speech.pronunciations import Pronunciations
from pento_nlu.training.generator import sentences
from pento_nlu.words.tokens import tokenise

_SENTENCES = 16_000
_OBJECTS = ("the", "it", "that", "this")  # a word before one of these is used as a verb
_USUAL_VERBS = 0.6  # the share of verbs that are drawn as everyday English has them


def expected_sentences(
    domain: Domain, dictionary: Pronunciations, general: General
) -> Iterator[list[str]]:
    """Yields generated sentences, with verbs drawn again: people say "put" more than "slot"."""
    spelling, random = _spellings(domain.lexicon, dictionary), Random(0)
    synonyms = _synonyms(domain.lexicon, general)
    for text in sentences(domain, _SENTENCES, 0):
        words = [spelling.get(token, token) for token in tokenise(text)]
        for place, (word, following) in enumerate(pairwise(words)):
            if word in synonyms and following in _OBJECTS and random.random() < _USUAL_VERBS:
                verbs = synonyms[word]
                words[place] = random.choices(list(verbs), list(verbs.values()))[0]
        yield words


def _synonyms(lexicon: Lexicon, general: General) -> dict[str, dict[str, float]]:
    """Returns, for each verb, how often everyday English uses those of the same meaning."""
    by_meaning: dict[str, dict[str, float]] = defaultdict(dict)
    found = {}
    for (word, *more), entries in lexicon.entries.items():
        meanings = [entry.meaning for entry in entries if entry.word_class == "verb"]
        if meanings and not more:
            found[word] = by_meaning[meanings[0]]
            found[word][word] = (general((word,)) * general((word, "the")) + 1e-12) ** 0.7
    return found


def _spellings(lexicon: Lexicon, dictionary: Pronunciations) -> dict[str, str]:
    """Chooses one spelling for "flipping" and "fliping", or for "t", "tee" and "tea"."""

    def form(word: str) -> tuple[str, str]:
        return lexicon.lemma(word).replace("'", ""), word[-1]

    listed = sorted(lexicon.tokens & dictionary.keys(), key=lambda word: (len(word), word))
    real = {form(word): word for word in listed}
    spelling = {word: real.get(form(word), word) for word in lexicon.tokens - dictionary.keys()}
    alike: dict[object, str] = {}
    for word in listed:
        if entries := lexicon.entries.get((word,)):
            spelling[word] = alike.setdefault((entries, dictionary[word][0]), word)
    return spelling
