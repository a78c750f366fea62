"""Where the bundled tables are, and how they are read and written."""

from pathlib import Path

from pento_nlu.archive import Arrays, read_archive, write_archive
from pento_nlu.files import DATA, Json

TABLES = DATA / "learned"
_VERSION = 1


def table_path(kind: str, language_code: str) -> Path:
    return TABLES / f"{language_code}.{kind}"


def read_table(kind: str, language_code: str) -> tuple[Json, Arrays] | None:
    """Returns a bundled table's header and arrays, or None if the language has no such table."""
    path = table_path(kind, language_code)
    return read_archive(path, kind, _VERSION) if path.exists() else None


def write_table(kind: str, language_code: str, header: Json, arrays: Arrays) -> None:
    write_archive(table_path(kind, language_code), kind, _VERSION, header, arrays)
