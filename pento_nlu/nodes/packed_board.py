"""A serialised `BoardState` becomes a scene without a message being made for each object.

rclpy takes several times as long over those messages as all the rest does. This module knows the
CDR layout of `SceneObject` and `Property`, and leaves the other fields to rclpy. In that layout a
string is its length, its bytes and a zero; a sequence is its length and its items; and each number
lies at a multiple of its size.
"""

import struct
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rclpy.serialization import deserialize_message, serialize_message

from pento_nlu.errors import InputError
from pento_nlu.frame import NONE
from pento_nlu.limits import MAX_OBJECTS
from pento_nlu.messages.geometry import Placement
from pento_nlu.messages.reading import property_from_msg, scene_from_msg
from pento_nlu.msg import BoardState
from pento_nlu.scene import PropertyValue, Scene, SceneObject
from pento_nlu.scene.values import read_name, read_number, read_property

_LITTLE_ENDIAN = b"\x00\x01\x00\x00"  # what plain CDR begins with, and does not count in offsets
_POSITION = struct.Struct("<3d32x?")  # and whether it is unknown
_NUMBER = struct.Struct("<d")
_LENGTH = struct.Struct("<I")
_POSE_WORDS = 15  # of four bytes: seven numbers, and `pose_unknown` with its padding


class _Property(NamedTuple):
    name: str
    values: list[str]
    probabilities: Sequence[float]
    number: float


class _Span(NamedTuple):
    """An object's place, in words of four bytes: its id, its pose, and its end."""

    start: int
    pose: int
    end: int


class PackedBoard:
    """Gives the same `scene` as `scene_from_msg`, and refuses the same boards."""

    def __init__(self, data: bytes) -> None:
        if data[:2] != _LITTLE_ENDIAN[:2]:
            data = serialize_message(deserialize_message(data, BoardState))
        self._data = data[4:] + bytes(-len(data) % 4)
        self._words = memoryview(self._data).cast("I")
        self._known: dict[tuple[bytes, ...], dict[str, PropertyValue]] = {}
        self._texts: dict[bytes, list[str]] = {}  # a property's name and values
        self._objects_at = self._after_string(2)
        try:
            self._read()
        except (InputError, IndexError, struct.error):
            scene_from_msg(deserialize_message(data, BoardState))  # says where the fault lies
            raise

    def excerpt(self, ids: Collection[object]) -> Any:
        """The message, with only those objects that have one of the `ids`."""
        spans = [span for name, span in self._spans.items() if name in ids] if ids else []
        data = bytearray(self._data[: 4 * self._objects_at] + _LENGTH.pack(len(spans)))
        strings_end = self._after_string(self._after_string(self._end))  # selected, highlighted
        rest = _Span(self._end, strings_end + strings_end % 2, len(self._words))
        for start, pose, end in (*spans, rest):
            text_end = strings_end if start == self._end else self._after_string(start)
            data += self._data[4 * start : 4 * text_end]
            data += bytes(len(data) % 8) + self._data[4 * pose : 4 * end]
        return deserialize_message(_LITTLE_ENDIAN + bytes(data), BoardState)

    def _read(self) -> None:
        if self._words[self._objects_at] > MAX_OBJECTS:
            raise InputError("the board has too many objects")
        self._end = self._objects_at + 1
        found = list(self._walk())
        self._spans = {name: span for name, span, _ in found}
        self.message = self.excerpt(())
        """The `BoardState` without its objects."""
        to_scene, objects = Placement.of(self.message).to_scene, []
        for name, span, properties in found:
            *position, is_unknown = _POSITION.unpack_from(self._data, 4 * span.pose)
            if is_unknown:
                objects.append(SceneObject(name, properties=properties))
                continue
            x, y, z = to_scene(*position)
            read_number(abs(x) + abs(y) + abs(z), "a position")
            objects.append(SceneObject(name, x, y, z or None, properties))
        selected, self.message.selected = self.message.selected, ""
        is_selected = selected not in ("", NONE)
        self.scene: Scene = replace(
            scene_from_msg(self.message),
            objects=tuple(objects),
            selected=read_name(selected, "selected") if is_selected else None,
        )
        self.message.selected = selected

    def _walk(self) -> Iterator[tuple[str, _Span, dict[str, PropertyValue]]]:
        """Yields each object. Most properties recur, so each is only measured and looked up.

        Its key leaves out the padding, which holds whatever was in the sender's memory.
        """
        data, words, known = self._data, self._words, self._known
        for _ in range(words[self._objects_at]):
            properties: dict[str, PropertyValue] = {}
            start = self._end
            pose = self._after_string(start)
            pose += pose % 2
            at = pose + _POSE_WORDS + 1
            for _ in range(words[at - 1]):
                first = at
                texts = data[4 * at : 4 * at + 4 + words[at]]
                at += (words[at] + 7) // 4 + 1
                for _ in range(words[at - 1]):
                    texts += data[4 * at : 4 * at + 4 + words[at]]
                    at += (words[at] + 7) // 4
                end = at + words[at] + 1
                probabilities = data[4 * at + 4 : 4 * end]
                at = end + end % 2 + 2
                key = texts, probabilities, data[4 * at - 8 : 4 * at]
                if (found := known.get(key)) is None:
                    found = known[key] = self._property(first, *key)
                properties |= found
            self._end = at
            yield read_name(self._string(start), "an id"), _Span(start, pose, at), properties

    def _property(
        self, at: int, packed_texts: bytes, probabilities: bytes, number: bytes
    ) -> dict[str, PropertyValue]:
        """Reads the property `at` that word. Its name and values are remembered."""
        if (texts := self._texts.get(packed_texts)) is None:
            texts = self._texts[packed_texts] = [self._string(at)]
            at = self._after_string(at) + 1
            for _ in range(self._words[at - 1]):
                texts.append(self._string(at))
                at = self._after_string(at)
        name, *values = texts
        given = _Property(
            name, values, memoryview(probabilities).cast("f"), *_NUMBER.unpack(number)
        )
        return read_property(name, property_from_msg("", given))

    def _string(self, at: int) -> str:
        return self._data[4 * at + 4 : 4 * at + 3 + self._words[at]].decode(errors="replace")

    def _after_string(self, at: int) -> int:
        return at + (self._words[at] + 7) // 4
