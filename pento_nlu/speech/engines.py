"""Choosing the recogniser. Only the chosen one is imported: each needs its own extra."""

from collections.abc import Callable
from pathlib import Path

from pento_nlu.errors import InputError
from pento_nlu.model import Model
from pento_nlu.speech.choice import Chooser, Situation
from pento_nlu.speech.recogniser import Decoder, Recogniser
from pento_nlu.speech.settings import RecogniserSettings

# fmt: off
# The word classes after which a sentence is unfinished, so that a longer pause is allowed.
_DANGLING = (
    "the", "a", "into", "of", "with", "and", "or", "dont", "bare_not", "hesitation", "addressee",
)
_PARAKEET_LANGUAGES = (
    "bg", "cs", "da", "de", "el", "en", "es", "et", "fi", "fr", "hr", "hu", "it",
    "lt", "lv", "mt", "nl", "pl", "pt", "ro", "ru", "sk", "sl", "sv", "uk",
)
# fmt: on


def load_recogniser(
    model: Model,
    settings: RecogniserSettings | None = None,
    situation: Callable[[], Situation] = Situation,
) -> Recogniser:
    """Loads the engine that the settings name. It calls `situation` to learn what may be said."""
    settings = settings or RecogniserSettings()
    lexicon = model.domain.lexicon
    phrases = {phrase for word_class in _DANGLING for phrase in lexicon.phrases(word_class)}
    nouns = lexicon.phrases("kind")  # "plus" is one as well as a conjunction
    dangling = {phrase[0] for phrase in phrases.difference(nouns) if len(phrase) == 1}
    return Recogniser(_decoder(model, settings, situation), settings, dangling)


def _decoder(
    model: Model, settings: RecogniserSettings, situation: Callable[[], Situation]
) -> Decoder:
    language, engine = model.domain.language.code, settings.engine
    if engine == "parakeet" or (engine == "auto" and language in _PARAKEET_LANGUAGES):
        from pento_nlu.speech.parakeet.decoder import ParakeetDecoder

        return ParakeetDecoder(settings.parakeet_model, settings.threads, Chooser(model, situation))
    if engine != "pocketsphinx":
        from pento_nlu.speech.whisper import WhisperDecoder

        return WhisperDecoder(settings.whisper_model, language)
    if language != "en":
        raise InputError(f"pocketsphinx hears only English, not {language!r}; use engine auto")
    from pento_nlu.speech.sphinx.decoder import SphinxDecoder

    extra = Path(settings.pronunciations).expanduser() if settings.pronunciations else None
    return SphinxDecoder(model.domain, extra)
