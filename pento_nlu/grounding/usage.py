"""How the recorded speakers talk, where that bears on how far the network may be trusted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.scene import SceneObject

_FEWEST = 4  # times that a value must have been said of another
_LEAST_SHARE = 0.15  # of all times that it was said


@dataclass(frozen=True, slots=True)
class Usage:
    """How the recorded speakers talk. It is empty unless the model was calibrated on them."""

    words: frozenset[str] = frozenset()
    """The lemmas that they used."""
    confusions: frozenset[tuple[str, ...]] = frozenset()
    """A value that they often said, and the one that they meant: `color=yellow`, `color=orange`."""

    @classmethod
    def fit(
        cls, uses: Iterable[tuple[Sequence[str], SceneObject | None]], lexicon: Lexicon
    ) -> "Usage":
        """Counts words and confusions. A use is an utterance's tokens and the object it meant."""
        words: set[str] = set()
        said, pairs = Counter[str](), Counter[tuple[str, str]]()
        for tokens, thing in uses:
            words.update(map(lexicon.lemma, tokens))
            entries = (entry for _, _, entry in lexicon.spans(tokens))
            meanings = {e.meaning for e in entries if e.word_class in ("property", "kind")}
            for meaning in meanings:
                name = meaning.partition("=")[0]
                # With two values of one property, one may be a landmark's.
                is_alone = sum(other.startswith(f"{name}=") for other in meanings) == 1
                if is_alone and thing and (actual := thing.likeliest(name)):
                    said[meaning] += 1
                    pairs[meaning, f"{name}={actual}"] += 1
        confusions = (
            pair
            for pair, count in pairs.items()
            if pair[0] != pair[1] and count >= max(_FEWEST, _LEAST_SHARE * said[pair[0]])
        )
        return cls(frozenset(words), frozenset(confusions))
