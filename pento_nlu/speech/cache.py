"""Where the recognisers keep what is slow to build."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def cache_folder() -> Iterator[Path]:
    """Gives `~/.cache/pento_nlu`, or a temporary folder if that cannot be written."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "pento_nlu").expanduser()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if folder.is_dir() and os.access(folder, os.W_OK):
        yield folder
    else:
        with TemporaryDirectory() as scratch:
            yield Path(scratch)
