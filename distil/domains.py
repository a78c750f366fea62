"""Small domains that are taught by examples alone, with other wordings to try them on."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from distil.marked import SENTENCES
from pento_nlu.files import read_text

FITTED_POOLS = (
    ("phone", "services", "warehouse"),
    ("speaker", "bank", "trip", "office", "hotel", "shop"),
    (
        "pallet_wrapper",
        "hospital_bed",
        "bar_robot",
        "shuttle_pod",
        "lawn_mower",
        "pottery_wheel",
        "boat_helm",
        "omni_base",
    ),
)
"""Each group is by one writer, and no two of its pools share an intent."""
UNSEEN_POOLS = (
    ("household", "counter", "care"),
    ("home_speaker", "home_robot", "dairy_robot", "observatory", "tennis_machine", "library_robot"),
)
"""Nothing is fitted on these. Leave their errors unread."""

_ACTIONS, _EXAMPLES, _STRAYS = 10, 8, 150


class Trial(NamedTuple):
    examples: dict[str, list[str]]
    """A developer's sentences for each action."""
    wordings: list[tuple[str, str]]
    """What other people say, each with its action."""
    strays: list[str]
    """Requests for other things."""
    siblings: list[str]
    """Requests for other things in the same field: to book a table, beside cancelling one."""


def trials() -> dict[str, Trial]:
    """Reads the domains of `domains.txt`. The wordings of each are strays for the others."""
    found: dict[str, Trial] = {}
    for line in read_text(SENTENCES / "en" / "domains.txt").splitlines()[1:]:
        name, _, texts = line.partition(":")
        domain, action = name.split(".")
        examples, wordings = ([t.strip() for t in part.split("|")] for part in texts.split("||"))
        trial = found.setdefault(domain, Trial({}, [], [], []))
        trial.examples[action] = examples
        trial.wordings.extend((text, action) for text in wordings)
    for trial in found.values():
        others = (other for other in found.values() if other is not trial)
        trial.strays.extend(text for other in others for text, _ in other.wordings)
    del found["other"]
    return found


def drawn_trials(count: int) -> dict[str, list[Trial]]:
    """Draws domains of ten intents of `crowd.txt`.

    Those for a `home` have its lights, plugs and volume, and so are full of opposites. Its strays
    are on other topics. Those for an `assistant` may have any intents.
    """
    topics = _topics("crowd.txt")
    texts = {f"{topic}_{name}": said for topic in topics for name, said in topics[topic].items()}
    home = {name: said for name, said in texts.items() if name.startswith("home")}
    away = [text for name in texts if name not in home for text in texts[name]]
    homes = (_drawn(Random(2 * seed), home) for seed in range(count))
    return {
        "home": [trial._replace(strays=away, siblings=[]) for trial in homes],
        "assistant": [_drawn(Random(2 * seed + 1), texts) for seed in range(count)],
    }


def pooled_trials(groups: Sequence[Sequence[str]], count: int) -> dict[str, list[Trial]]:
    """Draws domains of ten intents of a pool of `pools.txt`, with strays from its group."""
    topics = _topics("pools.txt")
    found: dict[str, list[Trial]] = {}
    group_of = {pool: group for group in groups for pool in group}
    for pool, group in group_of.items():
        away = [t for other in group if other != pool for t in chain(*topics[other].values())]
        found[pool] = [
            _drawn(random, topics[pool])._replace(strays=random.sample(away, _STRAYS))
            for random in map(Random, range(count))
        ]
    return found


def _topics(file_name: str) -> dict[str, dict[str, list[str]]]:
    """Reads the wordings in a file, by topic and intent."""
    topics: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for line in read_text(SENTENCES / "en" / file_name).splitlines()[1:]:
        name, _, said = line.partition(":")
        topic, intent = name.split(".")
        topics[topic][intent] = [text.strip() for text in said.split("|")]
    return topics


def _drawn(random: Random, texts: dict[str, list[str]]) -> Trial:
    names = random.sample([name for name in texts if not name.endswith("other")], _ACTIONS)
    own = {action: random.sample(texts[action], len(texts[action])) for action in names}
    return Trial(
        {action: said[:_EXAMPLES] for action, said in own.items()},
        [(text, action) for action, said in own.items() for text in said[_EXAMPLES:]],
        [],
        [text for name in texts if name not in own for text in texts[name]],
    )
