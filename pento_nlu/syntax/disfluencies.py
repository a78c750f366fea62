"""Words that were broken off and begun again, and numbers with a hesitation in them."""

from collections.abc import Sequence

from pento_nlu.domain.lexicon import Lexicon, undrawn
from pento_nlu.numerals import Quantity

_LONGEST_NUMBER = 20  # tokens, with the hesitations


def is_false_start(before: Sequence[str], token: str, lexicon: Lexicon) -> bool:
    """Whether the word before this one was a first try at it, as in "tur turn"."""
    if not (before and _is_fragment(before[-1], lexicon)) or token == before[-1]:
        return False
    # The letter in "gate b behind you" is a name.
    is_name = any(e.word_class == "kind" for e in lexicon.entries.get(tuple(before[-2:-1]), ()))
    return token.startswith((before[-1], undrawn(before[-1]))) and not is_name


def last_quantity(tokens: Sequence[str], lexicon: Lexicon) -> tuple[int, Quantity] | None:
    """The longest quantity that ends at the last token, and how many tokens it spans."""
    numerals = lexicon.numerals
    if not numerals.knows(tokens[-1]):
        return None
    kept = [len(tokens) - 1]
    for at in reversed(range(max(len(tokens) - _LONGEST_NUMBER, 0), len(tokens) - 1)):
        following = tokens[kept[0]]
        if lexicon.is_hesitation(tokens[at]) or is_false_start([tokens[at]], following, lexicon):
            continue
        # "Two, uh, fifty" is more often a correction than 250.
        digit = numerals.read([tokens[at]]) if kept[0] > at + 1 else None
        if not numerals.knows(tokens[at]) or (
            digit and digit.value < 10 and numerals.read([following])
        ):
            break
        kept.insert(0, at)
    found = numerals.ending([tokens[at] for at in kept])
    return (len(tokens) - kept[-found[0][0]], found[0][1]) if found else None


def restart_of(quantity: Quantity, before: Sequence[str], token: str, lexicon: Lexicon) -> int:
    """How many words before a quantity were a first try at it: "tw ten", "ten fe ten feet".

    `token` is the quantity's first word.
    """
    if not (before and _is_fragment(before[-1], lexicon)):
        return 0
    numerals, fragment = lexicon.numerals, before[-1]
    if earlier := numerals.ending(before[:-1]):
        return 1 + earlier[0][0] if earlier[0][1] == Quantity(quantity.value) else 0
    if is_false_start(before[-2:], token, lexicon):
        return 1
    return int(len(fragment) > 1 and any(w.startswith(fragment) for w in numerals.number_words))


def _is_fragment(token: str, lexicon: Lexicon) -> bool:
    """Whether it is no word of the lexicon, and no number."""
    if token in lexicon.tokens or not token.isalpha():
        return False
    return len(token) == 1 or not lexicon.numerals.knows(token)
