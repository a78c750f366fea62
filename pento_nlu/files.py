"""Reading and writing users' files. Every text reader and every writer goes through here."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unicodedata import normalize

from pento_nlu.errors import InputError, located
from pento_nlu.limits import MAX_FILE_BYTES

DATA = Path(__file__).parent / "data"
Json = dict[str, Any]

_DECODER = json.JSONDecoder()
_NEXT_VALUE = re.compile(r"[^\s,]")


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    """Reads a UTF-8 file, with `\\n` line ends and composed accents."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            if os.fstat(file.fileno()).st_size > limit or len(text := file.read(limit + 1)) > limit:
                raise InputError(f"{path}: larger than the limit of {limit >> 20} MB")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
    return normalize("NFC", text)


def read_json(path: Path) -> Json:
    """Reads a file that holds one JSON object."""
    objects = [data for _, data in read_json_lines(path)]
    if len(objects) != 1:
        raise InputError(f"{path}: expected one JSON object, {{...}}, but it holds {len(objects)}")
    return objects[0]


def read_json_lines(path: Path) -> Iterator[tuple[int, Json]]:
    """Yields each object of a JSON Lines file, with the number of the line on which it begins.

    A file that was saved pretty-printed or as one array reads the same.
    """
    text = read_text(path)
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    is_array = text.startswith("[", start)
    line, counted, position = 1, 0, start + is_array
    while (found := _NEXT_VALUE.search(text, position)) and not (
        is_array and found[0] == "]" and found.end() == end
    ):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        with located(path, line):
            data, position = _json_object(text, found.start())
        yield line, data
    if is_array and not found:
        raise InputError(f"{path}: the array has no closing ']'; is the file cut off?")


def _json_object(text: str, start: int) -> tuple[Json, int]:
    """Returns the object that begins at `start`, and where it ends."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        place = f"line {error.lineno}, column {error.colno}"
        found = text[error.pos : error.pos + 20].partition("\n")[0]
        raise InputError(f"not JSON: {cause} at {place}" + f", {found!r}" * bool(found)) from None
    except (RecursionError, ValueError):
        raise InputError("nested too deeply, or a number is too long") from None
    if not isinstance(value, dict):
        raise InputError(f"expected a JSON object, {{...}}, not {text[start:end]:.40}")
    return value, end


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a scratch path to write to, which becomes `path` only if the block ends well.

    A link is followed and stays a link. A pipe or a device, such as /dev/null, is written directly.
    """
    is_stream = path.exists() and not (path.is_file() or path.is_dir())
    target = path if is_stream else Path(os.path.realpath(path))
    scratch = target.parent / f".{target.name}.{os.getpid()}.part"
    try:
        yield target if is_stream else scratch
        if not is_stream:
            if target.is_file():
                shutil.copymode(target, scratch)
            scratch.replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot write: {error.strerror}") from None
    finally:
        if scratch.exists():
            scratch.unlink()
