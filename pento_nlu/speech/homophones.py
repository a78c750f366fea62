"""Known words that sound like those that were heard, as "gray V" sounds like "gravy".

A recogniser spells a sound as everyday language would, and its alternatives seldom have the
robot's spelling.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, product

Phones = tuple[str, ...]

_CONFUSED = (
    "P T K B D G V", "S Z SH ZH", "CH JH", "F TH DH", "M N NG", "IH EH AE AH", "AA AO",
)  # fmt: skip
_GROUPS = {phone: group for group in _CONFUSED for phone in group.split()}
_UNSTRESSED = {"IH": "AH"}  # the dictionary has either for the same weak vowel
_OFTEN_SILENT = {("N", "D"), ("N", "T"), ("AA", "R")}  # the second of each, unless a vowel follows


class Homophones:
    """Finds words by their sound. `dictionary` has each word's ways to be said, in CMU phones."""

    def __init__(self, dictionary: Mapping[str, Sequence[str]]) -> None:
        self._dictionary = dictionary
        self._by_outline: dict[Phones, set[str]] = defaultdict(set)

    def add(self, known: Iterable[str]) -> None:
        """Lets `like` find these words, as far as the dictionary has them."""
        for word in known:
            for phones in self._sounds([word]):
                self._by_outline[_outline(phones)].add(word)

    def like(self, heard: Sequence[str]) -> Iterator[tuple[tuple[str, ...], bool]]:
        """Yields known words and pairs that sound similar, and whether they sound the same.

        If not, they differ in one phone, which is easily confused with the one that was heard.
        """
        sounds = self._sounds(heard)
        similar = {words for phones in sounds for words in self._spellings(_outline(phones))}
        for words in sorted(similar - {tuple(heard)}):
            if (difference := min(_differences(sounds, self._sounds(words)), default=2)) < 2:
                yield words, difference == 0

    def _spellings(self, outline: Phones) -> Iterator[tuple[str, ...]]:
        def words(part: Phones) -> Iterable[str]:
            return self._by_outline.get(part, ())

        yield from product(words(outline))
        for cut in range(1, len(outline)):
            yield from product(words(outline[:cut]), words(outline[cut:]))

    def _sounds(self, words: Sequence[str]) -> set[Phones]:
        """Returns the ways to say these words in one breath."""
        ways = product(*(self._dictionary.get(word, ()) for word in words))
        return {form for way in ways for form in _spoken_forms(" ".join(way).split())}


def _spoken_forms(phones: Sequence[str]) -> tuple[Phones, Phones]:
    """Returns the phones as they are said with care, and in haste."""
    careful = tuple(_UNSTRESSED.get(phone, phone) for phone in phones)
    neighbours = zip(("", *careful), careful, (*careful[1:], ""), strict=False)
    audible = [
        phone
        for before, phone, after in neighbours
        if (before, phone) not in _OFTEN_SILENT or after.startswith(tuple("AEIOU"))
    ]
    return careful, tuple(phone for phone, _ in groupby(audible))


def _outline(phones: Phones) -> Phones:
    """Replaces each phone with its group of easily confused ones."""
    return tuple(_GROUPS.get(phone, phone) for phone in phones)


def _differences(ones: Iterable[Phones], others: Iterable[Phones]) -> Iterator[int]:
    for one, other in product(ones, others):
        if _outline(one) == _outline(other):
            yield sum(a != b for a, b in zip(one, other, strict=True))
