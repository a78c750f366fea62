"""Speaks rows to a `Session` and the simulated robot, to see what the robot would do."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from pento_nlu.corpus import ENDPOINT_SECONDS, WORD_SECONDS, Row
from pento_nlu.dialogue.events import Ask, Cancel, Execute, Ignore, Prepare, Reply, Say, Stop
from pento_nlu.evaluation.conduct import Conduct, Deed, Reaction
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.frame import ACTION, Frame
from pento_nlu.model import Model
from pento_nlu.pentomino.board import simulated_robot
from pento_nlu.session import Happening, Session, Understood
from pento_nlu.words.edits import Word

_ANSWER = 3.0  # seconds from a question to its answer


class Rehearsal:
    """Speaks utterances to one model's session in simulated time, and notes what it does."""

    def __init__(self, model: Model) -> None:
        self._session = Session(model, simulated_robot)
        self._yes = model.domain.language.replies["yes"]
        self._composite = {n for n, each in model.domain.actions.items() if not each.is_primitive}
        self._now = 0.0

    def run(self, rows: Iterable[Row]) -> Iterator[Prediction]:
        """Hears each row afresh, and answers a question about it with "yes"."""
        latest: dict[tuple[Word, ...], Prediction] = {}
        for row in rows:
            # People give the same orders over and over, and the robot always does the same.
            known = latest.get(row.words)
            if known is None or _situation(known.row) != _situation(row):
                self._start_afresh(row)
                known = self._confirmed(self._heard(row, _ahead(row.words)))
                latest[row.words] = known
            yield replace(known, row=row)

    def run_again(self, recorded: Iterable[Prediction]) -> Iterator[Prediction]:
        """Hears a bag's utterances afresh, but keeps the words and places that they teach.

        Where the recorded robot asked a question too, the speaker's own answer follows it.
        """
        taught = self._session.taught
        asking: Prediction | None = None
        for each in recorded:
            if asking:
                self._now += _ANSWER
            else:
                self._start_afresh(each.row)
                self._session.interpreter.taught = taught
            # Words that were withdrawn would not have reached this model either.
            heard = each if each.withdrawn else self._heard(each.row, each.ahead)
            if asking:
                yield asking.answered(heard.commands)
            heard, asking = replace(heard, began=each.began), None
            if each.asked and heard.asked:
                asking = heard
            else:
                yield self._confirmed(heard)
        if asking:
            yield asking

    def _start_afresh(self, row: Row) -> None:
        self._session.reset(row.previous)
        self._now = 0.0

    def _heard(self, row: Row, ahead: Sequence[float]) -> Prediction:
        session, frames, deeds = self._session, list[Frame](), list[Deed]()
        session.see(self._now, row.scene)
        texts = accumulate((word.text for word in row.words), "{} {}".format)
        for count, (text, lead) in enumerate(zip([*texts, row.text], [*ahead, 0.0], strict=True)):
            self._now += WORD_SECONDS  # an even pace, so that no speaker's pause times out
            happenings = session.hear(self._now, text, final=count == len(row.words))
            understood = [each.frame for each in happenings if isinstance(each, Understood)]
            frames.append(understood[-1] if understood else frames[-1] if frames else {})
            deeds += _deeds(-lead, happenings)
        *steps, final = frames
        if not row.words:
            deeds.append(Deed(0.0, Reaction.IGNORED, "no word was heard"))
        conduct = Conduct(deeds, in_steps=row.gold.get(ACTION) in self._composite)
        return Prediction(row, tuple(steps), final or self._blank(row), conduct, ahead)

    def _confirmed(self, prediction: Prediction) -> Prediction:
        """Answers the robot's question, if it has asked one, with "yes"."""
        if not (prediction.asked and prediction.row.meant):
            return prediction
        happenings = self._session.hear(self._now + _ANSWER, self._yes, final=True)
        return prediction.answered([each.frame for each in happenings if isinstance(each, Execute)])

    def _blank(self, row: Row) -> Frame:
        """Returns the frame that the context alone gives, for a row without a word."""
        interpreter = self._session.interpreter
        interpreter.previous = row.previous
        return interpreter.hear("", final=True)


def _situation(row: Row) -> tuple[object, ...]:
    return row.previous, row.meant, row.scene


def _ahead(words: Sequence[Word]) -> list[float]:
    """Returns the seconds from each word to the commit, by their own times if all have one."""
    ends = [word.end for word in words if word.end is not None]
    if len(ends) < len(words) or ends != sorted(ends):
        ends = [count * WORD_SECONDS for count in range(len(words))]
    return [ends[-1] - end + ENDPOINT_SECONDS for end in ends]


def _deeds(at: float, happenings: Iterable[Happening]) -> Iterator[Deed]:
    for happening in happenings:
        match happening:
            case Prepare(frame):
                known = {slot: value for slot, value in frame.items() if value is not None}
                yield Deed(at, Reaction.PREPARED, command=known)
            case Cancel():
                yield Deed(at, Reaction.CANCELLED)
            case Execute(frame):
                yield Deed(at, Reaction.EXECUTED, command=frame)
            case Stop():
                yield Deed(at, Reaction.STOPPED)
            case Ask(text):
                yield Deed(at, Reaction.ASKED, text)
            case Say(text, kind=kind) if kind is not Reply.ACCEPTED:
                yield Deed(
                    at, Reaction.REFUSED if kind is Reply.REFUSAL else Reaction.REPLIED, text
                )
            case Ignore(reason):
                yield Deed(at, Reaction.IGNORED, reason)
