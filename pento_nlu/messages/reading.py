"""Messages become the library's types. Any object with a message's fields will do."""

import json
from dataclasses import replace
from typing import Any

import numpy as np

from pento_nlu.errors import InputError
from pento_nlu.files import Json
from pento_nlu.frame import ACTION, Belief, Command, Described, Frame, Value
from pento_nlu.limits import MAX_OBJECTS
from pento_nlu.messages.geometry import Placement
from pento_nlu.scene import Scene
from pento_nlu.words.edits import Edit, Kind

_NUMBER, _DESCRIPTION = 1, 3  # of `Argument.kind`


def nanoseconds(stamp: Any) -> int:
    return int(stamp.sec) * 1_000_000_000 + int(stamp.nanosec)


def edit_from_msg(message: Any) -> Edit:
    try:
        kind = Kind(message.kind)
    except ValueError:
        raise InputError(f"{message.kind} is no kind of edit; see WordHypothesis") from None
    return Edit(
        kind,
        message.utterance_id,
        message.sequence,
        message.word_id,
        message.text,
        message.start if message.start >= 0 else None,
        message.end if message.end >= 0 else None,
        _unrounded(message.confidence),
        message.speaker,
    )


def scene_from_msg(board: Any) -> Scene:
    """The scene of a `BoardState`, checked as one from a file is."""
    if len(board.objects) > MAX_OBJECTS:
        raise InputError(f"the board has {len(board.objects)} objects; the limit is {MAX_OBJECTS}")
    placement = Placement.of(board)
    scene = Scene.from_dict(
        {
            "width": _plain(board.width) or None,
            "height": _plain(board.height) or None,
            "selected": board.selected,
            "robot": placement.robot_to_scene(board.robot)._asdict() if board.has_robot else None,
            "objects": [_object(thing, placement) for thing in board.objects],
        }
    )
    anchor = placement.anchor(board.header.frame_id)
    return scene if anchor == scene.anchor else replace(scene, anchor=anchor)


def frame_from_msg(message: Any) -> Frame:
    return {
        slot.name: Belief(
            slot.value or None,
            slot.probability,
            slot.best or None,
            tuple(slot.values),
            np.array(slot.probabilities, dtype=np.float64),
        )
        for slot in message.slots
    }


def command_from_msg(message: Any) -> Command:
    """Returns the action and the known slots, or nothing for an empty `Command`."""
    action: dict[str, Value] = {ACTION: message.action} if message.action else {}
    return action | {argument.slot: _argument(argument) for argument in message.arguments}


def _argument(message: Any) -> Value:
    if message.kind == _NUMBER:
        return _plain(message.number)
    if message.kind != _DESCRIPTION:
        return str(message.value)
    try:
        if isinstance(said := json.loads(message.value, object_hook=_described), Described):
            return said
    except (ValueError, RecursionError):
        pass
    raise InputError(f"the description of {message.slot!r} is no JSON object")


def _described(said: Json) -> Described:
    return Described({key: tuple(v) if isinstance(v, list) else v for key, v in said.items()})


def _object(thing: Any, placement: Placement) -> Json:
    data = {
        "id": thing.id,
        "properties": {p.name: property_from_msg(thing.id, p) for p in thing.properties},
    }
    if not thing.pose_unknown:
        point = thing.pose.position
        data["x"], data["y"], z = placement.to_scene(point.x, point.y, point.z)
        data["z"] = z or None
    return data


def property_from_msg(owner: str, message: Any) -> object:
    """A `Property`'s value in the JSON form. `owner` is named if it is wrong."""
    values, probabilities = message.values, message.probabilities
    if len(probabilities) == 0:
        return values[0] if len(values) == 1 else list(values) or _plain(message.number)
    if len(probabilities) != len(values):
        raise InputError(
            f"object {owner!r}: {message.name} has {len(values)} values "
            f"but {len(probabilities)} probabilities"
        )
    return dict(zip(values, map(_unrounded, probabilities), strict=True))


def _plain(number: float) -> float:
    """Makes a whole number an int, so that row 2 is not row 2.0."""
    return int(number) if float(number).is_integer() else float(number)


def _unrounded(probability: float) -> float:
    """Undoes the rounding to float32, so that 0.3 is 0.3 again."""
    return (float(probability) * 1e7 + 0.5) // 1 / 1e7  # `round` takes four times as long
