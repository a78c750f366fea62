"""What a bag's utterances meant: from its gold topic, a gold file, or what the user let stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pento_nlu.bags import BagOptions
from pento_nlu.bags.recording import Recording, Utterance
from pento_nlu.bags.utterances import read_recording
from pento_nlu.corpus import Row
from pento_nlu.errors import InputError, located
from pento_nlu.forms import CANCEL, HALTS, Clause, Mark
from pento_nlu.frame import Command
from pento_nlu.gold import GoldFile
from pento_nlu.messages.events import EventKind
from pento_nlu.semantics.analysis import analysis_from_json

_SECOND_THOUGHTS = 10.0  # seconds after a command in which an objection is about it
_OBJECTIONS = frozenset({Mark.NO, Mark.BACK, Mark.REVERSE})


def read_labelled(path: Path, options: BagOptions) -> Recording:
    """Reads a recording. The gold file's labels replace those of the gold topic."""
    gold = GoldFile(options.gold) if options.gold else None
    recording = read_recording(path, options)
    if gold is None:
        return recording
    utterances = recording.utterances
    withdrawn = {each.row.id for each in utterances if each.withdrawn}
    rows, notes = gold.label([each.row for each in utterances], path, withdrawn)
    labelled = [replace(each, row=row) for each, row in zip(utterances, rows, strict=True)]
    return replace(recording, utterances=labelled, notes=(*recording.notes, *notes))


def corpus_of(recording: Recording, lang: str, everything: bool = False) -> list[Row]:
    """Returns a bag's confirmed commands as rows, and with `everything` its other utterances."""
    with located(recording.path):
        rows = {row.id: row for row in confirmed_rows(recording)}
    if everything:
        spoken = (each.row for each in recording.utterances if not each.withdrawn)
        rows = {row.id: rows.get(row.id, row) for row in spoken}
    if not rows:
        raise InputError(
            f"{recording.path}: it holds no confirmed command and no gold; "
            "list its utterances with --all, label them, and pass that file as --gold"
        )
    return [replace(row, lang=lang) for row in rows.values()]


def confirmed_rows(recording: Recording) -> Iterator[Row]:
    """Yields the utterances with gold, and the commands that succeeded and drew no objection."""
    spoken = [each for each in recording.utterances if each.row.words and not each.withdrawn]
    for index, utterance in enumerate(spoken):
        after = spoken[index + 1] if index + 1 < len(spoken) else None
        if utterance.labelled:
            yield replace(utterance.row, meta={"source": "gold"})
        elif (command := _carried_out(utterance)) and not _is_objection(after, utterance):
            exchange = _exchange(spoken, index)
            if any(map(_is_sequence, exchange)):  # the command is only a part of what was said
                continue
            words = tuple(word for each in exchange for word in each.row.words)
            # Only in a list does gold keep a whole number from becoming text.
            has_number = any(isinstance(value, int) for value in command.values())
            gold = [dict(command)] if has_number else dict(command)
            yield replace(utterance.row, words=words, meta={"source": "confirmed"}).labelled(gold)


def _carried_out(utterance: Utterance) -> Command | None:
    """Returns the one command that succeeded. Several may be the steps of a script."""
    done = utterance.events_of(EventKind.SUCCEEDED)
    unfinished = utterance.events_of(EventKind.FAILED, EventKind.ASK)
    # What is carried out after a wholly ignored utterance is the rest of an earlier sequence.
    is_ignored = utterance.events_of(EventKind.IGNORE) and len(_clauses(utterance)) < 2
    return done[0].command if len(done) == 1 and not (unfinished or is_ignored) else None


def _is_objection(reply: Utterance | None, command: Utterance) -> bool:
    done = command.began + command.events_of(EventKind.SUCCEEDED)[0].at
    if reply is None or reply.began > done + _SECOND_THOUGHTS:
        return False
    clause = _first_clause(reply)
    return bool(
        reply.events_of(EventKind.STOP)
        or clause.verb in (CANCEL, *HALTS)
        or clause.marks & _OBJECTIONS
        or (Mark.NEGATED in clause.marks and not clause.verb)
    )


def _exchange(spoken: Sequence[Utterance], index: int) -> Sequence[Utterance]:
    """Returns an utterance, and for an answer such as "the red one" also the request before it."""
    first = index
    while first and spoken[first - 1].events_of(EventKind.ASK):
        if _first_clause(spoken[first]).verb:
            break
        first -= 1
    return spoken[first : index + 1]


def _is_sequence(utterance: Utterance) -> bool:
    return sum(clause.is_request for clause in _clauses(utterance)) > 1


def _first_clause(utterance: Utterance) -> Clause:
    return next(iter(_clauses(utterance)), Clause())


def _clauses(utterance: Utterance) -> Sequence[Clause]:
    if not (utterance.final and utterance.final.readings):
        return ()
    return analysis_from_json(utterance.final.readings).readings[0].clauses
