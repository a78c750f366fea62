"""A trigram model that expects the domain's sentences, and still has room for everyday English.

A model of the domain alone hears a command in any speech. Here ordinary words compete with it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from math import log10, prod

Gram = tuple[str, ...]
General = Callable[[Gram], float]
"""The probability of a gram's last word after the others, in everyday English."""

START, END = "<s>", "</s>"
ORDER = 3
LOG_BASE = 1.0001  # of the scores that pocketsphinx gives
_DOMAIN_SHARE = 0.6  # of all that is said
_MOST_TRUST = 0.9  # in the generated sentences, after any words: people find other wordings
_DISCOUNT = 0.8
_LEXICON_SHARE = 0.1  # of the domain's unigrams, spread evenly over all its words
_PAIRED = 400  # everyday words whose pairs are looked up; the others count one by one
_RAREST_PAIR = 1e-7


class KneserNey:
    """Interpolated Kneser-Ney estimates of the trigrams of some sentences."""

    def __init__(self, sentences: Iterable[Sequence[str]], vocabulary: Collection[str]) -> None:
        self.counts: Counter[Gram] = Counter()
        for sentence in sentences:
            words = (START, *sentence, END)
            for size in range(1, ORDER + 1):
                self.counts.update(zip(*(words[n:] for n in range(size)), strict=False))
        self.total = sum(count for gram, count in self.counts.items() if len(gram) == 1)
        self._followers = Counter(gram[:-1] for gram in self.counts)
        contexts = Counter(gram[1] for gram in self.counts if len(gram) == 2)
        share = (1 - _LEXICON_SHARE) / contexts.total()
        self._unigrams = {word: share * count for word, count in contexts.items()}
        for word in vocabulary:
            self._unigrams[word] = self._unigrams.get(word, 0) + _LEXICON_SHARE / len(vocabulary)

    def probability(self, gram: Gram) -> float:
        if len(gram) == 1:
            return self._unigrams.get(gram[0], 0.0)
        shorter = self.probability(gram[1:])
        if not (seen := self.counts[gram[:-1]]):
            return shorter
        kept = max(self.counts[gram] - _DISCOUNT, 0)
        return (kept + _DISCOUNT * self._followers[gram[:-1]] * shorter) / seen


def mixed_model(
    sentences: Iterable[Sequence[str]],
    vocabulary: Collection[str],
    everyday: Sequence[str],
    general: General,
) -> dict[Gram, float]:
    """Returns the probability of each gram to list. `everyday` has the commonest words first."""
    domain = KneserNey(sentences, vocabulary)

    def mixed(gram: Gram) -> float:
        # The words so far tell which of the two kinds of talk this is.
        history, trust = gram[:-1], _DOMAIN_SHARE
        if history:
            ours = _DOMAIN_SHARE * domain.counts[history] / domain.total
            theirs = (1 - _DOMAIN_SHARE) * _joint(general, history)
            trust = min(ours / (ours + theirs + 1e-30), _MOST_TRUST)
        return trust * domain.probability(gram) + (1 - trust) * general(gram)

    grams = {*domain.counts, *((word,) for word in (*vocabulary, *everyday))}
    spoken = {gram[0] for gram in domain.counts if len(gram) == 1}
    grams.update(_common_pairs({*spoken, *everyday[:_PAIRED]}, general))
    return {gram: max(mixed(gram), 1e-12) for gram in sorted(grams)}


def _joint(general: General, words: Gram) -> float:
    first = general((END,) if words[0] == START else words[:1])
    return first * prod(general(words[:size]) for size in range(2, len(words) + 1))


def _common_pairs(words: Collection[str], general: General) -> Iterator[Gram]:
    alone = {word: general((word,)) for word in words if word != START}
    for first in set(words) - {END}:
        least = _RAREST_PAIR / max(_joint(general, (first,)), 1e-12)
        if least < 1:
            yield from ((first, word) for word in alone if general((first, word)) > least)


def arpa_lines(model: Mapping[Gram, float]) -> Iterator[str]:
    """Yields the model in the ARPA format, with the back-off weights that make it sum to one."""
    left: dict[Gram, float] = defaultdict(lambda: 1.0)
    left_below: dict[Gram, float] = defaultdict(lambda: 1.0)
    for gram, probability in model.items():
        if len(gram) > 1:
            left[gram[:-1]] -= probability
            left_below[gram[:-1]] -= model[gram[1:]]
    sizes = Counter(map(len, model))
    yield "\\data\\"
    yield from (f"ngram {size}={sizes[size]}" for size in range(1, ORDER + 1))
    for size in range(1, ORDER + 1):
        yield f"\n\\{size}-grams:"
        for gram in (gram for gram in model if len(gram) == size):
            weight = max(left[gram], 1e-4) / max(left_below[gram], 1e-4)
            back_off = f" {log10(weight):.4f}" if size < ORDER else ""
            yield f"{log10(model[gram]):.4f} {' '.join(gram)}{back_off}"
    yield "\n\\end\\"
