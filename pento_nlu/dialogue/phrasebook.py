"""The robot's sentences, from the replies of the language file."""

import re
from collections.abc import Sequence

from pento_nlu.dialogue.events import Reply, Say
from pento_nlu.domain import Domain


class Phrasebook:
    def __init__(self, domain: Domain) -> None:
        self.domain = domain

    def phrase(self, name: str, /, **parts: object) -> str:
        template = self.domain.language.replies.get(name, name)
        text = re.sub(r"\{(\w+)\}", lambda field: str(parts.get(field[1], "")), template)
        return re.sub(r" (?=[?.,](?: |$))", "", " ".join(text.split()))

    def say(self, kind: Reply, name: str, /, **parts: object) -> Say:
        return Say(sentence(self.phrase(name, **parts)), kind=kind)

    def refusal(self, name: str, /, **parts: object) -> Say:
        return self.say(Reply.REFUSAL, name, **parts)

    def listed(self, items: Sequence[str], conjunction: str) -> str:
        last = f" {self.phrase(conjunction)} "
        return last.join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
