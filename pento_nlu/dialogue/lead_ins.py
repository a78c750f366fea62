"""A pause may cut a lead-in off from its command: "when I say go …", "… delete the cross"."""

from math import inf

from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.forms import Cause, Issue
from pento_nlu.interpretation.tasks import Task
from pento_nlu.semantics.licensing.moods import is_lead_in
from pento_nlu.semantics.wording import Wording

_PAUSE = 6.0  # seconds, after which the next words are a new sentence


class LeadIns:
    """Makes the robot ask before it obeys a command that follows a lone lead-in."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._words, self._until = "", -inf

    def overhear(self, now: float, tokens: tuple[str, ...]) -> None:
        """Remembers an utterance that asked for nothing, if it is a lead-in."""
        if is_lead_in(Wording(self._lexicon, tokens)):
            self._words, self._until = " ".join(tokens), now + _PAUSE

    def hear(self, now: float) -> None:
        """Keeps a recent lead-in in force while the speaker talks, and drops an expired one."""
        self._until = now + _PAUSE if now <= self._until else -inf

    def covered(self, tasks: list[Task], tokens: tuple[str, ...]) -> list[Task]:
        """Adds a doubt to tasks that follow a lead-in, unless their utterance says "now"."""
        is_open, self._until = self._until > -inf, -inf
        if not is_open or Wording(self._lexicon, tokens).has("present"):
            return tasks
        issue = Issue(Cause.COVERED, self._words)
        return [task._replace(issues=(*task.issues, issue)) for task in tasks]
