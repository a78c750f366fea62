"""How words sound, in the phones of the CMU dictionary."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pento_nlu.errors import InputError, located, suggestion
from pento_nlu.files import read_text
from pento_nlu.limits import MAX_DEFINITION_BYTES
from pento_nlu.words.tokens import tokenise

Pronunciations = dict[str, list[str]]
"""Each word's ways to be said, as phones between spaces."""

_VOWELS = "AA|AE|AH|AO|AW|AY|EH|ER|EY|IH|IY|OW|OY|UH|UW"
_CONSONANTS = "B|CH|D|DH|F|G|HH|JH|K|L|M|N|NG|P|R|S|SH|T|TH|V|W|Y|Z|ZH"
_PHONES = f"{_VOWELS}|{_CONSONANTS}".split("|")
_SHORTEST_PART = 3  # letters of a part of a compound
_ENDINGS = {"s": "Z", "'s": "Z", "ly": "L IY", "ing": "IH NG", "ed": "D", "ish": "IH SH"}


def read_dictionary(path: Path) -> Pronunciations:
    """The dictionary that comes with pocketsphinx."""
    dictionary: Pronunciations = {}
    for line in read_text(path).splitlines():
        word, _, phones = line.partition(" ")
        dictionary.setdefault(word.partition("(")[0], []).append(phones)
    return dictionary


def read_pronunciations(path: Path) -> Pronunciations:
    """A user's lines such as `roomba R UW M B AH`. Stress marks and `#` comments are allowed."""
    found: Pronunciations = {}
    for number, line in enumerate(read_text(path, MAX_DEFINITION_BYTES).split("\n"), 1):
        if not (fields := line.partition("#")[0].split()):
            continue
        with located(path, number):
            tokens = tokenise(fields[0].partition("(")[0])
            phones = [phone.upper().rstrip("012") for phone in fields[1:]]
            if len(tokens) != 1 or not phones:
                raise InputError("expected one word and its phones, as in: roomba R UW M B AH")
            if wrong := next((phone for phone in phones if phone not in _PHONES), None):
                raise InputError(f"{wrong!r:.40} is no CMU phone{suggestion(wrong, _PHONES)}")
        found.setdefault(tokens[0], []).append(" ".join(phones))
    return found


def pronounce(word: str, dictionary: Mapping[str, list[str]]) -> list[str]:
    """The word's entries, or failing that those of its two parts, as in "left-most"."""
    if word in dictionary:
        return dictionary[word]
    for cut in range(len(word) - 1, _SHORTEST_PART - 1, -1):
        head, tail = word[:cut], word[cut:]
        tails = dictionary.get(tail, []) if len(tail) >= _SHORTEST_PART else []
        tails = [_ENDINGS[tail]] if tail in _ENDINGS else tails
        if head in dictionary and tails:
            return [f"{start} {end}" for start in dictionary[head] for end in tails]
    return []


def accents(word: str, phones: str) -> Iterator[str]:
    """An American pronunciation, and its likes in the accents that drop the r."""
    yield phones
    dropped = re.sub(rf"\bAA R\b(?! (?:{_VOWELS}))", "AA", phones)
    dropped = re.sub(rf"\bAO R\b(?! (?:{_VOWELS}))", "AO", dropped)
    dropped = re.sub(rf"\b(EH|IH|IY|UH) R\b(?! (?:{_VOWELS}))", r"\1 AH", dropped)
    dropped = re.sub(rf"\bER\b(?= (?:{_VOWELS}))", "AH R", dropped).replace("ER", "AH")
    yield dropped
    if "o" in word:
        yield dropped.replace("AA", "AO")
    if word == "z":
        yield "Z EH D"
