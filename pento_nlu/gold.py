"""Gold files: what some utterances of a bag or a corpus meant, kept beside it."""

from collections import defaultdict, deque
from collections.abc import Container, Sequence
from pathlib import Path

from pento_nlu.corpus import Row, read_words
from pento_nlu.errors import InputError, located
from pento_nlu.files import Json, read_json_lines
from pento_nlu.scene.values import read_name
from pento_nlu.words.tokens import tokenise


class GoldFile:
    """A gold file. It is read at once, so that a broken one is refused before a long bag is."""

    def __init__(self, path: Path) -> None:
        self._path, self._lines = path, list(read_json_lines(path))

    def label(
        self, rows: Sequence[Row], source: Path, withdrawn: Container[str] = ()
    ) -> tuple[list[Row], list[str]]:
        """Returns the rows with this file's gold, and notes on its doubtful lines.

        A row whose id is in `withdrawn` is not found by its words.
        """
        finder, labelled, count = _Finder(rows, withdrawn), list(rows), 0
        doubts = defaultdict[str, list[int]](list)
        for line, data in self._lines:
            with located(self._path, line):
                place, gold = finder.take(data), data.get("gold")
                if place is None:
                    doubts[f"not in {source}"].append(line)
                elif gold is not None:
                    labelled[place] = rows[place].labelled([] if gold == {} else gold)
                    count += 1
                    if "utterance" in data and _quoted(data) not in ((), _heard(rows[place])):
                        doubts[f"{source} has other words under this number"].append(line)
        if not count:
            raise InputError(
                f"{self._path}: no line gives 'gold' for an utterance of {source}; "
                f"`pento-nlu eval {source} --list` lists them"
            )
        return labelled, [
            f"{self._path}:{lines[0]}: {doubt} ({len(lines)} such lines in all)"
            for doubt, lines in doubts.items()
        ]


class _Finder:
    """Finds the place of the row that a line is about. None is found twice."""

    def __init__(self, rows: Sequence[Row], withdrawn: Container[str]) -> None:
        self._by_number = {str(place + 1): place for place in range(len(rows))}
        self._by_id = {row.id: place for place, row in enumerate(rows)}
        self._by_words = defaultdict[tuple[str, ...], deque[int]](deque)
        for place, row in enumerate(rows):
            if row.id not in withdrawn:
                self._by_words[_heard(row)].append(place)
        self._taken: set[int] = set()

    def take(self, data: Json) -> int | None:
        if data.keys().isdisjoint(("utterance", "id", "text", "words")):
            raise InputError("name the utterance by 'id', 'text' or its number, 'utterance'")
        if "utterance" in data:
            place = self._by_number.get(read_name(data["utterance"], "utterance"))
        else:
            named = self._by_id.get(read_name(data["id"], "id")) if "id" in data else None
            waiting = self._by_words[_quoted(data)]
            while waiting and waiting[0] in self._taken:
                waiting.popleft()
            place = waiting[0] if named is None and waiting and _quoted(data) else named
        if place in self._taken:
            raise InputError(f"utterance {place + 1} has a line already; remove one")
        if place is not None:
            self._taken.add(place)
        return place


def _heard(row: Row) -> tuple[str, ...]:
    return tokenise(row.text)


def _quoted(data: Json) -> tuple[str, ...]:
    key = "words" if data.get("words") else "text"
    return tokenise(" ".join(word.text for word in read_words(data.get(key) or "", key)))
