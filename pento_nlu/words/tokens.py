"""Text as recognisers and people write it becomes the tokens that the lexicon knows."""

import re
from collections.abc import Iterator
from functools import lru_cache
from unicodedata import normalize

from pento_nlu.errors import InputError
from pento_nlu.limits import MAX_CHARACTERS, MAX_WORDS

Tokens = tuple[str, ...]

UNHEARD = "<unk>"
"""A word that the recogniser noticed but could not make out. It may have been "not"."""

_UNHEARD_MARKS = re.compile(
    r"[\[<(]\s*(?:unk|unknown|oov|spn|inaudible|unintelligible|unverständlich)\s*[\]>)]"
)
# A note on a sound is short. Anything longer in brackets may be something that was said.
_NOTES = re.compile(r"\[[^\[\]]{0,40}\]|<[^<>]{0,40}>|\*\w+(?: \w+)?\*|\+\+\w+\+\+")
_SOUNDS = re.compile(
    r"\((?:\w+ ){0,2}(?:cough|laugh|sigh|noise|music|silence|breath|sniff|sneez|clear|clap|applau"
    r"|chuckl|paus|static|beep|click|clos|slam|ring|bark|blow|hum|whir|typ|mumbl|rustl|exhal|inhal"
    r"|hust|lach|räusper|seufz|geräusch|musik|stille)\w*(?: \w+){0,2}\)"
)
_BROKEN_OFF = re.compile(r"\b\w+(?:<disfl>|-(?=[\s,.]|$))")
_TOKEN = re.compile(
    r"""\d+(?:st|nd|rd|th)\b
    | (?:(?<![\w)%°-])-)?  # a minus, but not the hyphen of "ward-2"
      (?:\d+(?:[.,:/]\d+)* | (?<![\w.])\.\d+)
    | [^\W\d_]+(?:'[^\W\d_]+)?
    | (?<=\d)-(?=\d) | (?<![^ ])-(?=[ ]\d)  # a range, a loose minus or a dash: none may get lost
    | (?<=\d)['"]  # feet and inches
    | [°%+&$€£]""",
    re.VERBOSE,
)
_QUOTATION = re.compile(r"""(?<!\w)(['"])([^'"]*\d)\1""")
_PLAIN = re.compile(r"[a-zäöü ]*(?:(?<=[a-zäöü])'[a-zäöü]+(?: [a-zäöü ]*|\Z))*")
_FRACTIONS = "¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_TYPED = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4`\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e\u2033", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | {"\u00ba": "°", "\u2044": "/"}
    | {sign: " " + normalize("NFKC", sign).replace("\u2044", "/") for sign in _FRACTIONS}
)


def fold(text: str) -> str:
    """Returns the one spelling under which words and property values are compared."""
    return normalize("NFKC", text).casefold()


@lru_cache(16)  # each stage asks about the same hypothesis
def tokenise(text: str) -> Tokens:
    """Returns lower-case words, without punctuation, broken-off words and notes like `[noise]`.

    A number in digits is one token with its sign and separators, and a unit's symbol is another.
    """
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the utterance has {len(text)} characters; the limit is {MAX_CHARACTERS}")
    if _PLAIN.fullmatch(text):
        tokens = text.split()
    else:
        tokens = [token for token, _, _ in _scan(fold(text.translate(_TYPED)))]
    if len(tokens) > MAX_WORDS:
        raise InputError(f"the utterance has {len(tokens)} words; the limit is {MAX_WORDS}")
    return tuple(tokens)


def as_heard(text: str, start: int, end: int) -> str:
    """Returns the stretch of the text that became `tokenise(text)[start:end]`, as written."""
    text = normalize("NFC", text)
    letters = [fold(letter.translate(_TYPED)) for letter in text]
    origins = [index for index, folded in enumerate(letters) for _ in folded]
    found = list(_scan("".join(letters)))[start:end]
    return text[origins[found[0][1]] : origins[found[-1][2] - 1] + 1] if found else ""


def _scan(text: str) -> Iterator[tuple[str, int, int]]:
    """Yields each token of a folded text, with where it starts and ends."""
    # A quotation mark that closes after a digit is not the sign for feet or inches.
    text = _BROKEN_OFF.sub(_blank, _QUOTATION.sub(r" \2 ", text))
    start = 0
    for mark in (*_UNHEARD_MARKS.finditer(text), None):
        part = text[start : mark.start() if mark else None]
        for token in _TOKEN.finditer(_SOUNDS.sub(_blank, _NOTES.sub(_blank, part))):
            yield token[0], start + token.start(), start + token.end()
        if mark:
            yield UNHEARD, mark.start(), mark.end()
            start = mark.end()


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])
