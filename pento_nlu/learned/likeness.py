"""How alike two requests are in what they ask for, whatever their wording."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from pento_nlu.learned.background import Background, bundled_background
from pento_nlu.learned.encoder import SentenceEncoder
from pento_nlu.learned.vectors import Vectors, WordVectors, normalised, word_vectors

Words = Sequence[str]

# The shares of the word vectors, of the encoder and of common spellings in a likeness.
_WITH_ENCODER = (0.25, 0.65, 0.1)
_WITHOUT_ENCODER = (0.7, 0.0, 0.3)
_HALF_WEIGHT_RANK = 300  # a word of this rank by frequency counts half as much as a rare one
_SAMPLE = 4000  # sentences, by which it is judged how rare a spelling is
_LETTERS = 4  # in a run that two spellings may share


class Likeness:
    """Compares sentences by meaning and by spelling, from about 0 for unrelated ones up to 1."""

    def __init__(
        self, vectors: WordVectors, encoder: SentenceEncoder | None, background: Background
    ) -> None:
        self._vectors, self.background = vectors, background
        views = [self._mean_vectors(background.sentences)]
        self._encoder = None
        if encoder is not None and background.encoded is not None:
            self._encoder = encoder
            views.append(background.encoded)
        self.uses_encoder = self._encoder is not None
        *self._shares, self._spelling_share = _WITH_ENCODER if self._encoder else _WITHOUT_ENCODER
        self._centres = [view.mean(axis=0) for view in views]
        self.background_meanings = self._joined(views)
        sample = background.sentences[:: 1 + len(background.sentences) // _SAMPLE]
        self._counts = Counter(spelling for words in sample for spelling in _spellings(words))
        self._size = len(sample)

    def meanings(self, sentences: Sequence[Words]) -> Vectors:
        """Returns vectors whose products are the part of the likeness that comes from meaning."""
        views = [self._mean_vectors(sentences)]
        if self._encoder:
            views.append(self._encoder.embed([" ".join(map(self._respelt, s)) for s in sentences]))
        return self._joined(views)

    def spellings(self, words: Words) -> dict[str, float]:
        """Returns a sparse vector whose products are the part that comes from spelling."""
        spellings = _spellings(words)
        rarities = np.log(self._size / (np.array([self._counts[s] for s in spellings]) + 3))
        weights = rarities * self._spelling_share**0.5 / np.linalg.norm(rarities)
        return dict(zip(spellings, weights.tolist(), strict=True))

    def vocabulary(self, sentences: Sequence[Words]) -> Vectors:
        """Returns the vectors of all words of the sentences."""
        return self._vectors.embed(sorted({word for words in sentences for word in words}))

    def unexplained(self, words: Words, vocabularies: Sequence[Vectors]) -> list[float]:
        """Estimates, for each vocabulary, how many telling words have nothing like them in it."""
        vectors, weights = self._vectors.embed(words), list(map(self._weight, words))
        return [float((1 - (vectors @ each.T).max(axis=1)) @ weights) for each in vocabularies]

    def key_word(self, sentences: Sequence[Words]) -> str:
        """Returns the word that the sentences are most about: frequent in them, rare elsewhere."""
        counts = Counter(word for words in sentences for word in dict.fromkeys(words))
        return max(counts, key=lambda word: counts[word] * self._weight(word))

    def _weight(self, word: str) -> float:
        # Common words say little about what is asked for.
        rank = (self._vectors.rank(self._respelt(word)) or 0) + 30
        return rank / (rank + _HALF_WEIGHT_RANK)

    def _respelt(self, word: str) -> str:
        stand_ins = self._vectors.stand_ins(word)
        return stand_ins[0] if len(stand_ins) == 1 else word

    def _mean_vectors(self, sentences: Sequence[Words]) -> Vectors:
        words = list(dict.fromkeys(word for sentence in sentences for word in sentence))
        weighted = self._vectors.embed(words) * np.array(list(map(self._weight, words)))[:, None]
        rows = {word: row for row, word in enumerate(words)}
        sums = [weighted[[rows[word] for word in sentence]].sum(axis=0) for sentence in sentences]
        return normalised(np.array(sums, np.float32).reshape(len(sums), self._vectors.dimensions))

    def _joined(self, views: Sequence[Vectors]) -> Vectors:
        parts = zip(views, self._centres, self._shares, strict=False)
        return np.hstack([share**0.5 * normalised(view - centre) for view, centre, share in parts])


class SentenceIndex:
    """Sentences, laid out so that another is quickly compared with all of them."""

    def __init__(self, likeness: Likeness, sentences: Sequence[Words], meanings: Vectors) -> None:
        self._likeness = likeness
        self._meanings = meanings
        found: dict[str, dict[int, float]] = defaultdict(dict)
        for row, words in enumerate(sentences):
            for spelling, weight in likeness.spellings(words).items():
                found[spelling][row] = weight
        self._postings = {
            spelling: (np.array(list(rows)), np.array(list(rows.values()), np.float32))
            for spelling, rows in found.items()
        }

    def compare(self, words: Words, meaning: Vectors) -> Vectors:
        """Returns how like each indexed sentence the words are. `meaning` is their vector."""
        likenesses: Vectors = self._meanings @ meaning
        for spelling, weight in self._likeness.spellings(words).items():
            if posting := self._postings.get(spelling):
                likenesses[posting[0]] += weight * posting[1]
        return likenesses

    def compare_all(self) -> Vectors:
        """Returns the matrix of likenesses between the indexed sentences."""
        likenesses: Vectors = self._meanings @ self._meanings.T
        for rows, weights in self._postings.values():
            likenesses[rows[:, None], rows] += weights[:, None] * weights
        return likenesses


@cache
def bundled_likeness(language_code: str, encoder: SentenceEncoder | None) -> Likeness | None:
    """Returns the likeness of a language's sentences, or None if it has no tables."""
    vectors, background = word_vectors(language_code), bundled_background(language_code)
    return Likeness(vectors, encoder, background) if vectors and background else None


def _spellings(words: Words) -> list[str]:
    """Returns a sentence's words, pairs of words, and runs of letters."""
    pairs = [f"{first} {second}" for first, second in pairwise(["^", *words, "$"])]
    marked = [f"<{word}>" for word in words]
    runs = [f"#{w[i : i + _LETTERS]}" for w in marked for i in range(len(w) - _LETTERS + 1)]
    return list(dict.fromkeys([*words, *pairs, *runs]))
