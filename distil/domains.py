"""Small domains that are taught by examples alone, with other wordings to try them on."""

from typing import NamedTuple

from distil.marked import SENTENCES
from pento_nlu.files import read_text


class Trial(NamedTuple):
    examples: dict[str, list[str]]
    """A developer's sentences for each action."""
    wordings: list[tuple[str, str]]
    """What other people say, each with its action."""
    strays: list[str]
    """Requests for other things."""


def trials() -> dict[str, Trial]:
    found: dict[str, Trial] = {}
    for line in read_text(SENTENCES / "en" / "domains.txt").splitlines()[1:]:
        name, _, texts = line.partition(":")
        domain, action = name.split(".")
        examples, wordings = ([t.strip() for t in part.split("|")] for part in texts.split("||"))
        trial = found.setdefault(domain, Trial({}, [], []))
        trial.examples[action] = examples
        trial.wordings.extend((text, action) for text in wordings)
    for trial in found.values():
        others = (other for other in found.values() if other is not trial)
        trial.strays.extend(text for other in others for text, _ in other.wordings)
    del found["other"]
    return found
