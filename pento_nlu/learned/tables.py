"""Where the bundled tables are, and how they are read and written."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pento_nlu.archive import Arrays, read_archive, write_archive
from pento_nlu.files import DATA, Json

TABLES = DATA / "learned"
_VERSION = 1
_STEP = ".step"


def table_path(kind: str, language_code: str) -> Path:
    return TABLES / f"{language_code}.{kind}"


def read_table(kind: str, language_code: str) -> tuple[Json, Arrays] | None:
    """Returns a bundled table's header and arrays, or None if the language has no such table."""
    path = table_path(kind, language_code)
    return read_archive(path, kind, _VERSION) if path.exists() else None


def write_table(kind: str, language_code: str, header: Json, arrays: Arrays) -> None:
    write_archive(table_path(kind, language_code), kind, _VERSION, header, arrays)


def rounded(arrays: Arrays, levels: int) -> Arrays:
    """Returns weights as bytes from `-levels` to `levels`, with a step for each row."""
    stored: dict[str, NDArray[np.generic]] = {}
    for name, weights in arrays.items():
        step = (np.abs(weights).max(axis=-1, keepdims=True) / levels + 1e-6).astype(np.float16)
        stored |= {name: np.round(weights / step).astype(np.int8), name + _STEP: step}
    return stored


def unrounded(stored: Arrays) -> dict[str, NDArray[np.float32]]:
    """Returns the weights that were `rounded`."""
    names = (name for name in stored if not name.endswith(_STEP))
    return {name: stored[name] * stored[name + _STEP].astype(np.float32) for name in names}
