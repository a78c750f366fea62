"""Words and places that the robot was taught while it ran, and the file that keeps them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import yaml

from pento_nlu.domain import Domain
from pento_nlu.domain.documents import read_document
from pento_nlu.domain.lexicon import Entry
from pento_nlu.domain.phrases import Phrase
from pento_nlu.domain.places import read_places
from pento_nlu.files import read_text, replacing
from pento_nlu.limits import MAX_DEFINITION_BYTES
from pento_nlu.scene import Place
from pento_nlu.words.tokens import tokenise

TEACHABLE = ("kind", "place")  # the word classes that a new word can be taught for

_HEADER = """\
# What the robot was taught. Edit it freely; it is read at the start and before each new lesson.
# `words` gives each new word the known word that it means, and `places` each place its pose.
"""


class Taught:
    """Holds the taught words and places, and keeps them in the file `path` if one is given."""

    def __init__(self, domain: Domain, path: Path | None = None) -> None:
        self._domain, self._path = domain, path
        self.words: dict[str, str] = {}
        """Each new word, and the known word that it means."""
        self.places: dict[str, Place] = {}
        self._uses: dict[Phrase, list[Entry]] = {}
        self._read()

    def add_word(self, word: str, meaning: str) -> None:
        self._read()
        self._keep(self.words | {word: meaning}, self.places)

    def add_place(self, place: Place) -> None:
        self._read()
        self._keep(self.words, self.places | {place.id: place})

    def spans(self, tokens: Sequence[str]) -> Iterator[tuple[int, int, Entry]]:
        """Yields each taught phrase among the tokens: its start, its end and its use."""
        for phrase, entries in self._uses.items():
            for start in range(len(tokens) - len(phrase) + 1) if phrase[0] in tokens else ():
                if tuple(tokens[start : start + len(phrase)]) == phrase:
                    yield from ((start, start + len(phrase), entry) for entry in entries)

    def _read(self) -> None:
        if self._path and self._path.exists():
            text = read_text(self._path, MAX_DEFINITION_BYTES)
            document = read_document(text, str(self._path), "taught", may_be_empty=True)
            self.words = {str(new): str(old) for new, old in (document.get("words") or {}).items()}
            self.places = read_places(document.get("places") or {})
        self._index()

    def _keep(self, words: dict[str, str], places: dict[str, Place]) -> None:
        """Writes the file first, so that nothing is known that could not be kept."""
        if self._path:
            poses = {p.id: {"pose": list(p.pose)} if p.pose else {} for p in places.values()}
            document = {"words": words, "places": poses}
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(self._path) as scratch:
                text = yaml.safe_dump(document, allow_unicode=True, sort_keys=False)
                scratch.write_text(_HEADER + text, encoding="utf-8")
        self.words, self.places = words, places
        self._index()

    def _index(self) -> None:
        lexicon, language = self._domain.lexicon, self._domain.language
        self._uses = {tokenise(name): [Entry("place", name)] for name in self.places}
        for word, meaning in self.words.items():
            known = self._uses.get(tokenise(meaning)) or lexicon.entries.get(tokenise(meaning), ())
            entries = [entry for entry in known if entry.word_class in TEACHABLE]
            *first, last = tokenise(word) or ("",)
            for entry in entries or [Entry("known_name", meaning)]:
                self._uses.setdefault((*first, last), []).append(entry)
                for word_class, form in language.inflections(entry.word_class, last):
                    self._uses.setdefault((*first, form), []).append(
                        Entry(word_class, entry.meaning)
                    )
        self._uses.pop((), None)
