"""Wordings that a domain file does not list, and that follow from those it does."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pento_nlu.domain.language import Language
from pento_nlu.domain.lexicon import Entry, Use
from pento_nlu.domain.phrases import Phrase
from pento_nlu.domain.verbs import Verbs
from pento_nlu.domain.world import Action, SlotKind
from pento_nlu.forms import PERSON
from pento_nlu.words.tokens import tokenise


def with_synonyms(
    owners: Mapping[Phrase, list[str]], language: Language
) -> dict[Phrase, list[str]]:
    """Adds "head to" for "go to", and "machen Foto" for "Foto machen", to the verbs' actions."""
    found = dict(owners)
    for phrase, actions in owners.items():
        if language.separable and phrase[1:] and any(language.inflections("verb", phrase[-1])):
            found.setdefault(phrase[-1:] + phrase[:-1], actions)
        for other in language.synonyms.get(f"to {phrase[0]}", ()) if phrase[1:] else ():
            found.setdefault(other + phrase[1:], actions)
        for other in language.synonyms.get(f"as {' '.join(phrase)}", ()):
            found.setdefault(other, actions)
    return found


def variants(
    own: Sequence[Use], actions: Mapping[str, Action], verbs: Verbs, language: Language
) -> Iterator[Use]:
    """Yields the uses that follow from the domain's own, as docs/domains.md lists them."""
    taken = {phrase for phrase, _ in own}
    for action in actions.values():
        yield from (use for use in _turnings(action, language) if use[0] not in taken)
        yield from _counts(action, language) if language.says_names else ()
    yield from (use for use in _as_one_word(own) if use[0] not in taken)
    longer = list(_longer_values(own, language))
    yield from longer
    if any(slot.kind is SlotKind.OBJECT for action in actions.values() for slot in action.slots):
        yield from _sides([*own, *longer], language)
    conditions, goals = language.phrases("if_seen"), language.phrases("without_to")
    for phrase, (word_class, meaning) in own:
        if meaning.endswith(f"={PERSON}") and phrase in language.phrases("subject"):
            yield phrase, Entry("indefinite", meaning)
        elif word_class == "place" and phrase in goals:
            yield phrase, Entry("goal", meaning)
        elif word_class == "verb":
            is_halt = any(phrase[:end] in language.phrases("pause") for end in range(len(phrase)))
            if is_halt or any(phrase[start:] in conditions for start in range(len(phrase))):
                yield phrase, Entry("strong_verb", meaning)
            if all(_is_set(actions[name]) for name in verbs.actions(meaning)):
                yield from ((p, Entry("setting", meaning)) for p in _settings(phrase, language))


def _as_one_word(own: Sequence[Use]) -> Iterator[Use]:
    """Yields "airmail" for the value "air mail", since a recogniser may write either."""
    for phrase, entry in own:
        is_compound = len(phrase) == 2 and all(w.isalpha() and len(w) > 2 for w in phrase)
        if is_compound and entry.word_class in ("value", "noun_value", "property"):
            yield ("".join(phrase),), entry


def _turnings(action: Action, language: Language) -> Iterator[Use]:
    """Yields "clockwise" for `right`, and the reverse for `left`, if the action has an angle."""
    if any(slot.dimension == "angle" for slot in action.slots):
        word_class = "value" if action.objects else "noun_value"
        for slot in action.choices:
            for value in slot.values:
                for phrase in language.values.get(f"turning {value}", ()):
                    yield phrase, Entry(word_class, f"{slot.name}={value}")


def _longer_values(own: Sequence[Use], language: Language) -> Iterator[Use]:
    """Yields "to the left" for each value that lists "left", unless it means something else."""
    entries = defaultdict[Phrase, set[Entry]](set)
    for phrase, entry in own:
        entries[phrase].add(entry)
    for phrase, entry in own:
        for found in language.values.values() if entry.word_class.endswith("value") else ():
            for longer in found if phrase in found and len(phrase) == 1 else ():
                if phrase[0] in longer and entries[longer] <= entries[phrase] - {entry}:
                    yield longer, entry


def _sides(uses: Sequence[Use], language: Language) -> Iterator[Use]:
    """Yields "to your right" as a place, where as a value it would leave that reading no chance."""
    values = {phrase for phrase, entry in uses if entry.word_class == "noun_value"}
    for side, found in language.words.get("side_adverb", {}).items():
        yield from ((phrase, Entry("valued_side", side)) for phrase in found if phrase in values)


def _counts(action: Action, language: Language) -> Iterator[Use]:
    """Yields "sugar" and "no sugar" for a number slot named `sugars`, and "deep" for `depth`."""
    for slot in action.of_kind(SlotKind.NUMBER):
        for phrase in language.synonyms.get(f"in {slot.name}", ()):
            yield phrase, Entry("counted", slot.name)
        if not slot.unit and slot.name.endswith("s"):
            names = tokenise(slot.name), tokenise(slot.name[:-1])
            yield names[1], Entry("counted", slot.name)
            for none in language.phrases("none_of"):
                yield from ((none + name, Entry("zero", f"0={slot.name}")) for name in names)


def _is_set(action: Action) -> bool:
    """Tells whether the action has no object, and needs a value or a number."""
    return not action.objects and any(slot.default is None for slot in action.slots)


def _settings(verb: Phrase, language: Language) -> Iterator[Phrase]:
    """Yields what a verb such as "set the volume to" sets, with and without its article."""
    if verb[:1] not in language.phrases("setting_verb"):
        return
    articles = language.phrases("the")
    noun = verb[1:-1] if verb[-1:] in language.phrases("before_quantity") else verb[1:]
    if noun[1:] and noun[:1] in articles:
        yield noun[1:]
        yield from (article + noun[1:] for article in articles[:3])
