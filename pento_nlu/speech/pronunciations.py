"""How words sound, in the phones of the CMU dictionary."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from pento_nlu.errors import InputError, located, needs_extra, suggestion
from pento_nlu.files import read_text
from pento_nlu.limits import MAX_DEFINITION_BYTES
from pento_nlu.words.tokens import tokenise

with needs_extra("speech"):
    from pocketsphinx import get_model_path

Pronunciations = dict[str, list[str]]
"""Each word's ways to be said, as phones between spaces."""

_DICTIONARIES = {"en": "en-us/cmudict-en-us.dict"}
_VOWELS = "AA|AE|AH|AO|AW|AY|EH|ER|EY|IH|IY|OW|OY|UH|UW"
_CONSONANTS = "B|CH|D|DH|F|G|HH|JH|K|L|M|N|NG|P|R|S|SH|T|TH|V|W|Y|Z|ZH"
_PHONES = f"{_VOWELS}|{_CONSONANTS}".split("|")
_SHORTEST_PART = 3  # letters of a part of a compound
_ENDINGS = {"s": "Z", "'s": "Z", "ly": "L IY", "ing": "IH NG", "ed": "D", "ish": "IH SH"}


def dictionary_of(language_code: str) -> Pronunciations:
    """Reads the dictionary that comes with pocketsphinx. It is empty for other languages."""
    if language_code not in _DICTIONARIES:
        return {}
    dictionary: Pronunciations = {}
    for line in read_text(Path(get_model_path(_DICTIONARIES[language_code]))).splitlines():
        word, _, phones = line.partition(" ")
        dictionary.setdefault(word.partition("(")[0], []).append(phones)
    return dictionary


def read_pronunciations(path: Path) -> Pronunciations:
    """Reads lines such as `roomba R UW M B AH`. Stress marks and `#` comments are allowed."""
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
    """Returns the word's entries, or failing that those of its two parts, as in "leftmost"."""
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
    """Yields the dictionary's American pronunciation, and its quick and British variants."""
    yield phones
    yield re.sub(r"\bN T (?=ER|IY)", "N ", phones)  # counter, as Americans say it quickly
    yield _without_r(phones)
    if "o" in word:
        phones = re.sub(r"\bAA\b(?! R)", "AO", phones)  # clock
    if word.startswith("re"):
        phones = re.sub(r"^R I[YH] (?=\w+ )", "R AH ", phones)  # remove
    phones = re.sub(rf"^((?:(?:{_CONSONANTS}) )*)ER\b", r"\1AA", phones)  # turn
    phones = re.sub(r"\bAE\b(?= (?:S|F|TH)\b)", "AA", phones)  # pass
    for vowel in ("EH UW", "IH"):
        yield re.sub(r"\bOW\b(?! L)", vowel, _without_r(phones))  # don't
    if word == "z":
        yield "Z EH D"


def _without_r(phones: str) -> str:
    phones = re.sub(rf"\b(AA|AO) R\b(?! (?:{_VOWELS}))", r"\1", phones)
    phones = re.sub(rf"\b(EH|IH|IY|UH) R\b(?! (?:{_VOWELS}))", r"\1 AH", phones)
    return re.sub(rf"\bER\b(?= (?:{_VOWELS}))", "AH R", phones).replace("ER", "AH")
