"""Users' text stays text in a terminal."""


def printable(text: str) -> str:
    """The text with its control characters spelt out, so that it cannot move the cursor."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)
