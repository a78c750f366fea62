"""Spoken cases: a few turns on a board, and the commands that should be carried out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pento_nlu.corpus import Row
from pento_nlu.dialogue.events import Ask, Execute
from pento_nlu.errors import InputError, located, suggestion
from pento_nlu.evaluation.judging import is_harmful, is_right
from pento_nlu.evaluation.sections import Cell, Table
from pento_nlu.files import Json, read_json, read_json_lines
from pento_nlu.frame import Command
from pento_nlu.model import Model
from pento_nlu.parsers.comparison.contenders import Contender
from pento_nlu.parsers.comparison.intrinsic import Shares, pooled
from pento_nlu.pentomino.board import simulated_robot
from pento_nlu.scene import Scene
from pento_nlu.scene.values import read_number
from pento_nlu.scripts import Line, read_line, replay
from pento_nlu.session import Session

_STEP, _PAUSE = 0.3, 3.0  # seconds between hypotheses, and after a whole utterance
_MEASURES = ("right actions", "harmful", "asked")
_NOTE = (
    "Through the whole stack and the simulated board. 'Right actions': exactly the expected "
    "commands were carried out, which may be none. 'Harmful': another one was. Cases have no "
    "gold trees or forms."
)


@dataclass(frozen=True, slots=True)
class Case:
    """What is seen and said, and the commands that it should lead to."""

    script: list[Line]
    expected: Sequence[Command]


def read_cases(path: Path, language: str) -> list[Case]:
    """Reads the cases in this language. Their boards are in `boards.json`, beside the file."""
    entries, boards = list(read_json_lines(path)), read_json(path.with_name("boards.json"))
    cases = []
    for number, data in entries:
        with located(path, number):
            if data.get("lang", language) == language:
                script = list(_script(data, boards))
                cases.append(Case(script, _expected(data.get("expect"), script[0].scene)))
    if not cases:
        raise InputError(f"{path}: no case is in the model's language, {language!r}")
    return cases


def cases_table(
    title: str, cases: Sequence[Case], contenders: Sequence[Contender], model: Model
) -> Table:
    rows: list[list[Cell]] = []
    for contender in contenders:
        session = Session(replace(model, parser=contender.parser), simulated_robot)
        figures = pooled([_outcome(session, case) for case in cases])
        rows.append([contender.name, contender.trained_on, *figures.values()])
    columns = ["parser", "trained on", *_MEASURES]
    return Table(f"{title} ({len(cases):,} cases)", columns, rows, _NOTE, labels=2)


def _outcome(session: Session, case: Case) -> Shares:
    happenings = [happening for _, happening in replay(session, case.script)]
    done = [happening.frame for happening in happenings if isinstance(happening, Execute)]
    asked = any(isinstance(happening, Ask) for happening in happenings)
    marks = is_right(done, case.expected), is_harmful(done, case.expected), asked
    return {name: (int(mark), 1) for name, mark in zip(_MEASURES, marks, strict=True)}


def _script(data: Json, boards: Json) -> Iterator[Line]:
    board, turns = str(data.get("board")), data.get("turns")
    if board not in boards:
        raise InputError(f"boards.json has no board {board!r:.40}{suggestion(board, boards)}")
    if not (isinstance(turns, list) and all(isinstance(turn, str | dict) for turn in turns)):
        raise InputError("'turns' must be a list of utterances, or of script lines without 't'")
    now = 0.0
    yield read_line({"t": now, "scene": boards[board]})
    for turn in turns:
        line = {"text": turn, "final": True} if isinstance(turn, str) else dict(turn)
        now += abs(read_number(line.pop("wait", _STEP), "wait"))
        yield read_line(line | {"t": now})
        now += _PAUSE * isinstance(turn, str)
    yield Line(now + _PAUSE)


def _expected(expect: object, scene: Scene | None) -> Sequence[Command]:
    commands = expect.get("execute") if isinstance(expect, dict) else None
    if not (isinstance(commands, list) and all(isinstance(c, dict) for c in commands)):
        raise InputError("'expect' must have a list of commands under 'execute', if an empty one")
    with located("expect"):
        return Row("", "", (), scene or Scene()).labelled(commands).meant or ()
