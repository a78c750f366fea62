"""A pause may cut a lead-in off from its command: "when I say go …", "… delete the cross"."""

from math import inf

from pento_nlu.domain import Domain
from pento_nlu.forms import Cause, Issue
from pento_nlu.interpretation.tasks import Task
from pento_nlu.learned.tagger import request_tagger
from pento_nlu.semantics.licensing.moods import is_lead_in
from pento_nlu.semantics.wording import Wording
from pento_nlu.words.tokens import Tokens

_PAUSE = 6.0  # seconds, after which the next words are a new sentence
_SENTENCE = range(3, 21)  # words. Fewer are left to the rules, since "no, don't" covers nothing.
_DISARMED = 0.3  # the tagger's probability for both together, below which the first is a lead-in


class LeadIns:
    """Makes the robot ask before it obeys a command that follows a lone lead-in."""

    def __init__(self, domain: Domain) -> None:
        self._lexicon, self._code = domain.lexicon, domain.language.code
        self._overheard: Tokens = ()
        self._until = -inf

    def overhear(self, now: float, tokens: Tokens) -> None:
        """Remembers an utterance that asked for nothing."""
        self._overheard, self._until = tokens, now + _PAUSE

    def hear(self, now: float) -> None:
        """Keeps a recent lead-in in force while the speaker talks, and drops an expired one."""
        self._until = now + _PAUSE if now <= self._until else -inf

    def covered(self, tasks: list[Task], tokens: Tokens) -> list[Task]:
        """Adds a doubt to tasks that follow a lead-in, unless their utterance says "now"."""
        is_open, self._until = self._until > -inf, -inf
        if not is_open or Wording(self._lexicon, tokens).has("present"):
            return tasks
        is_command = any(task.candidates[0].clause.action for task in tasks)
        is_covered = is_lead_in(Wording(self._lexicon, self._overheard))
        if not (is_covered or (is_command and self._disarms(tokens))):
            return tasks
        issue = Issue(Cause.COVERED, " ".join(self._overheard))
        return [task._replace(issues=(*task.issues, issue)) for task in tasks]

    def _disarms(self, tokens: Tokens) -> bool:
        """Tells whether the words would ask nothing if there had been no pause before them."""
        tagger = request_tagger(self._code)
        if tagger is None or len(self._overheard) not in _SENTENCE:
            return False
        both = Wording(self._lexicon, self._overheard + tokens)
        return tagger.read(both.nameless, both.known).asked < _DISARMED
