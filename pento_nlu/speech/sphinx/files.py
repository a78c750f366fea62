"""The language model and dictionary that pocketsphinx needs for a domain, built once and cached."""

import json
import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from pento_nlu import __version__
from pento_nlu.domain import Domain
from pento_nlu.domain.lexicon import Entry, Lexicon
from pento_nlu.domain.phrases import Phrase
from pento_nlu.errors import needs_extra
from pento_nlu.files import replacing
from pento_nlu.speech.cache import cache_folder
from pento_nlu.speech.language_model import LOG_BASE, Gram, arpa_lines, mixed_model
from pento_nlu.speech.pronunciations import (
    Pronunciations,
    accents,
    dictionary_of,
    pronounce,
    read_pronunciations,
)

with needs_extra("speech"):
    import pocketsphinx

_EVERYDAY = 2000  # words


@contextmanager
def model_files(domain: Domain, pronunciations: Path | None) -> Iterator[dict[str, object]]:
    """Gives the decoder's options `lm` and `dict`. Without a cache, the files are temporary."""
    extra = read_pronunciations(pronunciations) if pronunciations else {}
    words = sorted(domain.lexicon.tokens), dict(domain.language.examples)
    recipe = json.dumps([__version__, domain.sources, words, extra])
    name = sha256(recipe.encode()).hexdigest()[:16]
    with cache_folder() as folder:
        model, dictionary = folder / f"{name}.lm", folder / f"{name}.dict"
        if not (model.exists() and dictionary.exists()):
            _build(domain, extra, model, dictionary)
        yield {"lm": str(model), "dict": str(dictionary)}


def _build(domain: Domain, extra: Pronunciations, model_path: Path, dictionary_path: Path) -> None:
    from pento_nlu.speech.sphinx.sentences import expected_sentences  # slow to import

    dictionary = dictionary_of("en")
    english = pocketsphinx.NGramModel.readfile(pocketsphinx.get_model_path("en-us/en-us.lm.bin"))
    everyday = sorted(dictionary, key=lambda word: -english.prob([word]))[:_EVERYDAY]
    dictionary |= extra
    lexicon = domain.lexicon
    # The lexicon inflects every word by every rule. Only the forms that exist are worth hearing.
    words = [word for word in lexicon.tokens if word in dictionary or lexicon.lemma(word) == word]
    vocabulary = {word for word in words if pronounce(word, dictionary)}

    def general(gram: Gram) -> float:
        return float(LOG_BASE ** english.prob(gram[::-1]))

    spoken = list(expected_sentences(domain, dictionary, general))
    vocabulary.update(word for tokens in spoken for word in tokens if word in dictionary)
    _warn_of_gaps(lexicon, vocabulary)
    model = mixed_model(filter(vocabulary.issuperset, spoken), vocabulary, everyday, general)
    _write(dictionary_path, _entries({*vocabulary, *everyday}, dictionary))
    _write(model_path, arpa_lines(model))


def _warn_of_gaps(lexicon: Lexicon, vocabulary: set[str]) -> None:
    """Name the things and actions for which not one word can be pronounced."""
    phrases: dict[Entry, list[Phrase]] = {}
    for phrase, entries in lexicon.entries.items():
        for entry in entries:
            if entry.word_class in ("kind", "property", "value", "verb"):
                phrases.setdefault(entry, []).append(phrase)
    lost = [ways[0] for ways in phrases.values() if not any(map(vocabulary.issuperset, ways))]
    if lost:
        logging.getLogger(__name__).warning(
            "pocketsphinx cannot hear these words until `pronunciations` lists them: %s",
            ", ".join(sorted({word for phrase in lost for word in phrase} - vocabulary)),
        )


def _entries(words: Iterable[str], dictionary: Mapping[str, list[str]]) -> Iterator[str]:
    for word in sorted(words):
        ways = (way for phones in pronounce(word, dictionary) for way in accents(word, phones))
        for number, way in enumerate(dict.fromkeys(ways), 1):
            yield f"{word}({number}) {way}" if number > 1 else f"{word} {way}"


def _write(path: Path, lines: Iterable[str]) -> None:
    with replacing(path) as scratch:
        scratch.write_text("".join(f"{line}\n" for line in lines), "utf-8")
