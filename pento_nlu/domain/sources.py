"""Finding the files that a domain is made of, and keeping their text for a model."""

from dataclasses import dataclass, field
from pathlib import Path

from pento_nlu.domain.documents import fault, merged, read_document
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import DATA, Json, read_text
from pento_nlu.limits import MAX_DEFINITION_BYTES

_MAX_EXTENDS = 10


def bundled(kind: str) -> dict[str, Path]:
    """The bundled files of a kind, "domain" or "language", by name."""
    return {path.stem: path for path in sorted((DATA / f"{kind}s").glob("*.yaml"))}


@dataclass
class Sources:
    """Reads from `folder`, or, without one, from `texts` alone: a model never opens other files.

    Bundled languages are not kept in `texts`, so a stored model gains the words of a new release.
    """

    folder: Path | None
    texts: dict[str, str] = field(default_factory=dict)

    def document(self, name: str, kind: str, depth: int = 0) -> Json:
        """A file's content, merged over what it extends. A bundled language has a folder too."""
        if depth > _MAX_EXTENDS:
            raise fault(name, f"{name} extends itself, or over {_MAX_EXTENDS} other files")
        document = read_document(*self._text(name, kind), schema=kind)
        if kind == "language" and name.casefold() in bundled(kind):
            for part in sorted((DATA / "languages" / name.casefold()).glob("*.yaml")):
                source = f"{part.parent.name}/{part.name}"
                document = merged(document, read_document(read_text(part), source, schema=kind))
        parent = document.pop("extends", None)
        return merged(self.document(parent, kind, depth + 1), document) if parent else document

    def _text(self, name: str, kind: str) -> tuple[str, str]:
        known = bundled(kind)
        if kind == "language" and (path := known.get(name.casefold())):
            return read_text(path), path.name
        if name in self.texts:
            return self.texts[name], name
        if self.folder is None:
            raise InputError(f"the model lacks its {kind} file {name!r}")
        path = known.get(name, self.folder / name)
        if not path.exists():
            raise fault(
                name, f"there is no {kind} {name!r}{suggestion(name, known.keys() - {'grammar'})}"
            )
        self.texts[name] = read_text(path, MAX_DEFINITION_BYTES)
        return self.texts[name], str(path)
