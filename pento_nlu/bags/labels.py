"""What a bag's utterances meant: from its gold topic, a side file, or what the user let stand."""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pento_nlu.bags import BagOptions
from pento_nlu.bags.edits import bare_words
from pento_nlu.bags.recording import Recording, Utterance
from pento_nlu.bags.utterances import read_recording
from pento_nlu.corpus import Row, read_command
from pento_nlu.errors import InputError, located
from pento_nlu.files import Json, read_json_lines
from pento_nlu.forms import CANCEL, HALTS, Clause
from pento_nlu.frame import Command
from pento_nlu.messages.events import EventKind
from pento_nlu.scene.objects import read_name
from pento_nlu.semantics.analysis import analysis_from_json

_SECOND_THOUGHTS = 10.0  # seconds after a command in which an objection is about it
_OBJECTIONS = frozenset({"no", "back", "reverse"})


def read_labelled(path: Path, options: BagOptions) -> Recording:
    """The recording, with the side file's gold in place of the topic's wherever it has some."""
    lines = list(read_json_lines(options.gold)) if options.gold else []  # before the long read
    recording = read_recording(path, options)
    return _relabelled(recording, options.gold, lines) if options.gold else recording


def _relabelled(recording: Recording, path: Path, lines: Sequence[tuple[int, Json]]) -> Recording:
    matcher, utterances = _Matcher(recording.utterances), list(recording.utterances)
    unmatched = []
    for line, data in lines:
        with located(path, line):
            gold, found = _gold(data), matcher.take(data)
        if found is None:
            unmatched.append(line)
        elif gold is not None:
            labelled = replace(found, row=replace(found.row, gold=gold), labelled=True)
            utterances[found.number - 1] = labelled
    if len(unmatched) == len(lines) or not any(each.labelled for each in utterances):
        raise InputError(
            f"{path}: no line gives 'gold' for an utterance of {recording.path}; "
            "`pento-nlu import BAG --all` lists them"
        )
    notes = recording.notes
    if unmatched:
        notes += (f"{path}:{unmatched[0]}: not in the bag ({len(unmatched)} such lines in all)",)
    return replace(recording, utterances=utterances, notes=notes)


def _gold(data: Json) -> Command | None:
    """None for a line that is not labelled yet. `{}` says that nothing was to be done."""
    return None if data.get("gold") is None else read_command(data["gold"], "gold")


class _Matcher:
    """Finds the utterance that a line of a side file is about. None is found twice."""

    def __init__(self, utterances: Sequence[Utterance]) -> None:
        self._by_number = {str(each.number): each for each in utterances}
        self._by_id = {each.row.id: each for each in utterances}
        self._by_text: dict[str, deque[Utterance]] = defaultdict(deque)
        for each in utterances:
            if not each.withdrawn:
                self._by_text[bare_words(each.row.text)].append(each)
        self._taken: set[int] = set()

    def take(self, data: Json) -> Utterance | None:
        if data.keys().isdisjoint(("utterance", "id", "text", "words")):
            raise InputError("name the utterance by 'id', 'text' or its number, 'utterance'")
        if "utterance" in data:
            found = self._by_number.get(read_name(data["utterance"], "utterance"))
        else:
            named = self._by_id.get(read_name(data["id"], "id")) if "id" in data else None
            found = named or self._next_with_words(data)
        if found and found.number in self._taken:
            raise InputError(f"utterance {found.number} has a line already; remove one")
        self._taken.add(found.number if found else 0)
        return found

    def _next_with_words(self, data: Json) -> Utterance | None:
        words = data.get("words") or data.get("text") or ""
        if isinstance(words, list):
            words = " ".join(str(w.get("text", "") if isinstance(w, dict) else w) for w in words)
        waiting = self._by_text[bare_words(str(words))]
        while waiting and waiting[0].number in self._taken:
            waiting.popleft()
        return waiting[0] if waiting else None


def confirmed_rows(recording: Recording) -> Iterator[Row]:
    """The utterances with gold, and the commands that succeeded and drew no objection."""
    spoken = [each for each in recording.utterances if each.row.words and not each.withdrawn]
    for index, utterance in enumerate(spoken):
        after = spoken[index + 1] if index + 1 < len(spoken) else None
        if utterance.labelled:
            row = replace(utterance.row, meta={"source": "gold"})
        elif (command := _carried_out(utterance)) and not (after and _objects(after, utterance)):
            row = replace(_with_question(spoken, index), gold=command, meta={"source": "confirmed"})
        else:
            continue
        if row.gold and row.scene.objects:
            yield row


def _carried_out(utterance: Utterance) -> Command | None:
    """A row holds one frame, so sequences and plans are left out."""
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
        or ("negated" in clause.marks and not clause.verb)
    )


def _with_question(spoken: Sequence[Utterance], index: int) -> Row:
    """An answer such as "the red one" goes with the request that it completes."""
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
