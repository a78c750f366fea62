"""Reads an utterance once more without its slips, or with a guess at a word. A guess only asks."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from pento_nlu.domain import Domain, SlotKind
from pento_nlu.domain.lexicon import Entry
from pento_nlu.forms import Cause, Issue, Mark
from pento_nlu.interpretation.interpretation import Act, Interpretation, Status
from pento_nlu.interpretation.ranking import is_sound
from pento_nlu.interpretation.resolver import Resolver
from pento_nlu.interpretation.tasks import Task
from pento_nlu.learned.guesses import Guesser
from pento_nlu.semantics.analysis import Analysis
from pento_nlu.slots.slot_type import Context
from pento_nlu.syntax.slips import Slips

_MOST_UNKNOWN = 2
_MOST_TRIES = 3
_LEAST_ASKED = 0.3  # what the tagger must think of the words, since each try takes a parse
_STRANGE = (Cause.UNKNOWN, Cause.LEFT_OUT, Cause.ABSENT)
_NAMING = frozenset({"named", "called"})
_GUESSABLE = frozenset(
    {"verb", "kind", "property", "place", "value", "noun_value", "side", "thing"}
)


def with_guesses(
    tasks: list[Task],
    analysis: Analysis,
    resolver: Resolver,
    context: Context,
    read: Callable[[str], list[Task]],
) -> list[Task]:
    """Returns the tasks read with a guess at unknown words, if that makes sense of them all.

    Otherwise `tasks` are returned as they are.
    """
    if tidied := _without_slips(tasks, analysis, resolver, context, read):
        return tidied
    domain, asked = resolver.domain, analysis.readings[0].asked
    if asked is not None and asked < _LEAST_ASKED:
        return tasks
    found = list(_resolved(tasks, resolver, context))
    issues = [*analysis.readings[0].issues, *(issue for each in found for issue in each.issues)]
    blamed = {word for issue in issues if issue.cause in _STRANGE for word in issue.words.split()}
    suspect = blamed | {word for each in found for word in _absent_names(each)}
    unknown = [
        word
        for word in dict.fromkeys(analysis.tokens)
        if word in suspect and word not in domain.lexicon.tokens
    ]
    if not 0 < len(unknown) <= _MOST_UNKNOWN:
        return tasks
    as_name = _name_guesser(domain, resolver.finder.names.words).neighbours
    as_word = _guesser(domain).neighbours
    guesses = product(*(as_name(w) + (as_word(w) if w in blamed else ()) for w in unknown))
    for guess in sorted(guesses, key=lambda each: -sum(score for _, score in each))[:_MOST_TRIES]:
        known = {word: neighbour.word for word, neighbour in zip(unknown, guess, strict=True)}
        guessed = read(" ".join(known.get(token, token) for token in analysis.tokens))
        if _make_sense(guessed, resolver, context):
            return [task._replace(issues=(Issue(Cause.GUESSED, unknown[0]),)) for task in guessed]
    return tasks


def _absent_names(found: Interpretation) -> Iterator[str]:
    """Yields the words of the names that nothing in the scene has."""
    for referent in (referent for referent in found.referents if not referent.ids):
        for condition in referent.description.having(_NAMING):
            yield from condition.values[0].split()


def _without_slips(
    tasks: list[Task],
    analysis: Analysis,
    resolver: Resolver,
    context: Context,
    read: Callable[[str], list[Task]],
) -> list[Task]:
    """Returns the tasks without slips of the tongue, if only then all makes sense."""
    best = analysis.readings[0]
    if SlotKind.NUMBER not in resolver.domain.kinds or any(c.text for c in best.clauses):
        return []
    tokens = _slips(resolver.domain).without(analysis.tokens)
    if tokens == analysis.tokens:
        return []
    if not best.has_remarks and _are_ready(tasks, resolver, context):
        return []
    tidied = read(" ".join(tokens))
    # A slip that stands where the object should may be its name.
    is_bare = any(Mark.LACKS_OBJECT in task.candidates[0].clause.marks for task in tidied)
    return tidied if not is_bare and _are_ready(tidied, resolver, context) else []


def _are_ready(tasks: Sequence[Task], resolver: Resolver, context: Context) -> bool:
    found = _resolved(tasks, resolver, context)
    is_open = any(each.act is Act.REQUEST and each.status is Status.UNCLEAR for each in found)
    return not is_open and _make_sense(tasks, resolver, context)


def _resolved(
    tasks: Sequence[Task], resolver: Resolver, context: Context
) -> Iterator[Interpretation]:
    return resolver.resolve_all((task.candidates[0].clause for task in tasks), context)


def _make_sense(tasks: Sequence[Task], resolver: Resolver, context: Context) -> bool:
    """Tells whether the tasks ask for something, and all of it is possible and understood."""
    wanted = [each for each in _resolved(tasks, resolver, context) if each.act is not Act.OTHER]
    return (
        bool(wanted)
        and not any(task.issues for task in tasks)
        and all(is_sound(each) and each.status is not Status.IMPOSSIBLE for each in wanted)
        and not any(each.doubts for each in wanted)
    )


@lru_cache(16)
def _slips(domain: Domain) -> Slips:
    return Slips(domain.lexicon)


@lru_cache(16)
def _guesser(domain: Domain) -> Guesser:
    def is_guessable(entry: Entry) -> bool:
        if entry.word_class == "verb":
            return bool(domain.verbs.actions(domain.verbs.fallback(entry.meaning)))
        return entry.word_class in _GUESSABLE

    uses = domain.lexicon.uses
    return Guesser(domain.language.code, (p[0] for p, e in uses if len(p) == 1 and is_guessable(e)))


@lru_cache(8)
def _name_guesser(domain: Domain, words: frozenset[str]) -> Guesser:
    """Finds a name or a number that was misheard. One that means much the same is another one."""
    numbers = domain.lexicon.numerals.number_words
    return Guesser(domain.language.code, (*words, *numbers), by_meaning=False)
