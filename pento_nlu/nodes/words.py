"""What the speech node and the recogniser node share: hypotheses go out as edits of words."""

from collections.abc import Iterable, Sequence
from secrets import randbits
from time import monotonic

from pento_nlu.messages.writing import edit_to_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.brake import Brake
from pento_nlu.nodes.models import ModelNode
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.voice import RobotVoice
from pento_nlu.words.edits import Edit, Word
from pento_nlu.words.turns import TurnSettings, TurnTracker

_TICK = 0.1  # seconds


class WordsNode(ModelNode):
    """Publishes `speech/words`. A subclass's `SETTINGS` include `TurnSettings` and `ModelSettings`.

    It halts the robot itself, before the words go out, so that "stop" waits for no other node.
    """

    URGENT = True

    def connect(self) -> None:
        self._utterances = self._ignored = 0
        # Ids that no earlier run has used keep its half-sent words apart from ours.
        self.first_utterance = first = randbits(48)
        self.turns = TurnTracker(
            self.settings(TurnSettings), first_utterance=first, on_ignore=self._on_ignore
        )
        self.brake = Brake(self, self.stop_words)
        self._words = self.advertise(topics.WORDS)
        self._on_model()
        self.follow_model(self._on_model, in_background=True)
        self._voice = RobotVoice(self, self._on_robot_speaking)
        self.every(_TICK, lambda: self.publish(self.turns.tick(monotonic())))

    def disconnect(self) -> None:
        self.publish(self.turns.ignore_all(f"{self.get_name()} was deactivated"))

    def health(self) -> Health:
        return Health({"finals": self._utterances, "ignored": self._ignored}, self._voice.problem)

    def use_model(self, tag: str) -> None:
        super().use_model(tag)
        self.stop_words = self.model.domain.lexicon.stops

    def _on_model(self) -> None:
        self.turns.stop_words = self.brake.listener.stop_words = self.stop_words

    @property
    def has_listeners(self) -> bool:
        return bool(self._words.get_subscription_count())

    def hear(self, hypothesis: str | Sequence[Word], final: bool, speaker: str = "") -> None:
        self._utterances += final
        self.publish(self.turns.hear(monotonic(), hypothesis, final, speaker, self.delay))

    def publish(self, edits: Iterable[Edit]) -> None:
        if not (edits := list(edits)):
            return
        header, gives_way = self.dated_header(), self.gives_way
        for edit in edits:
            self.brake.hear(edit, header if gives_way else None)
        for edit in () if gives_way else edits:
            self._words.publish(edit_to_msg(edit, header))

    def _on_robot_speaking(self, speaking: bool) -> None:
        self.publish(self.turns.robot_speaking(monotonic(), speaking))

    def _on_ignore(self, reason: str) -> None:
        self._ignored += 1
        self.get_logger().info(f"ignored an utterance, since {reason}")
