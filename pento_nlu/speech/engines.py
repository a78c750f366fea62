"""Choosing the recogniser. Only the chosen one is imported: each needs its own extra."""

from pathlib import Path

from pento_nlu.domain import Domain
from pento_nlu.errors import InputError
from pento_nlu.speech.recogniser import Recogniser
from pento_nlu.speech.settings import RecogniserSettings


def load_recogniser(domain: Domain, settings: RecogniserSettings | None = None) -> Recogniser:
    settings = settings or RecogniserSettings()
    language = domain.language.code
    if settings.engine == "whisper" or (settings.engine == "auto" and language != "en"):
        from pento_nlu.speech.whisper import WhisperDecoder

        return Recogniser(WhisperDecoder(settings.whisper_model, language), settings)
    if language != "en":
        raise InputError(f"pocketsphinx hears only English, not {language!r}; use engine whisper")
    from pento_nlu.speech.sphinx import SphinxDecoder

    extra = Path(settings.pronunciations).expanduser() if settings.pronunciations else None
    return Recogniser(SphinxDecoder(domain, extra), settings)
