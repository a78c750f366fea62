"""Hearing "stop" in a stream of edits, with no parser and however broken the stream is."""

from dataclasses import dataclass, field

from pento_nlu.limits import MAX_WORDS
from pento_nlu.words.edits import Edit, Kind
from pento_nlu.words.stops import StopWords

_UTTERANCES = 16  # open at once; more are the remains of senders that have died


@dataclass(slots=True)
class _Heard:
    words: list[str] = field(default_factory=list)
    stops: int = 0


class HaltListener:
    """Listens for stop phrases. Unlike a `Transcript`, it minds neither gaps nor many senders."""

    def __init__(self, stop_words: StopWords) -> None:
        self.stop_words = stop_words
        self._open: dict[int, _Heard] = {}

    def halts(self, edit: Edit, running: bool) -> bool:
        """Tells whether the edit brings a new order to halt. For `running`, see `StopWords`."""
        heard = self._open.pop(edit.utterance, None)
        if edit.kind == Kind.WITHDRAW:
            return False
        if heard is None or edit.sequence == 0:
            heard = _Heard()
        if edit.kind == Kind.COMMIT:
            heard.words = edit.text.split()
        else:
            added = edit.kind == Kind.ADD
            heard.words = [*heard.words[-MAX_WORDS:], edit.text] if added else heard.words[:-1]
            self._open[edit.utterance] = heard
            if len(self._open) > _UTTERANCES:
                del self._open[next(iter(self._open))]
        stops = self.stop_words.find(heard.words, running=running, final=edit.kind == Kind.COMMIT)
        before, heard.stops = heard.stops, len(stops)
        return heard.stops > before and edit.kind != Kind.REVOKE
