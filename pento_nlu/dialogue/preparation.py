"""Early but reversible: what the robot may look at or approach while the utterance runs."""

from pento_nlu.dialogue.events import Cancel, Event, Prepare
from pento_nlu.frame import ACTION, NONE, Frame, decided
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.semantics.forms import ECHOES


class Preparation:
    def __init__(self, object_slot: str | None) -> None:
        self._slot = object_slot
        self._prepared: tuple[str, str | None] | None = None

    def follow(self, analysis: Analysis, frame: Frame, offered: tuple[str, ...]) -> list[Event]:
        """`offered`: the objects that an open question is about, which an answer must be one of."""
        target = frame[self._slot].value if self._slot else None
        reading = analysis.readings[0]
        if target is None or target == NONE or reading.is_aside or not reading.clauses:
            return self.cancel()
        clause = reading.clauses[-1]
        is_described = clause.themes or clause.values or clause.place or clause.marks & ECHOES
        if "same_theme" in clause.marks or (len(reading.clauses) > 1 and not is_described):
            return [] if clause.is_request else self.cancel()
        if not (clause.is_request and is_described):
            return self.cancel()
        if offered and not clause.verb and target not in offered:
            return self.cancel()
        wanted = target, frame[ACTION].value if ACTION in frame else None
        if wanted == self._prepared:
            return []
        events = self.cancel() if self._prepared and self._prepared[0] != target else []
        self._prepared = wanted
        return [*events, Prepare(decided(frame))]

    def cancel(self) -> list[Event]:
        return [Cancel()] if self.end() else []

    def end(self) -> bool:
        """For when a command or a stop takes over. Says whether anything had been prepared."""
        was_prepared, self._prepared = self._prepared is not None, None
        return was_prepared
