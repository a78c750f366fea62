"""Output paths are checked before the work begins, so that a long run is not wasted."""

from collections.abc import Iterable
from pathlib import Path

from pento_nlu.bags import is_bag
from pento_nlu.errors import InputError


def check_output(output: Path, inputs: Iterable[Path | str | None]) -> None:
    """Refuses an output that cannot be written, or is an input or a part of an input bag."""
    if output.is_dir() or not output.parent.is_dir():
        raise InputError(f"{output}: cannot write; name a file in a folder that exists")
    for source in map(Path, filter(None, inputs)):
        file = source / output.name if source.is_dir() and is_bag(output) else source
        if output.exists() and file.exists() and output.samefile(file):
            raise InputError(f"{output}: this would overwrite an input; choose another name")
