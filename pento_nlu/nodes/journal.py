"""Tells what the dialogue does: aloud, on `dialogue/events` and in the log."""

from collections import Counter
from copy import copy
from typing import Any

from std_msgs.msg import String

import pento_nlu.msg as msg
from pento_nlu.dialogue.events import Ask, Event, Ignore, Say
from pento_nlu.frame import NONE, as_text
from pento_nlu.messages.events import EventKind
from pento_nlu.messages.reading import command_from_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.printing import printable


class Journal:
    def __init__(self, node: StackNode) -> None:
        self._node = node
        self._records = node.advertise(topics.EVENTS)
        self._speech = node.advertise(topics.SAY)
        self.edit = msg.WordHypothesis()
        """The edit that was heard last, which the events answer."""
        self.counts: Counter[str] = Counter()

    def note(self, event: Event, command: Any = None) -> Any:
        kind = EventKind[type(event).__name__.upper()]
        record = msg.DialogueEvent(kind=int(kind), edit=self.edit, command=command or msg.Command())
        if isinstance(event, Ignore):
            record.text = event.reason
        elif isinstance(event, Ask | Say):
            self._speech.publish(String(data=event.text))
            record.text = event.text
            if isinstance(event, Ask):
                record.candidates = list(event.candidates)
            else:
                record.answer = event.answer or ""
        self._publish(record)
        return record

    def conclude(self, execution: Any, failure: str | None) -> None:
        """Note how the command of an earlier record has ended."""
        record = copy(execution)
        record.kind = int(EventKind.SUCCEEDED if failure is None else EventKind.FAILED)
        record.text = failure or ""
        self._publish(record)

    def _publish(self, record: Any) -> None:
        record.header = self._node.header()
        self._records.publish(record)
        kind = EventKind(record.kind)
        if kind in (EventKind.PREPARE, EventKind.CANCEL):
            return
        self.counts[kind.name.lower()] += 1
        edit = record.edit
        words = f"{edit.text!r:.200}: " if edit.kind == msg.WordHypothesis.COMMIT else ""
        values = command_from_msg(record.command).values()
        command = " ".join(as_text(value) for value in values if value != NONE)
        what = printable(", ".join(filter(None, (command, record.text))))
        self._node.get_logger().info(f"{words}{kind.name.lower()}{': ' * bool(what)}{what}")
