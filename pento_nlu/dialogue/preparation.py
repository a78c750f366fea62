"""Decides what the robot may look at or approach, reversibly, while the utterance runs."""

from pento_nlu.dialogue.events import Cancel, Event, Prepare
from pento_nlu.forms import CANCEL, ECHOES, Clause
from pento_nlu.frame import ACTION, NONE, Frame, decided
from pento_nlu.model import Model
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.semantics.licensing.moods import is_after_lead_in


class Preparation:
    def __init__(self, model: Model) -> None:
        self._domain = model.domain
        self._usual_slot = next((name for name, slot in model.slots.items() if slot.refers), "")
        self._prepared: tuple[str, str | None] | None = None
        self._tokens: tuple[str, ...] = ()

    def follow(self, analysis: Analysis, frame: Frame, offered: tuple[str, ...]) -> list[Event]:
        """Prepares for the frame's target, or cancels if there no longer is one.

        `offered` holds the objects of an open question. An answer must name one of them.
        """
        before, self._tokens = self._tokens, analysis.tokens
        reading = analysis.readings[0]
        clause = reading.clauses[-1] if reading.clauses else Clause(CANCEL)
        action = self._domain.actions.get(clause.action)
        slot = action.theme.name if action and action.theme else self._usual_slot
        is_talk = reading.is_aside and not is_after_lead_in(analysis.tokens, self._domain.lexicon)
        if is_talk or not clause.is_request or slot not in frame:
            return self.cancel()
        target = frame[slot].value
        is_described = clause.themes or clause.has_manner or clause.marks & ECHOES
        is_stray = offered and not clause.verb and target not in offered
        if target is None or target == NONE or is_stray or not is_described:
            # Halfway through a phrase the words often fit nothing. Only lost words or a changed
            # scene are a reason to turn away.
            has_grown = len(before) < len(self._tokens) and self._tokens[: len(before)] == before
            return [] if has_grown else self.cancel()
        wanted = target, frame[ACTION].value if ACTION in frame else None
        if wanted == self._prepared:
            return []
        events = self.cancel() if self._prepared and self._prepared[0] != target else []
        self._prepared = wanted
        return [*events, Prepare(decided(frame))]

    def cancel(self) -> list[Event]:
        return [Cancel()] if self.end() else []

    def end(self) -> bool:
        """Ends the preparation without a `Cancel`, and tells whether there was one."""
        was_prepared, self._prepared = self._prepared is not None, None
        return was_prepared
