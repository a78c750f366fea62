"""Cuts an utterance down to its gist: the words that say what is asked, as the tagger sees it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import prod

from pento_nlu.arrays import FloatArray
from pento_nlu.learned.tagger import Tag
from pento_nlu.semantics.wording import Wording

Gist = tuple[int, ...]
"""The places of the tokens that are kept, in order."""

_THRESHOLDS = (0.5, 0.1, 0.9)  # from which probability a word is kept, in the order of trying
_CONCEIVABLE = 0.1  # from which an unknown word is kept as the verb of a gist that has none
_HARDLY = 0.02

# Word classes that are kept where they touch a request, whatever the tagger thinks of them.
_LIMITING = frozenset({"limit", "little", "manner"})
_EXCLUDING = frozenset({"not", "except", "opposite_of"})
_LEADING = frozenset({"and", "link", "but_first", "please", "again", "repair"})
_ORDERING = frozenset({"before", "after", "bare_after"})
_TRAILING = frozenset({"please", "again", "multiple", "speaker"})
# Those that are kept anywhere between two requests.
_JOINING = frozenset({"and", "but_first"})
# Those that change no command, whether they are kept or not.
_LIGHT = frozenset(
    {"the", "a", "that", "it", "thing", "filler", "opener", "weak_opener", "please", "hesitation"}
    | {"quality", "subject", "agent", "and", "directly", "roughly", "speaker", "there", "copula"}
    | {"consequence", "serial", "idiom", "present", "link"}
)
_MODIFIED = frozenset(
    {"kind", "plural_kind", "property", "thing", "plural_thing", "place", "value", "noun_value"}
    | {"side", "relation", "number"}
)
VERBS = frozenset({"verb", "finite"})


class Cutter:
    """`tags` has each token's probability of each tag."""

    def __init__(self, wording: Wording, tags: FloatArray) -> None:
        self._wording, self._length = wording, len(tags)
        self._tags: list[int] = tags.argmax(axis=1).tolist()
        self._wanted: list[float] = (tags[:, Tag.REQUEST] + tags[:, Tag.MENTION]).tolist()

    def gists(self) -> Iterator[Gist]:
        """The likeliest gist, and then a longer and a shorter one, as far as they differ."""
        tried: set[Gist] = {()}
        for threshold in _THRESHOLDS:
            kept = [place for place, wanted in enumerate(self._wanted) if wanted > threshold]
            if (gist := self._completed(kept) if kept else ()) not in tried:
                tried.add(gist)
                yield gist

    @property
    def ends_in_talk(self) -> bool:
        return self._tags[-1] == Tag.TALK

    @property
    def has_mention(self) -> bool:
        return Tag.MENTION in self._tags

    def certainty(self, gist: Gist) -> float:
        """How probable it is that no word is left out that matters."""
        dropped = (place for gap in self._gaps(gist) for place in range(*gap))
        return prod(1 - self._wanted[place] for place in dropped if self._matters(place))

    def is_surely_talk(self, place: int) -> bool:
        return self._wanted[place] < _HARDLY

    def talk(self, gist: Gist) -> list[tuple[int, int]]:
        """The start and end of each stretch that is left out, unless it is all within a request."""
        return [gap for gap in self._gaps(gist) if any(map(self._is_talk, range(*gap)))]

    def _gaps(self, kept: Iterable[int]) -> Iterator[tuple[int, int]]:
        for is_kept, run in groupby(range(self._length), set(kept).__contains__):
            if not is_kept:
                places = list(run)
                yield places[0], places[-1] + 1

    def _matters(self, place: int) -> bool:
        return self._wording.classes_at(place).isdisjoint(_LIGHT)

    def _is_talk(self, place: int) -> bool:
        return self._tags[place] not in (Tag.PADDING, Tag.REVOKED)

    def _completed(self, kept: list[int]) -> Gist:
        """With the words that join the requests, and those that must never get lost."""
        gaps = [gap for gap in self._gaps(kept) if self._tags[gap[1] - 1] != Tag.REVOKED]
        between = [gap for gap in gaps if self._is_between_requests(*gap)]
        leading = _LEADING | _ORDERING if between else _LEADING
        places = {
            *kept,
            *(span.start for span in self._wording.spans if span.word_class == "unheard"),
        }
        for start, end in gaps:
            if (start, end) in between or not start:
                places.update(self._touching_end(leading, start, end))
            if (start, end) in between:
                joints = (s for s in self._wording.within(start, end) if s.word_class in _JOINING)
                places.update(place for span in joints for place in range(span.start, span.end))
            if start:
                places.update(self._touching_start(_TRAILING | _LIMITING, start, end))
            if end < self._length:
                if not self._is_talk(end - 1) or end - start == 1:
                    places.update(self._touching_end(_LIMITING, start, end))
                places.update(
                    self._touching_end(_EXCLUDING, start, end) if not self._is_talk(end - 1) else ()
                )
                places.update([end - 1] if self._may_modify(end - 1) else ())
        if self._may_be_verb(kept[0] - 1) and not any(
            self._wording.classes_at(place) & VERBS for place in kept
        ):
            places.add(kept[0] - 1)
        return tuple(sorted(places))

    def _is_between_requests(self, start: int, end: int) -> bool:
        is_inside = start > 0 and end < self._length
        return is_inside and self._is_talk(end - 1) and self._tags[start - 1] != Tag.MENTION

    def _may_be_verb(self, place: int) -> bool:
        is_unknown = place >= 0 and not self._wording.classes_at(place)
        return is_unknown and self._wanted[place] > _CONCEIVABLE

    def _may_modify(self, place: int) -> bool:
        """An unknown word may change the next one, as a misheard "anti" does "clockwise"."""
        classes_at = self._wording.classes_at
        return not (self._is_talk(place) or classes_at(place)) and bool(
            classes_at(place + 1) & _MODIFIED
        )

    def _touching_start(self, classes: frozenset[str], start: int, end: int) -> range:
        """The words with which a gap begins, as long as their phrases are of these classes."""
        reach = start
        for span in self._wording.within(start, end):
            if span.start <= reach and span.word_class in classes:
                reach = max(reach, span.end)
        return range(start, reach)

    def _touching_end(self, classes: frozenset[str], start: int, end: int) -> range:
        reach = end
        for span in reversed(self._wording.within(start, end)):
            if (
                span.end >= reach
                and span.word_class in classes
                and span.meaning not in ("reason", "but")
            ):
                reach = min(reach, span.start)
        return range(reach, end)
