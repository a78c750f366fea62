"""What each phrase costs as part of a request or of a remark, given the tagger's opinion."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import log

from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.forms import ATTRIBUTES, POSITIONS, RELATIONS, Cause, Condition, Description, Mark
from pento_nlu.semantics.beam import Option
from pento_nlu.semantics.licensing import REMARK, is_content
from pento_nlu.semantics.parts import Link, Part, Parts, Role
from pento_nlu.syntax.grammar import Derivation

OF_TALK = frozenset({Mark.STATEMENT, Mark.VAGUE, Mark.SPEAKER, Mark.JUDGED})
"""The marks of a clause that may be no request at all."""

_TRUST = 0.9  # what the tagger's log odds count for, against the grammar's costs
_SUREST = 0.02  # it is never taken to be surer than this, or than one less this
_SET_ASIDE = 0.5  # the cost of each word of a remark, even where the tagger is sure of it
_MENTIONED = 0.3  # what it saves for a word of a remark to be part of a description
_UNMENTIONED = 1.5  # what it costs to pass over a word for an object, which "it" may refer to

_NAMING = frozenset({"kind", "plural_kind", "property", "place"})
_BEFORE_NOUN = frozenset({"the", "a", "property", "quality", "thing", "side_adjective"})
_RELATING = frozenset({"relation", "between", "relation_the", "except", "not"})
_TELLING = (ATTRIBUTES | POSITIONS | RELATIONS | {"area", "selected"}) - {"named", "called"}
_ANYTHING = Description("some", (Condition("one"),))
_REASON = (Part(Role.LINK, Link.REASON),)


class Talk:
    """The options at each word of one utterance. `inside` has the tagger's probabilities."""

    def __init__(self, lexicon: Lexicon, tokens: Sequence[str], inside: Sequence[float]) -> None:
        bounded = [min(max(p, _SUREST), 1 - _SUREST) for p in inside]
        self._kept = [-_TRUST * log(p) for p in bounded]
        self._dropped = [0.0, *accumulate(_SET_ASIDE - _TRUST * log(1 - p) for p in bounded)]
        spans = [(end, entry.word_class) for _, end, entry in lexicon.spans(tokens)]

        def ends(classes: frozenset[str] | set[str]) -> set[int]:
            return {end for end, word_class in spans if word_class in classes}

        # In talk, "I" is no bar and "why" no Y, unless an article or an adjective leads up to it.
        self._no_nouns = ends({"subject", "talk"}) - {end + 1 for end in ends(_BEFORE_NOUN)}
        self._naming = ends(_NAMING) - self._no_nouns
        self._last_there = max(ends({"there"}), default=0)
        self._relating = ends(_RELATING) - ends({"in"})  # "look at the cross" is about the cross

    def options(self, options: Sequence[list[Option]], word: Derivation) -> Iterator[list[Option]]:
        """`word` stands for any one word of a remark."""
        for end, each in enumerate(options, 1):
            cost = (
                self._dropped[end] - self._dropped[end - 1] + _UNMENTIONED * (end in self._naming)
            )
            found: list[Option] = [(cost, word, REMARK)]
            for option in each:
                start = end - option[1].length
                if not any(start + at in self._no_nouns for at in _nouns(option[1])):
                    found += self._uses(option, start, end)
            yield found

    def _uses(self, option: Option, start: int, end: int) -> Iterator[Option]:
        cost, phrase, parts = option
        kept = self._kept[start:end]
        if is_content(parts) and not has_unknown(phrase):
            # A phrase is one thing: if a part of it is asked for, so is the rest.
            yield cost + phrase.length * min(kept), phrase, parts
        elif is_content(parts) or _is_talk(parts):
            yield cost + sum(kept), phrase, parts
        elif parts != _REASON:
            yield max(cost, -_SET_ASIDE), phrase, parts
        if len(parts) == 1 and (mentioned := self._mentioned(parts[0], start)):
            dropped = self._dropped[end] - self._dropped[start]
            mention = (Part(Role.MENTION, mentioned),)
            yield dropped - _MENTIONED * (phrase.length - cost), phrase, mention

    def _mentioned(self, part: Part, start: int) -> object:
        """What a remark keeps of a phrase, for a later "it" or "there"."""
        role, said = part
        if role in (Role.AT, Role.TO):
            is_place = all(c.predicate in POSITIONS | {"area", "anywhere"} for c in said)
            return said if is_place and start < self._last_there - 1 else None
        if role is not Role.THEME or said.determiner == "it":
            return None
        if not said.having(_TELLING & ATTRIBUTES if said.determiner == "bare" else _TELLING):
            return None
        if start < self._last_there - 1 and not said.having(ATTRIBUTES | {"thing", "one"}):
            return None  # before "there", "the middle" is a place and no piece
        # In "something fell behind the cross, take it", "it" may be anything.
        return _ANYTHING if start in self._relating else said


@lru_cache(4096)
def has_unknown(phrase: Derivation) -> bool:
    """Whether a phrase has a word that the lexicon lacks."""
    return any(p.entry and p.entry.word_class.endswith("unknown") for _, p in phrase.walk())


@lru_cache(4096)
def _nouns(phrase: Derivation) -> tuple[int, ...]:
    """Where the domain's nouns end in it."""
    leaves = ((start, part) for start, part in phrase.walk() if part.entry)
    return tuple(
        start + p.length for start, p in leaves if p.entry and p.entry.word_class == "kind"
    )


def _is_talk(parts: Parts) -> bool:
    """Whether a phrase that gives no argument still speaks against its clause."""
    return any(
        role in (Role.UNKNOWN, Role.DANGLING) or said == Cause.ASIDE or said in OF_TALK
        for role, said in parts
    )
