"""YAML as language and domain files use it: every scalar is text that remembers its line."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import jsonschema
import yaml

from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import DATA, Json, read_json
from pento_nlu.limits import MAX_NESTING

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MAX_VALUES = 1_000_000  # with aliases written out
_TYPE_NAMES = {"object": "a mapping", "array": "a list", "string": "text", "integer": "a number"}


class Text(str):
    """A scalar. It is never a boolean or a number, so `no`, `on` and `Y` stay words."""

    place: str


def place_of(text: str) -> str:
    """Returns `file:line` for text that was read from a file."""
    return getattr(text, "place", repr(text))


def fault(text: str, message: str) -> InputError:
    return InputError(f"{place_of(text)}: {message}")


def read_document(text: str, source: str, schema: str, may_be_empty: bool = False) -> Json:
    """Parses YAML, and checks it against `data/schemas/<schema>.schema.json`."""
    try:
        document = _Builder(text, source).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "\t" in "".join(text.split("\n")[line - 1 : line]):
            raise InputError(f"{source}:{line}: not YAML: indent with spaces, not tabs") from None
        opened = f" ({error.context}, line {m.line + 1})" if (m := error.context_mark) else ""
        hint = "; it holds no-break spaces, so make them plain" * ("\xa0" in text)
        raise InputError(f"{source}:{line}: not YAML: {error.problem}{opened}{hint}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{source}: not YAML: {str(error).splitlines()[0]}") from None
    if document is None and may_be_empty:
        return {}
    if not isinstance(document, dict):
        raise InputError(f"{source}:1: expected a mapping of keys, such as 'language: en'")
    for problem in _validator(schema).iter_errors(document):
        raise _explained(problem, document, source)
    return document


def merged(inherited: Any, own: Any, path: tuple[str, ...] = ()) -> Any:
    """Does what `extends` means: mappings merge, lists grow, and anything else is replaced."""
    match path:
        case ["actions", _, "ros"] | ["places", _, "pose"] | ["grids", _, "origin"]:
            return own  # each is one whole, and a part of one would not fit another
        case (
            ["words" | "colors" | "values" | "synonyms" | "nouns", *_]
            | ["properties", _, _]
            | ["places" | "grids" | "actions", _, "words" | "like" | "optional"]
            | ["actions", _, "amounts", _]
            | ["actions", _, "slots", _, _]
        ) if isinstance(inherited, str | list) and isinstance(own, str | list):
            inherited, own = (
                [side] if isinstance(side, str) else side for side in (inherited, own)
            )
    if isinstance(inherited, dict) and isinstance(own, dict):
        return inherited | {key: merged(inherited.get(key), own[key], (*path, key)) for key in own}
    if isinstance(inherited, list) and isinstance(own, list):
        return inherited + own
    if isinstance(inherited, list) and isinstance(own, dict):
        return dict.fromkeys(inherited) | own
    if isinstance(inherited, dict) and isinstance(own, list):
        return merged(inherited, dict.fromkeys(own), path)
    return inherited if own is None else own


def with_words(values: Any) -> Json:
    """Maps each value to its words, or to None if the values are listed alone."""
    return values if isinstance(values, dict) else dict.fromkeys(values or ())


class _Builder:
    """Builds a document from the parser's events, within limits on its depth and size."""

    def __init__(self, text: str, source: str) -> None:
        self._events: Iterator[Any] = yaml.parse(text, _PARSER)
        self._source = source
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Any:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        documents = [self._value(event, 0) for event in starts]
        if len(documents := [document for document in documents if document is not None]) > 1:
            raise InputError(f"{self._source}: holds several YAML documents; remove the '---'")
        return documents[0] if documents else None

    def _value(self, event: Any, depth: int) -> Any:
        place = f"{self._source}:{event.start_mark.line + 1}"
        before = self._count
        self._count += 1
        if depth > MAX_NESTING or before > _MAX_VALUES:
            raise InputError(f"{place}: over {MAX_NESTING} levels deep or {_MAX_VALUES} values")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(f"{place}: there is no anchor &{event.anchor}")
            value, size = self._anchors[str(event.anchor)]
            self._count += size
            return value
        if isinstance(event, yaml.ScalarEvent):
            value = None
            if event.value not in ("", "~") or event.style:
                value = Text(event.value.strip())
                value.place = place
        else:
            items = list(self._items(depth + 1))
            value = items if isinstance(event, yaml.SequenceStartEvent) else _mapping(items, place)
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _items(self, depth: int) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._value(event, depth)


def _mapping(items: list[Any], place: str) -> Json:
    mapping: Json = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key, Text):
            raise InputError(f"{place}: a key must be text; put quotes around one with brackets")
        if not key:
            raise fault(key, "a key cannot be empty")
        if key in mapping:
            raise fault(key, f"{key!r} is given twice; join the two")
        mapping[key] = value
    return mapping


@cache
def _validator(schema: str) -> jsonschema.Draft7Validator:
    return jsonschema.Draft7Validator(read_json(DATA / "schemas" / f"{schema}.schema.json"))


def _explained(problem: Any, document: Json, source: str) -> InputError:
    place, value = f"{source}:1", document
    for step in problem.absolute_path:
        if isinstance(value, dict):
            place = place_of(next(key for key in value if key == step))
        value = value[step]
    place = getattr(value, "place", place)
    subject = ".".join(step for step in problem.absolute_path if isinstance(step, str))
    if problem.validator == "additionalProperties":
        known = problem.schema["properties"]
        key = next(key for key in value if key not in known)
        return fault(key, f"unknown key {key!r}{suggestion(key, known)}")
    if problem.validator == "type":
        types = problem.validator_value
        names = [_TYPE_NAMES[name] for name in _TYPE_NAMES if name in types]
        hint = "; 'null' is a word here, so leave it out" * (problem.instance == "null")
        return InputError(f"{place}: {subject} must be {' or '.join(names)}{hint}")
    if problem.validator == "pattern":
        return InputError(f"{place}: {value!r} must be {problem.schema['title']}")
    return InputError(f"{place}: {subject or 'the file'}: {problem.message}")
