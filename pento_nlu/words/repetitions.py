"""Words that were only said twice: "take the the red, uh, red cross"."""

from collections.abc import Collection

_LONGEST = 4  # words of a repeated phrase


def appended(kept: tuple[str, ...], token: str, hesitations: Collection[str]) -> tuple[str, ...]:
    """Appends a token to `kept`. If that ends a repetition, only the first copy stays."""
    tokens = (*kept, token)
    if token not in kept[-_LONGEST - 2 :]:
        return tokens
    for length in range(1, min(_LONGEST, len(tokens) // 2) + 1):
        end = len(tokens) - length
        while end > length and tokens[end - 1] in hesitations and token not in hesitations:
            end -= 1
        if tokens[end - length : end] == tokens[-length:]:
            return tokens[:end]
    return tokens
