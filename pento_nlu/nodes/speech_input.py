"""Where another recogniser's text is: its message type, its topics and its fields."""

from dataclasses import dataclass, fields, replace
from importlib import import_module
from operator import attrgetter
from typing import Any

from pento_nlu.errors import InputError, suggestion
from pento_nlu.settings import setting


@dataclass(frozen=True)
class InputSettings:
    preset: str = setting(
        "text",
        "Ready values for message_type, topic and the fields: hri is REP 155's LiveSpeech. "
        "speech/text and speech/partial are always read.",
        choices=("text", "hri", "whisper_ros"),
    )
    message_type: str = setting("", "The recogniser's message type, as package/msg/Name.")
    topic: str = setting("", "Its topic. A * matches many topics, each another speaker.")
    partial_field: str = setting("", "The field with the hypothesis so far, such as result.text.")
    final_field: str = setting("", "The field with the final text.")
    is_final_field: str = setting("", "If one field holds both: the bool field that marks a final.")
    speaker_field: str = setting("", "The field that tells speakers apart.")
    duration_fields: str = setting(
        "", "Fields, between spaces, that add up to the seconds since the utterance began."
    )
    max_delay: float = setting(
        2.0, "Seconds after its publication at which text is too old to be heard.", 0.1, 3600.0
    )


PRESETS = {
    "text": InputSettings(),
    "hri": InputSettings(
        message_type="hri_msgs/msg/LiveSpeech",
        topic="humans/voices/*/speech",
        partial_field="incremental",
        final_field="final",
    ),
    "whisper_ros": InputSettings(
        message_type="whisper_msgs/msg/Transcription",
        topic="whisper/transcription",
        final_field="text",
        duration_fields="audio_time transcription_time",
    ),
}


@dataclass(frozen=True, slots=True)
class Text:
    """What a message says. `duration` is the seconds since the utterance began, if known."""

    text: str
    final: bool
    speaker: str = ""
    duration: float | None = None


class SpeechInput:
    """Reads the messages that the settings describe. Wrong settings are refused at once."""

    def __init__(self, settings: InputSettings) -> None:
        given = {f.name: value for f in fields(settings) if (value := getattr(settings, f.name))}
        self.settings = settings = replace(PRESETS[settings.preset], **given)
        texts = settings.partial_field, settings.final_field
        if not (settings.message_type and settings.topic and any(texts)):
            raise InputError("set message_type, topic, and final_field or partial_field")
        if settings.partial_field == settings.final_field and not settings.is_final_field:
            raise InputError("partial_field and final_field are the same, so set is_final_field")
        self.type = message_class(settings.message_type)
        for name in texts:
            self._check(name, (str,), "text")
        for name in settings.duration_fields.split():
            self._check(name, (int, float), "a number")
        self._check(settings.is_final_field, (bool,), "a bool")
        self._check(settings.speaker_field, (str, int), "a name or a number")

    def read(self, message: Any) -> Text:
        def field(name: str) -> Any:
            return attrgetter(name)(message) if name else ""

        settings = self.settings
        partial, whole = field(settings.partial_field), field(settings.final_field)
        if settings.is_final_field:
            final = field(settings.is_final_field)
        else:
            final = bool(whole) or not settings.partial_field
        durations = list(map(field, settings.duration_fields.split()))
        return Text(
            whole if (final and settings.final_field) or not settings.partial_field else partial,
            final,
            str(field(settings.speaker_field)),
            sum(durations) if durations else None,
        )

    def _check(self, path: str, kinds: tuple[type, ...], kind_name: str) -> None:
        value = self.type()
        for name in path.split(".") if path else ():
            known: dict[str, str] = getattr(value, "get_fields_and_field_types", dict)()
            if name not in known:
                raise InputError(
                    f"{self.settings.message_type} has no field {path!r}{suggestion(name, known)}"
                )
            value = getattr(value, name)
        if path and not isinstance(value, kinds):
            raise InputError(f"the field {path!r} must hold {kind_name}")


def wants_input(settings: InputSettings) -> bool:
    """Whether the settings name anything beyond `speech/text` and `speech/partial`."""
    return settings != InputSettings(max_delay=settings.max_delay)


def message_class(name: str) -> Any:
    package, _, kind = name.replace("/msg/", "/").partition("/")
    if not (package.isidentifier() and kind.isidentifier()):
        raise InputError(f"message_type must look like package/msg/Name, not {name!r}")
    try:
        module = import_module(f"{package}.msg")
    except ImportError:
        raise InputError(
            f"the message package {package} is not installed; install it, or source its workspace"
        ) from None
    known = [item for item in dir(module) if item[0].isupper()]
    if kind not in known:
        raise InputError(f"{package} has no message {kind!r}{suggestion(kind, known)}")
    return getattr(module, kind)
