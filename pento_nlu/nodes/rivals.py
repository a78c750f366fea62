"""Whether a latched topic has exactly one living publisher, and the message in hand is its own."""

from time import monotonic

from pento_nlu.nodes.subscriber import Subscriber

_PARTICIPANT = slice(12)  # the part of an endpoint's id that names its process
_HEARING = 0.5  # seconds for all living publishers to send their latched message again


class Rivals:
    """Is told of every message, and asked several times a second.

    DDS goes on listing a publisher that was killed, under the same name as its successor. So when
    the list changes, the topic is subscribed to afresh. Two publishers live if two old messages
    arrive then, or if the messages' numbers do not keep rising. Without numbers, as on Humble, all
    that are listed count as living.
    """

    def __init__(self, subscriber: Subscriber) -> None:
        self._subscriber = subscriber
        self._listed: frozenset[bytes] = frozenset()
        self._changed = self._trusted = 0.0
        self._number = self._messages = self._old_messages = 0  # since the list changed
        self._are_several = self._were_several = False

    def note_message(self, delay: float) -> None:
        """Notes a message that has come `delay` seconds after it was published."""
        if not self._listed:
            self._subscriber.poll()
            if self._follow_list():
                return  # it comes again
        number = self._subscriber.number
        self._messages += 1
        self._old_messages += monotonic() - delay < self._changed
        self._are_several |= number <= self._number or self._old_messages > 1
        self._number = number

    def problem(self) -> str:
        """Names the publishers if several live or may live, and otherwise returns nothing."""
        self._follow_list()
        if len(self._listed) < 2:
            self._were_several &= not self._messages
            return ""
        publishers = self._subscriber.publishers
        names = sorted(f"{p.node_namespace.rstrip('/')}/{p.node_name}" for p in publishers)
        may_be_restarted = len(set(names)) == 1 and len(self._listed) == len(
            {gid[_PARTICIPANT] for gid in self._listed}
        )
        if may_be_restarted and not self._are_several and monotonic() > self._changed + _HEARING:
            self._were_several = False
            return ""
        self._were_several = True
        return f"{self._subscriber.name} has several publishers: {', '.join(names)}"

    def is_orphaned(self, expires: bool) -> bool:
        """Whether the message in hand may be that of a publisher who has left.

        One that `expires` anyway may outlive its publisher, if that had no rival.
        """
        if self._were_several:
            return not self._messages
        is_silent = not self._messages and monotonic() > self._trusted
        return not expires and (is_silent or not self._listed)

    def _follow_list(self) -> bool:
        """Takes up a change among the publishers, and tells whether it has subscribed afresh."""
        before, listed = self._listed, self._subscriber.listed
        if listed == before:
            return False
        renews = bool(listed and (before or len(listed) > 1 or self._messages))
        self._listed, self._changed, self._are_several = listed, monotonic(), False
        # When a dead predecessor is struck off at last, the message in hand is still good.
        self._trusted = self._changed + _HEARING * (listed < before)
        self._number = self._messages = self._old_messages = 0
        if renews:
            self._subscriber.renew()
        return renews
