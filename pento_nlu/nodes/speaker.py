"""The demo's speaker: says sentences as a recogniser would report them."""

from std_msgs.msg import String

from pento_nlu.corpus import Row
from pento_nlu.messages.writing import gold_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.nodes.replies import Replies


class SpeakerNode(StackNode):
    NAME = "speaker"

    def connect(self) -> None:
        self.replies = Replies(self)
        self._partials, self._texts = self.advertise(topics.PARTIAL), self.advertise(topics.TEXT)
        self._gold = self.advertise(topics.GOLD)

    @property
    def is_heard(self) -> bool:
        listened = all(each.get_subscription_count() for each in (self._partials, self._texts))
        return listened and not self.replies.missing

    def mean(self, row: Row) -> None:
        self._gold.publish(gold_to_msg(row, self.header()))

    def say(self, text: str, final: bool = False) -> None:
        """Publishes the whole utterance so far. `replies` then waits for the answer to it."""
        self.replies.frame = None
        (self._texts if final else self._partials).publish(String(data=text))
