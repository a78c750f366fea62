"""Users' text stays text in a terminal."""

import sys


def printable(text: str) -> str:
    """Spells out a text's control characters, so that it cannot move the cursor."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


def tell(*notes: str) -> None:
    """Prints each note for the user on standard error, where it does not mix with the results."""
    for note in notes:
        print(printable(note), file=sys.stderr, flush=True)
