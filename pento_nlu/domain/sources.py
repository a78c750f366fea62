"""Finding the files that a domain is made of, and keeping their text for a model."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, reduce
from pathlib import Path, PurePosixPath

from pento_nlu.domain.documents import Text, fault, merged, place_of, read_document
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import DATA, Json, read_text
from pento_nlu.limits import MAX_DEFINITION_BYTES

GRAMMAR = "grammar"
"""The bundled file with the word classes that every language extends. It has no words."""

_MAX_EXTENDS = 10


@cache
def bundled(kind: str) -> Mapping[str, Path]:
    """Returns the bundled files of a kind, "domain" or "language", by name."""
    return {path.stem: path for path in sorted((DATA / f"{kind}s").glob("*.yaml"))}


@dataclass
class Sources:
    """Reads from `folder`, or, without one, from `texts` alone: a model never opens other files.

    Bundled languages are not kept in `texts`, so a stored model gains the words of a new release.
    """

    folder: Path | None
    texts: dict[str, str] = field(default_factory=dict)

    def document(self, name: str, kind: str, depth: int = 0) -> Json:
        """Returns a file's content, merged over that of the files which it extends."""
        if depth > _MAX_EXTENDS:
            raise fault(name, f"{name} extends itself, or over {_MAX_EXTENDS} other files")
        if kind == "language" and (path := bundled(kind).get(name.casefold())):
            document = _bundled_language(path)
        else:
            document = read_document(*self._text(name, kind), schema=kind)
            for key in ("extends", "language"):
                if document.get(key):
                    document[key] = self._beside(name, document[key])
        parent = document.pop("extends", None)
        return merged(self.document(parent, kind, depth + 1), document) if parent else document

    def _beside(self, owner: str, name: str) -> str:
        """Returns the path of the file `name` if it lies beside `owner`, and otherwise the name."""
        folder = PurePosixPath(owner).parent
        if not folder.parts or name in bundled("domain") or name in bundled("language"):
            return name
        path = Text(folder / name)
        path.place = place_of(name)
        is_there = path in self.texts or (self.folder and (self.folder / path).exists())
        return path if is_there else name

    def _text(self, name: str, kind: str) -> tuple[str, str]:
        """Returns a file's text, and what messages are to call the file."""
        if name in self.texts:
            return self.texts[name], name
        if self.folder is None:
            raise InputError(f"the model lacks its {kind} file {name!r}")
        path = bundled(kind).get(name, self.folder / name)
        if not path.exists():
            choice = suggestion(name, bundled(kind).keys() - {GRAMMAR})
            raise fault(name, f"there is no {kind} {name!r}{choice}")
        self.texts[name] = read_text(path, MAX_DEFINITION_BYTES)
        return self.texts[name], str(path)


def _bundled_language(path: Path) -> Json:
    """Joins a bundled language's file with those in the folder of the same name."""
    files = path, *sorted(path.with_suffix("").glob("*.yaml"))
    parts = (
        read_document(read_text(file), file.relative_to(path.parent).as_posix(), "language")
        for file in files
    )
    return dict(reduce(merged, parts))
