"""The error that users see: it names the place, the cause and the way out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path


class InputError(ValueError):
    """Something that the user gave, or has not installed, keeps the job from being done."""


@contextmanager
def located(source: Path | str, line: int | None = None) -> Iterator[None]:
    """Puts `source:line:` before any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        place = source if line is None else f"{source}:{line}"
        raise InputError(f"{place}: {error}") from None


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turns a failed import of an optional dependency into its install command."""
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"{error.name or error} is not installed; in the pento_nlu checkout, "
            f"run: pip install '.[{extra}]'"
        ) from None


def suggestion(name: str, known: Iterable[str]) -> str:
    """Returns the end of a message about a misspelt name: the closest one, or the choice."""
    names = sorted(known)
    if close := get_close_matches(name, names, n=1):
        return f"; did you mean {close[0]!r}?"
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 15 else ""
