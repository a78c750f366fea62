"""Reads a domain, bundled or from a file, together with its language."""

from functools import cache
from pathlib import Path
from zipfile import is_zipfile

from pento_nlu.domain.actions import read_actions, read_examples
from pento_nlu.domain.documents import fault, with_words
from pento_nlu.domain.language import Language
from pento_nlu.domain.phrases import check_size
from pento_nlu.domain.places import read_grids, read_places
from pento_nlu.domain.sources import GRAMMAR, Sources, bundled
from pento_nlu.domain.vocabulary import COLOR_NAMES, PROPER, Vocabulary
from pento_nlu.domain.world import Domain
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import Json


def bundled_domains() -> list[str]:
    """Names the bundled domains that can be used as they are, and not only be extended."""
    return [name for name in bundled("domain") if "-" in name]


def load_domain(name: str | Path) -> Domain:
    """Loads a bundled domain by its name, or a domain file."""
    if name in bundled_domains():
        return _bundled_domain(name)
    path = Path(name)
    if not path.exists():
        raise InputError(
            f"{name}: no such file or domain{suggestion(str(name), bundled_domains())}"
        )
    if path.is_file() and is_zipfile(path):
        raise InputError(f"{name}: this is a trained file; name the domain's YAML file instead")
    return read_domain(f"./{path.name}", Sources(path.parent))


def stored_domain(sources: Json) -> Domain:
    """Reads a domain from the `sources` that a model has kept of it."""
    root, texts = sources.get("root"), sources.get("files")
    if not (isinstance(texts, dict) and all(isinstance(t, str) for t in (root, *texts.values()))):
        raise InputError("the model's domain is damaged")
    return read_domain(str(root), Sources(None, dict(texts)))


@cache
def general_domain(code: str) -> Domain:
    """Returns a domain of a language alone. If that is not bundled, every word is unknown."""
    language = code.casefold().replace("_", "-").partition("-")[0]
    text = f"language: {language if language in bundled('language') else GRAMMAR}"
    return read_domain("general", Sources(None, {"general": text}))


def read_domain(root: str, sources: Sources) -> Domain:
    document = sources.document(root, "domain")
    if not document.get("language"):
        raise InputError(f"{Path(root).name}:1: name the language, as in 'language: en'")
    language_document = sources.document(document["language"], "language")
    check_size([language_document.get("words"), {**document, "examples": None}])
    language = Language.from_document(language_document)
    properties = {
        str(name): tuple(map(str, with_words(values)))
        for name, values in (document.get("properties") or {}).items()
    }
    nouns = [name for name in properties if name not in (PROPER, *COLOR_NAMES)] or list(properties)
    noun = document.get("noun") or next(reversed(nouns), "")
    if noun and noun not in properties:
        raise fault(noun, f"there is no property {noun!r}{suggestion(noun, properties)}")
    grids = read_grids(document.get("grids") or {})
    words = Vocabulary(language, document, noun)
    actions = read_actions(document.get("actions") or {}, grids, words.action_verbs)
    return Domain(
        name=Path(root).stem,
        language=language,
        lexicon=words.lexicon(actions),
        properties=properties,
        noun=str(noun),
        grids=grids,
        actions=actions,
        verbs=words.verbs,
        spoken=words.spoken,
        sources={"root": root, "files": {str(name): text for name, text in sources.texts.items()}},
        names=words.names,
        places=read_places(document.get("places") or {}),
        examples=read_examples(document.get("examples"), actions),
    )


@cache
def _bundled_domain(name: str) -> Domain:
    return read_domain(name, Sources(Path()))
