"""The word classes that a robot would give a training sentence."""

import random
from functools import cache

from distil.marked import Sentence, Words, words_of
from pento_nlu.domain import load_domain
from pento_nlu.domain.lexicon import Entry, Lexicon
from pento_nlu.learned.tagger import Tag

_ROBOTS = {"en": ("pentomino-en", "home-en", "rover-en", "fetch-en"), "de": ("pentomino-de",)}
_OWN_DOMAIN = 0.4


def known_in(words: Words, language_code: str) -> list[tuple[int, int, Entry]]:
    """Returns the phrases that the bundled robot knows which knows most of the words."""
    lexicons = _lexicons(language_code)
    return list(max(lexicons, key=lambda each: len(each.tokens.intersection(words))).spans(words))


def known_to_its_robot(sentence: Sentence, language_code: str) -> list[tuple[int, int, Entry]]:
    """Does as `known_in`, but now and then as if a domain listed the other verbs and nouns."""
    known = known_in(words_of(sentence), language_code)
    if random.random() < _OWN_DOMAIN:
        covered = {place for start, end, _ in known for place in range(start, end)}
        for place, word in enumerate(sentence):
            if word.tag in (Tag.REQUEST, Tag.MENTION) and place not in covered:
                is_first = not place or sentence[place - 1].tag is Tag.TALK
                known.append((place, place + 1, Entry("verb" if is_first else "kind", "")))
    return known


@cache
def _lexicons(language_code: str) -> list[Lexicon]:
    return [load_domain(name).lexicon for name in _ROBOTS[language_code]]
