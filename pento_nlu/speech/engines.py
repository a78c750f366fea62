"""Choosing the recogniser. Only the chosen one is imported: each needs its own extra."""

from pathlib import Path

from pento_nlu.domain import Domain
from pento_nlu.errors import InputError
from pento_nlu.speech.recogniser import Decoder, Recogniser
from pento_nlu.speech.settings import RecogniserSettings

_DANGLING = ("the", "a", "into", "of", "and", "or", "dont", "bare_not", "hesitation")


def load_recogniser(domain: Domain, settings: RecogniserSettings | None = None) -> Recogniser:
    settings = settings or RecogniserSettings()
    lexicon = domain.lexicon
    phrases = {phrase for word_class in _DANGLING for phrase in lexicon.phrases(word_class)}
    nouns = lexicon.phrases("kind")  # "plus" is one as well as a conjunction
    dangling = {phrase[0] for phrase in phrases.difference(nouns) if len(phrase) == 1}
    return Recogniser(_decoder(domain, settings), settings, dangling)


def _decoder(domain: Domain, settings: RecogniserSettings) -> Decoder:
    language = domain.language.code
    if settings.engine == "whisper" or (settings.engine == "auto" and language != "en"):
        from pento_nlu.speech.whisper import WhisperDecoder

        return WhisperDecoder(settings.whisper_model, language)
    if language != "en":
        raise InputError(f"pocketsphinx hears only English, not {language!r}; use engine whisper")
    from pento_nlu.speech.sphinx import SphinxDecoder

    extra = Path(settings.pronunciations).expanduser() if settings.pronunciations else None
    return SphinxDecoder(domain, extra)
