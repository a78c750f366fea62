"""The recogniser node: sound from a microphone, a topic or a file in, edits of words out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import Any

from pento_nlu.errors import InputError
from pento_nlu.interpretation.taught import Taught
from pento_nlu.messages.reading import command_from_msg
from pento_nlu.model import Model
from pento_nlu.nodes import topics
from pento_nlu.nodes.audio_input import AudioInput, AudioSettings
from pento_nlu.nodes.lessons import LessonSettings, taught_path
from pento_nlu.nodes.models import ModelSettings
from pento_nlu.nodes.node import Health
from pento_nlu.nodes.sight import Sight
from pento_nlu.nodes.words import WordsNode
from pento_nlu.settings import setting
from pento_nlu.speech.audio import read_audio
from pento_nlu.speech.choice import Situation
from pento_nlu.speech.engines import load_recogniser
from pento_nlu.speech.live import Moment, from_file, from_microphone
from pento_nlu.speech.microphone import record
from pento_nlu.speech.recogniser import Heard
from pento_nlu.speech.settings import RecogniserSettings
from pento_nlu.words.turns import TurnSettings

_DRAIN = 0.01  # seconds between looks at what the listening thread has heard
_LESSONS = 1.0  # seconds between looks at the file of taught words


@dataclass(frozen=True)
class SourceSettings:
    microphone: str = setting("", "Its number or a part of its name. Empty: the default one.")
    audio_file: str = setting("", "A WAV file to hear once, in real time, instead.")
    start_delay: float = setting(
        2.0, "Seconds from the first subscriber to the start of the file.", 0.0, 600.0
    )


class RecogniserNode(WordsNode):
    """Decodes sound in a thread of its own, so that the other nodes of the process do not wait."""

    NAME = "recogniser"
    SETTINGS = (
        ModelSettings,
        LessonSettings,
        TurnSettings,
        RecogniserSettings,
        SourceSettings,
        AudioSettings,
    )

    def load(self) -> None:
        super().load()
        self._source = self.settings(SourceSettings)
        self._audio = self.settings(AudioSettings)
        if self._audio.audio_topic and (self._source.audio_file or self._source.microphone):
            raise InputError("with audio_topic, leave audio_file and microphone empty")
        self._file = Path(self._source.audio_file).expanduser()
        if self._source.audio_file:
            next(read_audio(self._file), None)  # a bad file fails the transition
        self._engine = self.settings(RecogniserSettings)
        self._situation = Situation()  # replaced and never changed: the listening thread reads it
        self._adopt(self.model)

    def connect(self) -> None:
        super().connect()
        self._fault = ""
        self._situation = Situation()
        self._sight = Sight(self, self._on_board)
        self.subscribe(topics.CONTEXT, self._on_context)
        self._lessons: object = None
        self.every(_LESSONS, self._read_lessons)
        self._record = (
            AudioInput(self, self._audio).inlet.sound
            if self._audio.audio_topic
            else partial(record, self._source.microphone)
        )
        self._moments: SimpleQueue[Moment | Exception] = SimpleQueue()
        self._closing = Event()
        self._thread = Thread(target=self._listen, daemon=True)
        self._thread.start()
        self.every(_DRAIN, self._drain)

    def disconnect(self) -> None:
        self._closing.set()
        self._thread.join()
        super().disconnect()

    def health(self) -> Health:
        return replace(super().health(), problem=self._fault)

    def _on_board(self, changed: bool) -> None:
        self._situation = replace(self._situation, scene=self._sight.scene)

    def _on_context(self, message: Any) -> None:
        self._situation = replace(self._situation, previous=command_from_msg(message) or None)

    def _read_lessons(self) -> None:
        domain = self.model.domain
        path = taught_path(self, domain)
        lessons = domain, path and path.exists() and path.stat().st_mtime_ns
        if lessons != self._lessons:
            self._lessons = lessons
            self._situation = replace(self._situation, taught=Taught(domain, path))

    def _adopt(self, model: Model) -> None:
        self._recogniser = load_recogniser(model, self._engine, lambda: self._situation)
        self._adopted = model

    def _listen(self) -> None:
        try:
            for moment in self._from_file() if self._source.audio_file else self._from_microphone():
                if self._closing.is_set():
                    return
                self._moments.put(moment)
        except Exception as error:
            self._moments.put(error)

    def _from_file(self) -> Iterator[Moment]:
        while not (self.has_listeners or self._closing.wait(0.1)):
            pass
        if not self._closing.wait(self._source.start_delay):
            yield from from_file(self._recogniser, self._file)

    def _from_microphone(self) -> Iterator[Moment]:
        while True:
            for moment in from_microphone(self._recogniser, self._record):
                yield moment
                if self.model is not self._adopted and not self._recogniser.speaking:
                    break
            self._adopt(self.model)

    def _drain(self) -> None:
        for _ in range(self._moments.qsize()):
            moment = self._moments.get()
            if isinstance(moment, Exception):
                self._fault = str(moment) if isinstance(moment, InputError) else repr(moment)
                raise moment
            if moment.fault and moment.fault != self._fault:
                self.complain(moment.fault)
            elif self._fault and not moment.fault:
                self.get_logger().info("sound comes in again")
            self._fault = moment.fault
            for heard in moment.heard:
                self._pass_on(heard)

    def _pass_on(self, heard: Heard) -> None:
        self.delay = monotonic() - heard.time
        if heard.problem:
            self.publish(self.turns.refuse(monotonic(), heard.problem, hypothesis=heard.withdrawn))
        else:
            self.hear(heard.words, heard.final)
        self.delay = 0.0
