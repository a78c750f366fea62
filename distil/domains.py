"""Small domains that are taught by examples alone, with other wordings to try them on."""

from random import Random
from typing import NamedTuple

from distil.marked import SENTENCES
from pento_nlu.files import read_text

_ACTIONS, _EXAMPLES = 10, 8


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


def drawn_trials(count: int) -> dict[str, list[Trial]]:
    """Domains of ten intents of `crowd.txt`, whose other intents are the strays.

    Those for a `home` have its lights, plugs and volume, and so are full of opposites. The others
    may have any intents, so that a stray is often the sibling of an action.
    """
    lines = read_text(SENTENCES / "en" / "crowd.txt").splitlines()[1:]
    pairs = (line.replace(".", "_").split(":") for line in lines)
    texts = {name: [text.strip() for text in said.split("|")] for name, said in pairs}
    home = [name for name in texts if name.startswith("home")]

    def drawn(random: Random, names: list[str], never_strays: list[str]) -> Trial:
        own = {a: random.sample(texts[a], len(texts[a])) for a in random.sample(names, _ACTIONS)}
        return Trial(
            {action: said[:_EXAMPLES] for action, said in own.items()},
            [(text, action) for action, said in own.items() for text in said[_EXAMPLES:]],
            [text for name in texts if name not in (*own, *never_strays) for text in texts[name]],
        )

    requests = [name for name in texts if name != "chat_other"]
    return {
        "home": [drawn(Random(2 * seed), home, home) for seed in range(count)],
        "assistant": [drawn(Random(2 * seed + 1), requests, []) for seed in range(count)],
    }
