"""Corpora: JSON Lines, one utterance a line, with its scene and what was meant."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pento_nlu.errors import InputError, located, suggestion
from pento_nlu.files import Json, read_json_lines, replacing
from pento_nlu.frame import Command, Described, as_text
from pento_nlu.limits import MAX_WORDS
from pento_nlu.scene import Scene
from pento_nlu.scene.values import read_name, read_number
from pento_nlu.words.edits import Word
from pento_nlu.words.tokens import tokenise

WORD_SECONDS = 0.3
"""How long a word takes if the corpus has no times for it."""

ENDPOINT_SECONDS = 0.4
"""How long after a row's last word it is committed."""


@dataclass(frozen=True, slots=True)
class Row:
    """One utterance, and what was meant by it.

    `gold` labels its frame, with values as text. If the labels were a list of commands, that list
    is `commands`, and `gold` is empty unless the list holds exactly one. A slot that is left out
    is absent from the utterance, but in a list it is merely not judged.

    `asr` is None if no recogniser was run, and empty if it heard nothing. `previous` is the last
    command carried out, as far as it is known.
    """

    id: str
    lang: str
    words: tuple[Word, ...]
    scene: Scene
    gold: Mapping[str, str] = field(default_factory=dict)
    asr: tuple[Word, ...] | None = None
    previous: Command | None = None
    speaker: str | None = None
    dialogue: str | None = None
    meta: Json = field(default_factory=dict)
    commands: tuple[Json, ...] | None = None

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def meant(self) -> Sequence[Mapping[str, Any]] | None:
        """The commands that are to be carried out, or None if the row has no labels."""
        return (self.gold,) if self.commands is None and self.gold else self.commands

    def labelled(self, gold: object) -> "Row":
        """Returns the row with other labels, given as JSON: a command, or a list of them."""
        if not isinstance(gold, dict | list):
            raise InputError(f"'gold' must be a command, {{...}}, or a list, not {gold!r:.40}")
        listed = gold if isinstance(gold, list) else [gold]
        commands = tuple(_command(each, "gold", self.scene) for each in listed)
        if not all(commands):
            raise InputError(
                '\'gold\' is empty; give each slot\'s value, as in {"action": "take"}, '
                'or write "gold": [] if nothing is to be done'
            )
        frame = commands[0] if len(commands) == 1 else {}
        texts = {slot: as_text(value) for slot, value in frame.items()}
        is_frame = isinstance(gold, dict) and all(isinstance(v, str | int) for v in frame.values())
        return replace(self, gold=texts, commands=None if is_frame else commands)

    @classmethod
    def from_dict(cls, data: Json, *, labelled: bool = True) -> "Row":
        """Checks and reads the JSON form. Unless `labelled`, `gold` and `meta` are never read."""
        name = read_name(_required(data, "id"), "id")
        scene = Scene.from_dict(_json_object(_required(data, "scene"), "scene"))
        row = cls(
            id=name,
            lang=_language(_required(data, "lang") if labelled else data.get("lang") or ""),
            words=_transcript(data),
            scene=scene,
            asr=None if data.get("asr") is None else read_words(data["asr"], "asr"),
            previous=_command(data.get("previous") or {}, "previous", scene) or None,
            speaker=_group(data, "speaker"),
            dialogue=_group(data, "dialogue"),
            meta=_json_object(data.get("meta") or {}, "meta") if labelled else {},
        )
        return row.labelled(_required(data, "gold")) if labelled else row

    def to_dict(self) -> Json:
        data = {
            "id": self.id,
            "lang": self.lang,
            "speaker": self.speaker,
            "dialogue": self.dialogue,
            "words": _plain(self.words),
            "asr": None if self.asr is None else _plain(self.asr),
            "scene": self.scene.to_dict(),
            "previous": dict(self.previous or {}) or None,
            "gold": (dict(self.gold) or None) if self.commands is None else list(self.commands),
            "meta": self.meta or None,
        }
        return {key: value for key, value in data.items() if value is not None}


def words_of(text: str) -> tuple[Word, ...]:
    """Returns the words of a plain text, without times."""
    return tuple(map(Word, text.split()))


def read_corpus(path: Path, *, labelled: bool = True, needs: Iterable[str] = ()) -> list[Row]:
    """Reads every row. `needs` names optional keys, such as `asr`, that each must have."""
    rows = []
    lines: dict[str, int] = {}
    for line, data in read_json_lines(path):
        with located(path, line):
            row = Row.from_dict(data, labelled=labelled)
            for key in needs:
                if getattr(row, key) is None:
                    raise InputError(f"the row has no {key!r}, which this run needs in every row")
            if lines.setdefault(row.id, line) != line:
                raise InputError(f"line {lines[row.id]} has the id {row.id!r} too; rename one")
        rows.append(row)
    if not rows:
        raise InputError(f"{path}: the corpus is empty; it needs one JSON object a line")
    return rows


def rows_by_id(path: Path, ids: Sequence[str]) -> list[Row]:
    """Reads the rows with these ids from a corpus, without their labels."""
    rows = {row.id: row for row in read_corpus(path, labelled=False)}
    if (unknown := next((name for name in ids if name not in rows), None)) is not None:
        raise InputError(f"{path}: no row has the id {unknown!r}{suggestion(unknown, rows)}")
    return [rows[name] for name in ids]


def write_corpus(path: Path, rows: Iterable[Row]) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(row.to_dict(), ensure_ascii=False) + "\n" for row in rows)


def _command(data: object, what: str, scene: Scene) -> Json:
    """Reads a JSON object of slots with names, numbers or descriptions. Null leaves one out."""

    def read(slot: str, given: object) -> object:
        where = f"{what}'s {slot}"
        value = _description(given, where) if isinstance(given, dict) else _scalar(given, where)
        # A number that is an object's id is a name, or object 100 would be nearly 101.
        return str(value) if str(value) in scene.index else value

    slots = _json_object(data, what).items()
    return {slot.strip(): read(slot, value) for slot, value in slots if value is not None}


def _description(data: Json, what: str) -> Described:
    def read(key: str, value: object) -> object:
        if isinstance(value, list | tuple):
            return tuple(_scalar(item, f"{what}'s {key}") for item in value)
        return value if value is True else _scalar(value, f"{what}'s {key}")

    said = Described({key: read(key, value) for key, value in data.items() if value is not None})
    if not said:
        raise InputError(f'{what} describes nothing; name a property, as in {{"type": "mug"}}')
    return said


def _scalar(value: object, what: str) -> str | float:
    """Reads a name or a number. 7.0 is 7, as it may be an id that a spreadsheet rewrote."""
    if isinstance(value, str) and value.strip():
        return value.strip()
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise InputError(f"{what} must be a name or a number, not {value!r:.40}")
    number = read_number(value, what)
    return int(number) if number == int(number) else number


def _required(data: Json, key: str) -> object:
    if data.get(key) is None:
        misspelt = get_close_matches(key, data.keys() - {key}, n=1, cutoff=0.7)
        hint = f"; is {misspelt[0]!r} meant to be it?" if misspelt else ""
        hint = hint or '; write "scene": {} if nothing is in view' * (key == "scene")
        raise InputError(f"the row has no {key!r}{hint}")
    return data[key]


def _json_object(value: object, what: str) -> Json:
    if not isinstance(value, dict):
        raise InputError(f"{what!r} must be a JSON object, {{...}}, not {value!r:.40}")
    return value


def _language(value: object) -> str:
    """Reads a language code. `de`, `DE`, `de-DE` and `de_AT` are one language."""
    if not isinstance(value, str):
        raise InputError(f"'lang' must be a language code such as \"en\", not {value!r:.40}")
    return value.strip().lower().replace("_", "-").partition("-")[0]


def _group(data: Json, key: str) -> str | None:
    return None if data.get(key) in (None, "") else read_name(data[key], key)


def _transcript(data: Json) -> tuple[Word, ...]:
    for key in ("words", "text"):
        if data.get(key) is not None:
            return read_words(data[key], key)
    raise InputError("the row has neither 'words' nor 'text'")


def read_words(value: object, what: str) -> tuple[Word, ...]:
    """Reads a text, or a list of words with or without times."""
    if not isinstance(value, str | list):
        raise InputError(f"{what!r} must be a text or a list of words, not {value!r:.40}")
    items = value.split() if isinstance(value, str) else value
    if len(items) > MAX_WORDS:
        raise InputError(f"the utterance has {len(items)} words; the limit is {MAX_WORDS}")
    words = tuple(map(_word, items))
    tokenise(" ".join(word.text for word in words))  # refuses here what would be refused later
    return words


def _word(value: object) -> Word:
    data = value if isinstance(value, Mapping) else {"text": value}
    text = data.get("text")
    start, end = (
        None if data.get(key) is None else read_number(data[key], f"a word's {key}")
        for key in ("start", "end")
    )
    return Word(text if isinstance(text, str) else read_name(text, "a word's text"), start, end)


def _plain(words: Iterable[Word]) -> list[Json]:
    fields = ({"text": word.text, "start": word.start, "end": word.end} for word in words)
    return [{key: value for key, value in word.items() if value is not None} for word in fields]
