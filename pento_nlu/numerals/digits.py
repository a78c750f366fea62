"""Numbers that are written in digits."""

import re

_FRACTION = re.compile(r"(-?\d+)/([1-9]\d*)")
_DECIMAL = re.compile(r"-?(?:\d*[.,])?\d+")
_GROUPED = {
    ".": re.compile(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?"),
    ",": re.compile(r"-?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?"),
}


def read_digits(token: str, decimal_mark: str) -> float | None:
    """Returns the value of a token such as `-18`, `20.5`, `1,000` or `1/2`.

    The other language's decimal mark is accepted too, wherever it cannot be setting off thousands.
    """
    if fraction := _FRACTION.fullmatch(token):
        return int(fraction[1]) / int(fraction[2])
    if _GROUPED[decimal_mark].fullmatch(token):
        token = token.replace("," if decimal_mark == "." else ".", "")
    return float(token.replace(",", ".")) if _DECIMAL.fullmatch(token) else None


def write_digits(value: float, decimal_mark: str) -> str:
    """Writes a value to three decimals at most, or below 0.1 to three significant digits."""
    text = f"{value:.3f}" if abs(value) >= 0.1 else f"{float(f'{value:.3g}'):.12f}"
    return text.rstrip("0").rstrip(".").replace(".", decimal_mark)
