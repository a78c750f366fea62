"""Puts words as they were heard into a reading: dictated text, and those of each description."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pento_nlu.forms import Clause, Condition, Conditions, Description
from pento_nlu.semantics.analysis import Reading
from pento_nlu.semantics.parts import Role
from pento_nlu.syntax.categories import basic
from pento_nlu.syntax.grammar import Derivation
from pento_nlu.words.tokens import as_heard, tokenise

_NOUN_PHRASE, _NOUN = basic("NP"), basic("N")
_Mention = tuple[Conditions, int, int]  # what some tokens say, their start and their end


def with_text_as_heard(reading: Reading, text: str) -> Reading:
    """Restores the spelling of dictated text, which runs to the end of the utterance."""
    if not (reading.clauses and reading.clauses[-1].text):
        return reading
    *before, last = reading.clauses
    end = len(tokenise(text))
    heard = as_heard(text, max(end - len(last.text.split()), 0), end)
    return reading._replace(clauses=(*before, last._replace(text=heard)))


def with_words(
    reading: Reading, tokens: Sequence[str], meaning: Callable[[Derivation], Any]
) -> Reading:
    """Adds to each object the condition `words`, which holds the phrase that describes it."""
    mentions = sorted(_mentions(reading, meaning), key=lambda mention: (mention[2], -mention[1]))

    def quoted(description: Description) -> Description:
        # Of what was said twice, the last phrase counts, and of those that end there the longest.
        spans = {said: (start, end) for said, start, end in mentions if _within(said, description)}
        if not spans or description.determiner == "it":
            return description
        return description.narrowed((Condition("words", (_phrase(spans, tokens),)),))

    def in_clause(clause: Clause) -> Clause:
        place = (c._replace(descriptions=tuple(map(quoted, c.descriptions))) for c in clause.place)
        return clause._replace(themes=tuple(map(quoted, clause.themes)), place=tuple(place))

    return reading._replace(clauses=tuple(map(in_clause, reading.clauses)))


def _phrase(spans: Mapping[Conditions, tuple[int, int]], tokens: Sequence[str]) -> str:
    """Joins phrases with the noun's first: "in the hall, get the cup" → "the cup in the hall"."""
    ordered = sorted(spans, key=lambda said: (all(c.descriptions for c in said), spans[said]))
    first = spans[ordered[0]][0]
    places = {place for start, end in spans.values() for place in range(start, end)}
    ahead = {p for said in ordered if spans[said][1] <= first for p in range(*spans[said])}
    return " ".join(tokens[place] for place in [*sorted(places - ahead), *sorted(ahead)])


def _mentions(reading: Reading, meaning: Callable[[Derivation], Any]) -> Iterator[_Mention]:
    end = 0
    for part in reading.phrases:
        first, end = end, end + part.length
        for role, content in meaning(part):
            if role in (Role.AT, Role.SOURCE):
                yield content, first, end
        for start, phrase in part.walk(first):
            if phrase.category is _NOUN_PHRASE:
                yield meaning(phrase).conditions, start, start + phrase.length
            elif phrase.category is _NOUN:  # "how many apples" has no noun phrase
                yield meaning(phrase)(None), start, start + phrase.length


def _within(said: Conditions, description: Description) -> bool:
    return bool(said) and all(condition in description.conditions for condition in said)
