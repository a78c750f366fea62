"""Text as recognisers and people write it becomes the tokens that the lexicon knows."""

import re
from unicodedata import normalize

from pento_nlu.errors import InputError
from pento_nlu.limits import MAX_CHARACTERS, MAX_WORDS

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
_BROKEN_OFF = re.compile(r"\w+<disfl>|\b\w+-(?=[\s,.]|$)")
_TOKEN = re.compile(r"<unk>|\d+(?:st|nd|rd|th)\b|\d+(?:[.,]\d+)?|[^\W\d_]+(?:'[^\W\d_]+)?|[°+&]")
_PLAIN = re.compile(r"[a-zäöü ]*")


def fold(text: str) -> str:
    """The one spelling under which words and property values are compared."""
    return normalize("NFKC", text).casefold()


def tokenise(text: str) -> tuple[str, ...]:
    """Lower-case words without punctuation, broken-off words and notes such as `[BLANK_AUDIO]`."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the utterance has {len(text)} characters; the limit is {MAX_CHARACTERS}")
    if _PLAIN.fullmatch(text):
        tokens = text.split()
    else:
        text = fold(re.sub("[\u2018\u2019\u02bc\u00b4`]", "'", text).replace("\u00ba", "°"))
        parts = _UNHEARD_MARKS.split(_BROKEN_OFF.sub(" ", text))
        spoken = (_SOUNDS.sub(" ", _NOTES.sub(" ", part)) for part in parts)
        tokens = _TOKEN.findall(f" {UNHEARD} ".join(spoken))
    if len(tokens) > MAX_WORDS:
        raise InputError(f"the utterance has {len(tokens)} words; the limit is {MAX_WORDS}")
    return tuple(tokens)
