"""Cuts an utterance down to its gist: the words that say what is asked, as the tagger sees it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import prod

from pento_nlu.arrays import FloatArray
from pento_nlu.learned.tagger import Tag
from pento_nlu.semantics.parts import Link
from pento_nlu.semantics.wording import Span, Wording

Gist = tuple[int, ...]
"""The places of the tokens that are kept, in order."""
Gap = tuple[int, int]
"""The start and the end of a run of tokens that are left out."""

_THRESHOLDS = (0.5, 0.1, 0.9)  # from which probability a word is kept, in the order of trying
_CONCEIVABLE = 0.1  # the probability from which a name or unknown word beside the gist is kept
_LONGEST_NOUN = 3  # words, with its article and colour
_HARDLY = 0.02  # the probability below which a word is surely talk
_BEYOND_DOUBT = 0.7  # the certainty that a gist needs to compete with a whole reading

# Word classes that are kept where they touch a request, whatever the tagger thinks of them.
_WARNING = frozenset({"unheard", "doubting", "remarking", "speakers_side", "last_and"})  # anywhere
_LIMITING = frozenset({"limit", "little", "manner", "comparative"})
_BEFORE_LIMIT = frozenset({"filler", "opener", "and", "link", "please", "hesitation"})  # "nice and"
_EXCLUDING = frozenset({"not", "except", "unless_it_is", "opposite_of", "no_such"})
_LEADING = frozenset({"and", "link", "but_first", "please", "again", "repair"})
_WISHING = frozenset({"wish"})
_MENDING = frozenset({"repair"})
_ORDERING = frozenset({"before", "after", "bare_after"})
_TRAILING = frozenset({"please", "again", "multiple", "speaker", "but_first", "first"})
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
_PHRASAL = frozenset({"side_adjective", "diagonal", "relation"})
VERBS = frozenset({"verb", "finite"})
_TELLING = _MODIFIED | VERBS | {"question", "question_is", "ordinal", "quality", "whatever", "all"}
# A word that has only these may be an unknown name.
_VERBAL = VERBS | {"participle", "third_person"}


class Cutter:
    """Proposes and rates gists. `tags` holds each token's probability of each tag."""

    def __init__(self, wording: Wording, tags: FloatArray) -> None:
        self._wording, self._length = wording, len(tags)
        self._tags: list[int] = tags.argmax(axis=1).tolist()
        self._wanted: list[float] = (tags[:, Tag.REQUEST] + tags[:, Tag.MENTION]).tolist()
        for place in self._needless_mention():
            self._tags[place], self._wanted[place] = Tag.TALK, 0.0
        antecedent = self._antecedent()
        self.is_guessing = any(map(self._is_talk, antecedent))
        """Whether the mention was found in what the tagger took for mere talk."""
        for place in antecedent:
            self._tags[place], self._wanted[place] = Tag.MENTION, 1.0

    def gists(self) -> Iterator[Gist]:
        """Yields the likeliest gist, a longer one, a shorter one, and one without the mention."""
        tried: set[Gist] = {()}
        for kept in self._cuts():
            if (gist := self._completed(kept) if kept else ()) not in tried:
                tried.add(gist)
                yield gist

    def is_mentioned(self, place: int) -> bool:
        return self._tags[place] == Tag.MENTION

    def has_mention(self, gist: Gist) -> bool:
        return any(map(self.is_mentioned, gist))

    def certainty(self, gist: Gist) -> float:
        """Returns how probable it is that no word is left out that matters."""
        dropped = [place for gap in self.gaps(gist) for place in range(*gap)]
        if not self.has_mention(gist):  # whether one is needed is for `licensing` to say
            dropped = [place for place in dropped if self._tags[place] != Tag.MENTION]
        return prod(1 - self._wanted[place] for place in dropped if self._matters(place))

    def is_surely_talk(self, place: int) -> bool:
        return self._wanted[place] < _HARDLY

    def has_misleading_talk(self, gist: Gist) -> bool:
        """Tells whether the gist omits clear talk that could pass for a part of a command."""
        talk = (place for gap in self.talk(gist) for place in range(*gap))
        classes = {each for place in talk for each in self._wording.classes_at(place)}
        # A side may correct the one in the request: "on your left, that's my right".
        is_telling = not classes.isdisjoint(_TELLING) and "side" not in classes
        return is_telling and self.certainty(gist) > _BEYOND_DOUBT

    def gaps(self, kept: Iterable[int]) -> Iterator[Gap]:
        for is_kept, run in groupby(range(self._length), set(kept).__contains__):
            if not is_kept:
                places = list(run)
                yield places[0], places[-1] + 1

    def talk(self, gist: Gist) -> list[Gap]:
        """Returns the gaps of a gist, except for mere padding and repairs before kept words."""
        return [
            (start, end)
            for start, end in self.gaps(gist)
            if end == self._length or any(map(self._is_talk, range(start, end)))
        ]

    def padding(self, gist: Gist) -> list[Gap]:
        """Returns the stretches between kept words that are left out as changing nothing."""
        inner = (gap for gap in self.gaps(gist) if gap[0] and gap[1] < self._length)
        return [gap for gap in inner if self._tags[gap[1] - 1] == Tag.PADDING]

    def _needless_mention(self) -> list[int]:
        """Finds a mention in a later remark that does not say which object is meant.

        In "fetch it, you'll find it *in the hall*", it would pass for the destination, so it is
        left to `whereabouts.py`. In "turn it so it faces *the cross*", it is another object.
        """
        classes_at = self._wording.classes_at
        asked = [place for place, tag in enumerate(self._tags) if tag == Tag.REQUEST]
        later = [*filter(self.is_mentioned, range(asked[-1], self._length))] if asked else []
        resumed = max((after for before, after in pairwise(asked) if after > before + 1), default=0)
        if not later and resumed and "it" in classes_at(asked[asked.index(resumed) - 1] + 1):
            # In "put it on the desk, it lies *on the bed*", the tagger may take it for a request.
            later = [place for place in asked if place >= resumed]
            return later if self._is_place(later) else []
        if not later or later[0] == asked[-1] + 1:
            return []
        is_purpose = not classes_at(asked[-1] + 1).isdisjoint({"purpose", "therefore"})
        is_object = is_purpose and classes_at(later[0] - 1) <= _VERBAL
        return later if self._is_place(later) or is_object else []

    def _is_place(self, places: Sequence[int]) -> bool:
        """Tells whether the words begin like "in the hall"."""
        classes_at = self._wording.classes_at
        return "in" in classes_at(places[0]) and any("place" in classes_at(p) for p in places)

    def _antecedent(self) -> Sequence[int]:
        """Finds the object of "it" in what was dropped: "flip *the cross*, no, turn it"."""
        classes_at = self._wording.classes_at
        asked = [place for place, tag in enumerate(self._tags) if tag == Tag.REQUEST]
        said = {each for place in asked for each in classes_at(place)}
        if Tag.MENTION in self._tags or "it" not in said or said & {"kind", "property"}:
            return ()
        nouns = [place for place in range(asked[0]) if "kind" in classes_at(place)]
        named = [place for place in nouns if place and "property" in classes_at(place - 1)]
        colours = [place for place in range(asked[0]) if "property" in classes_at(place)]
        if len(named) != 1 or len(colours) != 1:
            return ()
        [noun] = named
        if not classes_at(noun + 1).isdisjoint({"relation", "in", "kind"}):
            return ()
        return range(noun - 2, noun + 1) if noun > 1 and "the" in classes_at(noun - 2) else ()

    def _cuts(self) -> Iterator[list[int]]:
        likeliest, *others = (
            [place for place, wanted in enumerate(self._wanted) if wanted > threshold]
            for threshold in _THRESHOLDS
        )
        yield likeliest
        yield from others
        mentioned = filter(self.is_mentioned, likeliest)
        if not any("place" in self._wording.classes_at(place) for place in mentioned):
            yield [place for place in likeliest if not self.is_mentioned(place)]

    def _matters(self, place: int) -> bool:
        return self._wording.classes_at(place).isdisjoint(_LIGHT)

    def _is_talk(self, place: int) -> bool:
        return self._tags[place] not in (Tag.PADDING, Tag.REVOKED)

    def _completed(self, kept: list[int]) -> Gist:
        """Adds the words that join the requests, and those that must never be lost."""
        wording = self._wording
        gaps = [gap for gap in self.gaps(kept) if self._tags[gap[1] - 1] != Tag.REVOKED]
        between = [gap for gap in gaps if self._is_between_requests(*gap)]
        places = {*kept, *_covered(wording.spans, _WARNING)}
        for gap in self.gaps(kept):
            if gap[0] and gap not in gaps:  # if "no, wrong" is all, what it revokes was kept
                places.update(self._beginning(gap, _MENDING))
        for gap in gaps:
            if gap in between:
                places.update(_covered(wording.within(*gap), _JOINING))
            if gap in between or not gap[0]:
                places.update(self._ending(gap, _LEADING | _ORDERING if between else _LEADING))
            places.update(self._indispensable(gap))
        for span in wording.spans:  # "next to", "right hand" and "side table" are not cut in two
            if span.word_class == "place" and span.start in places:
                places.update(range(span.start, span.end))
            is_begun = span.word_class == "relation" and span.start in places
            is_ended = span.word_class in _PHRASAL and span.end - 1 in places
            if (is_begun or is_ended) and span.end in places:
                places.update(range(span.start, span.end))
        if not any(wording.classes_at(place) & VERBS for place in kept):
            places.update(filter(self._may_belong, [kept[0] - 1]))  # as the verb
            wishes = (span for span in wording.spans if span.end in places)
            places.update(_covered(wishes, _WISHING))
        if kept[-1] == self._length - 2:
            places.update(filter(self._may_belong, [kept[-1] + 1]))  # as the rest of a name
        return tuple(sorted(places))

    def _indispensable(self, gap: Gap) -> Iterator[int]:
        """Yields the places of a gap's words that may limit or change those beside it."""
        start, end = gap
        if start:
            yield from self._rest_of_quantity(gap)
            yield from self._beginning(gap, _TRAILING | _LIMITING)
            idle = self._beginning(gap, _BEFORE_LIMIT | _LIMITING)
            yield from _covered(self._wording.within(start, idle.stop), _LIMITING)
        if end == self._length:
            return
        if not self._is_talk(end - 1):
            yield from self._ending(gap, _LIMITING | _EXCLUDING)
            yield from filter(self._may_modify, [end - 1])
        if self.is_mentioned(end):  # "apart from {the cross}"
            yield from self._ending(gap, _EXCLUDING)
        if end == start + 1:
            yield from self._ending(gap, _LIMITING)
        if start and self._may_bound(end - 1):
            yield end - 1
        if start and self._may_describe(gap):
            yield from range(start, end)

    def _rest_of_quantity(self, gap: Gap) -> range:
        """Returns the places of a gap that end a quantity: "two meters *per second*"."""
        start, tokens, numerals = gap[0], self._wording.tokens, self._wording.lexicon.numerals
        for end in range(min(gap[1], start + _LONGEST_NOUN), start, -1):
            if any(n > end - start and q.unit for n, q in numerals.ending(tokens[:end])):
                return range(start, end)
        return range(0)

    def _is_between_requests(self, start: int, end: int) -> bool:
        is_inside = start > 0 and end < self._length
        return is_inside and self._is_talk(end - 1) and self._tags[start - 1] != Tag.MENTION

    def _may_belong(self, place: int) -> bool:
        """Tells whether a word beside the gist may belong to it, despite the tagger."""
        if place < 0 or self._wanted[place] < _CONCEIVABLE:
            return False
        return self._wording.classes_at(place) <= _MODIFIED

    def _may_describe(self, gap: Gap) -> bool:
        """Tells whether a gap within a request may hold the object's noun: "the blue *hand*"."""
        start, end = gap
        classes_at = self._wording.classes_at
        if Tag.MENTION in (self._tags[start - 1], self._tags[end]) or end - start > _LONGEST_NOUN:
            return False
        is_after_colour = "property" in classes_at(start - 1) and classes_at(start) <= _VERBAL
        return is_after_colour or any("property" in classes_at(p) for p in range(start, end))

    def _may_modify(self, place: int) -> bool:
        """Tells whether an unknown word may change the next, as in "*auntie* clockwise"."""
        classes_at = self._wording.classes_at
        return classes_at(place) <= _VERBAL and not classes_at(place + 1).isdisjoint(_MODIFIED)

    def _may_bound(self, place: int) -> bool:
        """Tells whether a word may qualify the number after it, as in "*almost* five"."""
        wording = self._wording
        is_strange = wording.classes_at(place) <= _VERBAL | {"denial"}
        return is_strange and bool(wording.lexicon.numerals.ending([wording.tokens[place + 1]]))

    def _beginning(self, gap: Gap, classes: frozenset[str]) -> range:
        """Returns the places of the phrases of these classes with which a gap begins."""
        start = reach = gap[0]
        for span in self._wording.within(*gap):
            if span.start <= reach and span.word_class in classes:
                reach = max(reach, span.end)
        return range(start, reach)

    def _ending(self, gap: Gap, classes: frozenset[str]) -> range:
        """Returns the places of the phrases of these classes with which a gap ends.

        A "because" or a "but" stays with its remark.
        """
        end = reach = gap[1]
        free = self._wording.free(*gap)
        for span in reversed(self._wording.within(*gap)):
            is_kept = span.word_class in classes and span.meaning not in (Link.REASON, Link.BUT)
            is_kept &= span.word_class != "repair" or span in free  # "it's wrong" mends nothing
            if span.end >= reach and is_kept:
                reach = min(reach, span.start)
        return range(reach, end)


def _covered(spans: Iterable[Span], classes: frozenset[str]) -> Iterator[int]:
    """Yields the places of the phrases of these classes."""
    for span in spans:
        if span.word_class in classes:
            yield from range(span.start, span.end)
