"""The analyser's state after each word, and how long such states are remembered."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from pento_nlu.limits import MAX_WORDS
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.beam import START, Path
from pento_nlu.syntax.chart import FIRST_COLUMN, Column, Extras

_OPENING = 2  # words. Many sentences begin alike, and few go on alike.
_OPENINGS = 1000
_WHILE_OPEN = 2 * MAX_WORDS  # prefixes: the longest utterance, with its names and without
_SPARE = 50  # those that are kept after a commit, for a second look at its words


@dataclass(slots=True, eq=False)
class Prefix:
    """The state after some tokens. It never changes, so a revoked word leaves no trace."""

    previous: "Prefix | None"
    tokens: tuple[str, ...]
    lemmas: tuple[str, ...]
    columns: tuple[Column, ...]
    paths: tuple[list[Path], ...]
    readings: dict[bool, tuple[Reading, ...]]
    """The cached readings, by whether the utterance ends here."""

    def shortened(self, length: int) -> "Prefix":
        """Returns the state after its first tokens."""
        prefix = self
        while prefix.previous and len(prefix.tokens) > length:
            prefix = prefix.previous
        return prefix


class Prefixes:
    """Remembers what `extend` makes of a prefix and one more token."""

    def __init__(self, extend: Callable[[Prefix, str, Extras], Prefix]) -> None:
        self._empty = Prefix(None, (), (), (FIRST_COLUMN,), (START,), {})
        self._extend = extend
        self._opening = lru_cache(_OPENINGS)(extend)
        self._longer: dict[tuple[Prefix, str, Extras], Prefix] = {}
        self._last: tuple[tuple[str, ...], Mapping[int, Extras], Prefix] = (), {}, self._empty

    def after(self, tokens: tuple[str, ...], extras: Mapping[int, Extras], final: bool) -> Prefix:
        """Returns the state after the tokens. `extras` are keyed by the place where they end."""
        (known, its_extras, prefix), longer = self._last, self._longer
        if tokens[: len(known)] != known or extras != its_extras:
            known, prefix = (), self._empty
        for token in tokens[len(known) :]:
            length = len(prefix.tokens) + 1
            step = prefix, token, extras.get(length, ())
            if length <= _OPENING:
                prefix = self._opening(*step)
            else:
                prefix = longer.get(step) or longer.setdefault(step, self._extend(*step))
        self._last = tokens, extras, prefix
        # Earlier utterances are let go at a commit, so that no word waits for their memory.
        kept = 2 * len(prefix.tokens) + _SPARE if final else _WHILE_OPEN
        if len(longer) > kept:
            for step in list(islice(longer, len(longer) - kept)):
                del longer[step]
        return prefix
