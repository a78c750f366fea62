"""What a bag's utterances meant: from its gold topic, a side file, or what the user let stand."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pento_nlu.bags import BagOptions
from pento_nlu.bags.recording import Recording, Utterance
from pento_nlu.bags.utterances import read_recording
from pento_nlu.corpus import Row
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


def confirmed_rows(recording: Recording) -> Iterator[Row]:
    """Yields the utterances with gold, and the commands that succeeded and drew no objection."""
    spoken = [each for each in recording.utterances if each.row.words and not each.withdrawn]
    for index, utterance in enumerate(spoken):
        after = spoken[index + 1] if index + 1 < len(spoken) else None
        if utterance.labelled:
            yield replace(utterance.row, meta={"source": "gold"})
        elif (command := _carried_out(utterance)) and not (after and _objects(after, utterance)):
            # Only in a list does gold keep a whole number from becoming text.
            has_number = any(isinstance(value, int) for value in command.values())
            gold = [dict(command)] if has_number else dict(command)
            row = _with_question(spoken, index).labelled(gold)
            yield replace(row, meta={"source": "confirmed"})


def _carried_out(utterance: Utterance) -> Command | None:
    """Returns the one command that succeeded. Several may be the steps of a script."""
    done = utterance.events_of(EventKind.SUCCEEDED)
    failed = utterance.events_of(EventKind.FAILED)
    return done[0].command if len(done) == 1 and not failed else None


def _objects(reply: Utterance, command: Utterance) -> bool:
    done = command.began + command.events_of(EventKind.SUCCEEDED)[0].at
    if reply.began > done + _SECOND_THOUGHTS:
        return False
    clause = _first_clause(reply)
    return bool(
        reply.events_of(EventKind.STOP)
        or clause.verb in (CANCEL, *HALTS)
        or clause.marks & _OBJECTIONS
        or (Mark.NEGATED in clause.marks and not clause.verb)
    )


def _with_question(spoken: Sequence[Utterance], index: int) -> Row:
    """Returns an utterance's row. An answer such as "the red one" is joined to its request."""
    row = spoken[index].row
    while index and spoken[index - 1].events_of(EventKind.ASK):
        if _first_clause(spoken[index]).verb:
            break
        index -= 1
        row = replace(row, words=spoken[index].row.words + row.words)
    return row


def _first_clause(utterance: Utterance) -> Clause:
    if not (utterance.final and utterance.final.readings):
        return Clause()
    return next(iter(analysis_from_json(utterance.final.readings).readings[0].clauses), Clause())
