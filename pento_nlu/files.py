"""Reading and writing users' files. Every text reader and every writer goes through here."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO
from unicodedata import normalize

from pento_nlu.errors import InputError, located
from pento_nlu.limits import MAX_FILE_BYTES, MAX_LINE_BYTES

DATA = Path(__file__).parent / "data"
Json = dict[str, Any]


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            yield file
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """The file's text, with `\\n` line ends and composed accents."""
    with _opened(path) as file:
        if os.fstat(file.fileno()).st_size > limit or len(text := file.read(limit + 1)) > limit:
            raise InputError(f"{path}: larger than the limit of {limit >> 20} MB")
    return normalize("NFC", text)


def read_json(path: Path) -> Json:
    """A file that holds one JSON object."""
    return _json_object(read_text(path), path, 1)


def read_json_lines(path: Path) -> Iterator[tuple[int, Json]]:
    """Each object of a JSON Lines file, with its line number. Blank lines are passed over."""
    with _opened(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES), ""), 1):
            if len(line) == MAX_LINE_BYTES:
                raise InputError(
                    f"{path}:{number}: longer than the limit of {MAX_LINE_BYTES >> 20} MB a line"
                )
            if not line.isspace():
                yield number, _json_object(normalize("NFC", line.rstrip()), path, number)


def _json_object(text: str, path: Path, line: int) -> Json:
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}:{line + error.lineno - 1}: not JSON: {error.msg} (column {error.colno})"
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"{path}:{line}: nested too deeply, or a number is too long") from None
    if not isinstance(value, dict):
        with located(path, line):
            raise InputError("expected a JSON object, {...}")
    return value


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path to write to. It becomes `path` only if the block ends well."""
    scratch = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        yield scratch
        scratch.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from None
    finally:
        if scratch.exists():
            scratch.unlink()
