"""The speech node: a recogniser's text in, edits of words out."""

from collections.abc import Callable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial
from time import monotonic, time_ns
from typing import Any

from rclpy.exceptions import InvalidTopicNameException

from pento_nlu.domain import general_domain
from pento_nlu.errors import InputError
from pento_nlu.messages.reading import edit_from_msg
from pento_nlu.nodes import topics
from pento_nlu.nodes.models import ModelSettings
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.speech_input import InputSettings, SpeechInput, Text, wants_input
from pento_nlu.nodes.words import WordsNode
from pento_nlu.words.edits import Word, is_same_sender
from pento_nlu.words.stops import StopWords
from pento_nlu.words.turns import TurnSettings

_DISCOVERY = 0.25  # seconds between looks for new speakers' topics
_OVERTAKING = 25_000_000  # nanoseconds after a final in which its partials may still arrive
_LONG_AGO = 10**10  # nanoseconds; a partial that seems so much older is from a clock set back
_LANGUAGES = ("en", "de")  # whose stop words hold while there is no model


class SpeechNode(WordsNode):
    NAME = "speech"
    SETTINGS = (ModelSettings, TurnSettings, InputSettings)
    SINGLE = True

    def load(self) -> None:
        try:
            super().load()
        except InputError as error:  # the other nodes refuse to start, but the robot may be moving
            lexicons = [general_domain(code).lexicon for code in _LANGUAGES]
            self.stop_words = StopWords(phrase for each in lexicons for phrase in each.stop_words)
            self.model_tag, self._problem = "", f"only the usual stop words are known: {error}"
        settings = self.settings(InputSettings)
        self._max_delay = settings.max_delay
        self._input = SpeechInput(settings) if wants_input(settings) else None

    def use_model(self, tag: str) -> None:
        super().use_model(tag)
        self._problem = ""

    def health(self) -> Health:
        health = super().health()
        return replace(health, problem=self._problem or health.problem or self._silence())

    def _silence(self) -> str:
        """Says so if the recogniser's topic has no publisher. Those of a pattern come and go."""
        settings = self._input.settings if self._input else None
        if not settings or "*" in settings.topic:
            return ""
        name = self.resolve_topic_name(settings.topic)
        hint = "; whisper_ros does only with stream:=True" * (settings.preset == "whisper_ros")
        return "" if self.count_publishers(name) else f"nobody publishes {name}{hint}"

    def connect(self) -> None:
        super().connect()
        self._last_final = "", 0  # its speaker, and when it was sent
        self._voices: set[str] = set()
        self._listen(topics.PARTIAL, lambda message: Text(message.data, False))
        self._listen(topics.TEXT, lambda message: Text(message.data, True))
        self._overhears = False
        self.every(_DISCOVERY, self._overhear)
        if self._input and "*" in self._input.settings.topic:
            self.every(_DISCOVERY, partial(self._discover, self._input))
        elif self._input:
            self._follow(self._input, self._input.settings.topic)

    def _overhear(self) -> None:
        """Listens for "stop" in other publishers' words too, once there are any."""

        def on_edit(message: Any) -> None:
            if not is_same_sender(message.utterance_id, self.first_utterance):
                self.brake.hear(edit_from_msg(message), message.header)

        name = self.resolve_topic_name(topics.WORDS.name)
        if not self._overhears and self.count_publishers(name) > 1:
            self._overhears = True
            self.subscribe(topics.WORDS, on_edit)

    def _discover(self, source: SpeechInput) -> None:
        pattern = source.settings.topic
        if not pattern.startswith("/"):
            pattern = f"{self.get_namespace().rstrip('/')}/{pattern}"
        wanted = topics.Topic(pattern, source.type, topics.STREAM).type_name
        for name, types in self.get_topic_names_and_types():
            if name not in self._voices and wanted in types and fnmatchcase(name, pattern):
                self._follow(source, name)

    def _follow(self, source: SpeechInput, name: str) -> None:
        self._voices.add(name)
        try:
            self._listen(topics.Topic(name, source.type, topics.STREAM, True), source.read, name)
        except InvalidTopicNameException:
            raise InputError(f"topic cannot be {name!r}: that is no name for a topic") from None

    def _listen(self, topic: topics.Topic, read: Callable[[Any], Text], voice: str = "") -> None:
        self.subscribe(topic, lambda message: self._on_text(read(message), voice))

    def _on_text(self, text: Text, voice: str) -> None:
        speaker, now = f"{voice} {text.speaker}".strip(), monotonic()
        sent, order = now - self.delay, self.sent or time_ns()
        if self.delay > self._max_delay:
            reason = (
                f"it was published {self.delay:.1f} s ago "
                "(if the recogniser runs on another host, synchronise the clocks)"
            )
            self.publish(self.turns.refuse(now, reason, text.final, speaker, text.text))
        elif text.final:
            self._last_final = speaker, self.sent or time_ns() + _OVERTAKING
            self.hear(_timed(text, sent), True, speaker)
        # Two topics have no common order, so a final can overtake its partials.
        elif speaker != self._last_final[0] or not 0 < self._last_final[1] - order < _LONG_AGO:
            self.hear(_timed(text, sent), False, speaker)


def _timed(text: Text, sent: float) -> str | list[Word]:
    if not text.duration:
        return text.text
    return [Word(word, sent - text.duration, sent) for word in text.text.split()]
