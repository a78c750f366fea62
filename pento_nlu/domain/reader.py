"""Reads a domain, bundled or from a file, together with its language."""

from functools import cache
from pathlib import Path

from pento_nlu.domain.actions import read_actions
from pento_nlu.domain.documents import fault
from pento_nlu.domain.language import Language
from pento_nlu.domain.sources import Sources, bundled
from pento_nlu.domain.vocabulary import Vocabulary, with_words
from pento_nlu.domain.world import Domain
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import Json
from pento_nlu.scene.grids import Grid

_GRAMMAR = "grammar"  # the word classes that every language extends, without any words


def bundled_domains() -> list[str]:
    """Those that can be used as they are: the others only exist to be extended."""
    return [name for name in bundled("domain") if "-" in name]


def load_domain(name: str | Path) -> Domain:
    """A bundled domain by its name, or a domain file."""
    if name in bundled_domains():
        return _bundled_domain(name)
    path = Path(name)
    if not path.exists():
        raise InputError(
            f"{name}: no such file or domain{suggestion(str(name), bundled_domains())}"
        )
    return read_domain(f"./{path.name}", Sources(path.parent))


@cache
def general_domain(code: str) -> Domain:
    """A language alone. For one that is not bundled, every word is unknown."""
    language = code.casefold().replace("_", "-").partition("-")[0]
    text = f"language: {language if language in bundled('language') else _GRAMMAR}"
    return read_domain("general", Sources(None, {"general": text}))


def read_domain(root: str, sources: Sources) -> Domain:
    document = sources.document(root, "domain")
    if not document.get("language"):
        raise InputError(f"{Path(root).name}:1: name the language, as in 'language: en'")
    language = Language.from_document(sources.document(document["language"], "language"))
    properties = {
        str(name): tuple(map(str, with_words(values)))
        for name, values in (document.get("properties") or {}).items()
    }
    noun = document.get("noun") or next(reversed(properties), "")
    if noun and noun not in properties:
        raise fault(noun, f"there is no property {noun!r}{suggestion(noun, properties)}")
    grids = {str(name): _grid(name, entry) for name, entry in (document.get("grids") or {}).items()}
    words = Vocabulary(language, document, noun)
    return Domain(
        name=Path(root).stem,
        language=language,
        lexicon=words.lexicon(),
        properties=properties,
        noun=str(noun),
        grids=grids,
        actions=read_actions(document.get("actions") or {}, grids, words.action_verbs),
        verbs=words.verbs,
        verb_actions=words.verb_actions,
        spoken=words.spoken,
        sources={"root": root, "files": {str(name): text for name, text in sources.texts.items()}},
    )


@cache
def _bundled_domain(name: str) -> Domain:
    return read_domain(name, Sources(Path()))


def _grid(name: str, entry: Json) -> Grid:
    if not (entry.get("columns") and entry.get("rows")):
        raise fault(name, f"give the grid {name!r} its columns and rows")
    x, y = map(float, entry.get("origin") or (0, 0))
    return Grid(
        str(name), int(entry["columns"]), int(entry["rows"]), (x, y), float(entry.get("cell") or 1)
    )
