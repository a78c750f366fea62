"""The file format of models and parsers: a zip of a JSON header and raw arrays, never a pickle."""

import json
import math
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from pento_nlu.errors import InputError, located
from pento_nlu.files import Json, replacing
from pento_nlu.limits import MAX_FILE_BYTES, MAX_MANIFEST_BYTES

Arrays = Mapping[str, NDArray[Any]]

_MANIFEST = "manifest.json"
_DTYPES = ("|b1", "|i1", "|u1", "<i2", "<u2", "<i4", "<u4", "<i8", "<u8", "<f2", "<f4", "<f8")


def write_archive(path: Path, kind: str, version: int, header: Json, arrays: Arrays) -> None:
    """Writes all of the file or nothing. The same content gives the same bytes."""
    little = {
        name: array.astype(array.dtype.newbyteorder("<"), copy=False)
        for name, array in sorted(arrays.items())
    }
    for name, array in little.items():
        if array.dtype.str not in _DTYPES or not np.isfinite(array).all():
            raise ValueError(f"array {name!r} must hold finite numbers or booleans")
    layout = {name: {"dtype": a.dtype.str, "shape": a.shape} for name, a in little.items()}
    manifest = {"kind": kind, "version": version, "arrays": layout, "header": header}
    members = {_MANIFEST: json.dumps(manifest, allow_nan=False, separators=(",", ":")).encode()}
    members |= {f"arrays/{name}": array.tobytes() for name, array in little.items()}
    with located(path):
        _check_size({name: len(content) for name, content in members.items()})
    with replacing(path) as scratch, ZipFile(scratch, "w") as archive:
        for name, content in members.items():
            member = ZipInfo(name)  # dated 1980, not now
            member.create_system, member.external_attr = 3, 0o644 << 16
            archive.writestr(member, content, ZIP_DEFLATED)


def read_archive(path: Path, kind: str, version: int) -> tuple[Json, dict[str, NDArray[Any]]]:
    """Reads the header and the read-only arrays of a file of this kind and format version."""
    with refusing_damage(path, kind), _opened(path, kind) as archive:
        _check_size({member.filename: member.file_size for member in archive.infolist()})
        text = _unpack(archive, _MANIFEST)
        manifest = json.loads(text, parse_float=_finite, parse_constant=_finite)
        _check_format(manifest, kind, version)
        arrays = {
            name: _array(_unpack(archive, f"arrays/{name}"), **layout)
            for name, layout in manifest["arrays"].items()
        }
        return {**manifest["header"]}, arrays


def nested(parts: Mapping[str, tuple[Json, Arrays]]) -> tuple[Json, Arrays]:
    """Joins the headers and the arrays of several named parts."""
    arrays = {f"{part}/{name}": a for part, (_, own) in parts.items() for name, a in own.items()}
    return {part: header for part, (header, _) in parts.items()}, arrays


def within(arrays: Arrays, part: str) -> Arrays:
    """Returns the arrays of one of the parts that were `nested`."""
    prefix = f"{part}/"
    return {name.removeprefix(prefix): a for name, a in arrays.items() if name.startswith(prefix)}


@contextmanager
def refusing_damage(path: Path | str, kind: str) -> Iterator[None]:
    """Wraps the code that builds objects from a file, and reports its errors as damage."""
    with located(path):
        try:
            yield
        except InputError:
            raise
        except (
            ArithmeticError,
            AttributeError,
            BadZipFile,
            EOFError,
            LookupError,
            OSError,
            RuntimeError,
            TypeError,
            ValueError,
            zlib.error,
        ) as error:
            raise InputError(
                f"this {kind} file is damaged ({error!r:.120}); copy or train it again"
            ) from None


def _opened(path: Path, kind: str) -> ZipFile:
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise BadZipFile  # a pipe or a device may never end
        archive = ZipFile(path)
        if _MANIFEST not in archive.namelist():
            archive.close()
            raise BadZipFile
    except OSError as error:
        raise InputError(error.strerror) from None
    except BadZipFile:
        raise InputError(f"not a pento_nlu {kind} file, or one that was cut short") from None
    return archive


def _check_size(sizes: Mapping[str, int]) -> None:
    if sum(sizes.values()) > MAX_FILE_BYTES or sizes[_MANIFEST] > MAX_MANIFEST_BYTES:
        raise InputError(
            f"unpacked, it is larger than the limit of {MAX_FILE_BYTES >> 20} MB, "
            f"{MAX_MANIFEST_BYTES >> 20} MB of it text"
        )


def _check_format(manifest: Json, kind: str, version: int) -> None:
    if manifest["kind"] != kind:
        raise InputError(f"a {kind} file is needed, but this holds a {manifest['kind']!r:.40}")
    if (found := manifest["version"]) != version:
        way_out = "upgrade pento_nlu" if found > version else f"train the {kind} again"
        raise InputError(f"has format version {found}, but this release reads {version}; {way_out}")


def _unpack(archive: ZipFile, name: str) -> bytes:
    member = archive.getinfo(name)
    # Only deflate and plain storage stop at the size that is asked for, whatever the data holds.
    if member.compress_type > ZIP_DEFLATED:
        raise ValueError(f"{name} is packed in an unknown way")
    with archive.open(member) as file:
        return file.read(member.file_size)


def _array(content: bytes, dtype: str, shape: list[int]) -> NDArray[Any]:
    if dtype not in _DTYPES:
        raise ValueError(f"arrays of {dtype!r} are not allowed")
    # An empty array could claim any width, and whoever trusts it would allocate that.
    if not all(0 <= length <= MAX_FILE_BYTES for length in shape):
        raise ValueError("an array has an impossible shape")
    array = np.frombuffer(content, dtype).reshape(shape)
    if not np.isfinite(array).all():
        raise ValueError("an array holds NaN or infinity")
    return array


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError("the header holds NaN or infinity")
    return number
