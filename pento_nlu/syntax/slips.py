"""What a speaker would have said without slips of the tongue: clipped words and second tries."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, product

from pento_nlu.domain.lexicon import Lexicon, undrawn
from pento_nlu.domain.verbs import is_own
from pento_nlu.numerals import UNITS

_CORE = frozenset({"verb", "verb_of", "value", "noun_value", "the", "a", "person", "into"})
_NAMING = frozenset({"kind", "property", "place", "name", "thing"})
_OPEN = frozenset({"the", "a", "of", "into", "in", "relation", "with"})  # a noun must follow
_DENYING = ("dont", "denial", "nicht", "stop", "pause")
_MENDING = frozenset({"repair", "hesitation", "pause"})
_NOT_ONLY_VERBS = _NAMING | {"value", "noun_value", "pause"}
_SHORT = 3  # letters; a longer beginning says which word it is
_LIKE_A_UNIT = 0.75
_LONGEST_REPAIR = 3  # words

Tokens = tuple[str, ...]


class Slips:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._numerals = lexicon, lexicon.numerals
        own = (phrase for phrase, entry in lexicon.uses if entry.word_class in _CORE)
        self._words = {word for phrase in own for word in phrase}
        kinds = {UNITS[unit].dimension for unit in lexicon.units}
        units = {word: self._numerals.unit([word]) for word in sorted(self._numerals.tokens)}
        self._units = [w for w, unit in units.items() if unit and UNITS[unit].dimension in kinds]
        self._whole = {undrawn(word): word for word in sorted(self._words | self._numerals.tokens)}
        self._denials = {
            phrase[0].replace("'", "")
            for word_class in _DENYING
            for phrase in lexicon.phrases(word_class)
            if not phrase[1:]
        }
        self._sequel = next(iter(lexicon.phrases("sequel")), ())
        self._correction = next(iter(lexicon.phrases("afterthought")), ())

    def without(self, tokens: Sequence[str]) -> Tokens:
        """Returns the tokens as they would have been said without slips."""
        kept: Tokens = ()
        for at, token in enumerate(tokens):
            kept = self._with_word(kept, token, tuple(tokens[at + 1 :]))
            kept = self._with_last_quantity(self._with_last_beginning(kept))
        return self._in_steps(kept)

    def _with_last_beginning(self, tokens: Tokens) -> Tokens:
        """Drops a "to the" or a bare verb that a new verb breaks off: "move, sorry, turn"."""
        if not self._is_verb(tokens[-1:]) or self._classes(tokens[-1:]) & _NOT_ONLY_VERBS:
            return tokens
        end = len(tokens) - 1
        if end > 1 and "the" in self._classes(tokens[end - 1 : end]):
            is_broken_off = "into" in self._classes(tokens[end - 2 : end - 1])
            return tokens[: end - 2] + tokens[end:] if is_broken_off else tokens
        for start in range(end - 1, max(end - _LONGEST_REPAIR, 0) - 1, -1):
            first, between = tokens[start : start + 1], tokens[start + 1 : end]
            if self._is_verb(first) and not self._classes(first) & _NOT_ONLY_VERBS:
                is_again = first == tokens[end:] and "sequel" in self._classes(between)
                return (
                    tokens[:start] + tokens[end:]
                    if is_again or self._only_mends(between)
                    else tokens
                )
        return tokens

    def _in_steps(self, tokens: Tokens) -> Tokens:
        """Puts a "then" between "left ten degrees" and "forward two feet"."""
        values = {
            (s, e) for s, e, entry in self._lexicon.spans(tokens) if "value" in entry.word_class
        }
        measures = {
            (end - length, end)
            for end in range(1, len(tokens) + 1)
            for length, quantity in self._numerals.ending(tokens[:end])[:1]
            if quantity.unit
        }
        pairs = chain(product(values, measures), product(measures, values))
        steps = {(first[0], second[1]) for first, second in pairs if first[1] == second[0]}
        cuts = {start for start, _ in steps} & {end for _, end in steps}
        return tokens[: min(cuts)] + self._sequel + tokens[min(cuts) :] if cuts else tokens

    def _is_verb(self, tokens: Tokens) -> bool:
        entries = self._lexicon.entries.get(tokens, ())
        return any(entry.word_class == "verb" and is_own(entry.meaning) for entry in entries)

    def _with_word(self, kept: Tokens, token: str, rest: Tokens) -> Tokens:
        if len(token) >= _SHORT and token in self._words and self._is_begun_again(token, rest):
            return kept  # "pic picture"
        if self._is_false_start(kept[-1:], token, rest):
            return kept[:-1] if kept[-1:] == rest[:1] else kept
        if rest[1:] and kept[-2:] == rest[:2] and len(token) <= _SHORT and self._is_strange(token):
            return kept[:-2]  # "to the ri to the left"
        if not kept and token in rest[1:2] and self._numerals.read([token]):
            return kept  # "ninety, turn ninety degrees"
        if not self._is_strange(token) or self._numerals.ending((*kept, token)):
            return *kept, token
        if kept and self._numerals.read([kept[-1] + token]):
            return *kept[:-1], kept[-1] + token  # "nine ty"
        is_counted = any(not quantity.unit for _, quantity in self._numerals.ending(kept)[:1])
        lacks_unit = is_counted and not (rest and self._numerals.unit(rest[:1]))
        if word := next(self._meant(token, lacks_unit), None):
            return *kept, word
        is_unit_begun = lacks_unit and any(unit.startswith(token) for unit in self._units)
        if not (is_unit_begun and rest) and not self._is_clipped(token, kept[-1:], rest):
            return *kept, token
        # In "turn right thirty d, turn left", the first command was given up.
        is_given_up = is_counted and "verb" in self._classes(rest[:1])
        if is_given_up and not any("verb" in self._classes((word,)) for word in kept):
            return *kept, token  # "in eight k, film it"
        return kept + self._correction * is_given_up

    def _is_false_start(self, before: Tokens, token: str, rest: Tokens) -> bool:
        """Whether a few letters are tried again: "mo move", "to yo to your"."""
        is_repeated = bool(before) and before == rest[:1]
        whole = "".join(rest[is_repeated : is_repeated + 1])
        is_word = (token,) in self._lexicon.entries or self._numerals.read([token])
        is_begun = 1 < len(token) < min(len(whole), _SHORT + 1) and whole.startswith(token)
        return is_begun and (is_repeated or not is_word)

    def _is_begun_again(self, token: str, rest: Tokens) -> bool:
        """Whether a verb is followed by a longer one that begins with it."""
        are_verbs = all("verb" in self._classes(each) for each in ((token,), rest[:1]))
        return are_verbs and rest[0].startswith(token)

    def _is_strange(self, token: str) -> bool:
        is_number_word = len(token) > 1 and self._numerals.knows(token)
        is_known = token in self._lexicon.tokens or self._lexicon.is_hesitation(token)
        return token.isalpha() and not (is_known or is_number_word)

    def _meant(self, token: str, lacks_unit: bool) -> Iterator[str]:
        """The word that was drawn out or cut short, or the unit that was nearly said."""
        if len(token) <= _SHORT:
            return
        if token != undrawn(token) and undrawn(token) in self._whole:
            yield self._whole[undrawn(token)]
        begun = sorted(word for word in self._words if word.startswith(token))
        if begun and all(word.startswith(begun[0]) for word in begun):
            yield begun[0]
        near = get_close_matches(token, self._units, cutoff=_LIKE_A_UNIT) if lacks_unit else []
        if len({self._numerals.unit([word]) for word in near}) == 1:
            yield near[0]

    def _is_clipped(self, token: str, before: Tokens, rest: Tokens) -> bool:
        """Whether it is a few letters that can be no name, and no part of a "don't"."""
        letters, previous = undrawn(token), self._classes(before)
        is_short = len(token) <= _SHORT and any(word.startswith(letters) for word in self._whole)
        if len(letters) > 1 and not is_short:
            return False
        beginnings = [word + letters for word in before] + [letters] * (len(letters) > 1)
        if any(denial.startswith(each) for denial in self._denials for each in beginnings):
            return False
        if len(token) == 1 and any(map(self._is_strange, before)):
            return False  # "model s"
        is_before_number = len(token) == 1 and self._numerals.read(rest[:1])
        if is_before_number and not any(w.startswith(token) for w in self._numerals.number_words):
            return False  # "well b seven", unlike "f twenty"
        following = self._classes(rest[:1])
        if not _NAMING.isdisjoint(previous | following) and "verb" not in following:
            return False
        is_noun = (
            "of" in previous
            or not rest
            or not following.isdisjoint(("and", "link", "please", "into"))
        )
        return not (is_noun and previous & _OPEN and before != rest[:1]) and "kind" not in previous

    def _with_last_quantity(self, tokens: Tokens) -> Tokens:
        """Keeps the last try: "two, no, three feet", "two feet, no, yards", "2 inches 2 feet"."""
        if not self._numerals.unit(tokens[-1:]):
            return tokens
        length, new = next(iter(self._numerals.ending(tokens)), (1, None))
        start = len(tokens) - length
        for end in range(start, max(start - _LONGEST_REPAIR, 0) - 1, -1):
            if not (earlier := self._numerals.ending(tokens[:end])):
                continue
            (count, old), between = earlier[0], tokens[end:start]
            if not self._only_mends(between):
                break
            if new is None and between and self._numerals.unit(tokens[end - 1 : end]):
                return tokens[: end - 1] + tokens[start:]
            if new and (old.value == new.value or (between and not old.unit)):
                return tokens[: end - count] + tokens[start:]
            break
        return tokens

    def _only_mends(self, tokens: Tokens) -> bool:
        spans = (span for span in self._lexicon.spans(tokens) if span[2].word_class in _MENDING)
        return len({at for start, end, _ in spans for at in range(start, end)}) == len(tokens)

    def _classes(self, tokens: Tokens) -> set[str]:
        return {entry.word_class for entry in self._lexicon.entries.get(tokens, ())}
