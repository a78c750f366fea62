"""Users' text stays text in a terminal."""

import sys


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot move the cursor."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


def tell(*notes: str) -> None:
    """Prints each note for the user on standard error, where it does not mix with the results."""
    for note in notes:
        print(printable(note), file=sys.stderr, flush=True)
