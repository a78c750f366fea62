"""The library's types become messages.

Every number is cast here: an int or a numpy float in a float field would arrive as 0.0.
"""

import json
from array import array
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from builtin_interfaces.msg import Time
from geometry_msgs.msg import Point, Pose, PoseStamped, Quaternion
from sensor_msgs.msg import Image
from std_msgs.msg import Header

import pento_nlu.msg as msg
from pento_nlu.arrays import ByteArray
from pento_nlu.corpus import Row
from pento_nlu.domain import Domain, Slot, SlotKind
from pento_nlu.frame import ACTION, NONE, Value, as_text
from pento_nlu.messages.geometry import MAP, Placement, Vector, about_z
from pento_nlu.scene import Place, PropertyValue, Scene, SceneObject
from pento_nlu.words.edits import Edit

_AT_ORIGIN = Placement()


def stamp_to_msg(nanoseconds: int) -> Time:
    seconds, rest = divmod(max(nanoseconds, 0), 1_000_000_000)
    return Time(sec=seconds, nanosec=rest)


def header_to_msg(nanoseconds: int, frame_id: str = "") -> Header:
    return Header(stamp=stamp_to_msg(nanoseconds), frame_id=frame_id)


def pose_to_msg(position: Vector, orientation: tuple[float, ...] = (0, 0, 0, 1)) -> Pose:
    x, y, z = map(float, position)
    a, b, c, w = map(float, orientation)
    return Pose(position=Point(x=x, y=y, z=z), orientation=Quaternion(x=a, y=b, z=c, w=w))


def edit_to_msg(edit: Edit, header: Header) -> Any:
    return msg.WordHypothesis(
        header=header,
        kind=int(edit.kind),
        utterance_id=edit.utterance,
        sequence=edit.sequence,
        word_id=edit.word,
        text=edit.text,
        start=-1.0 if edit.start is None else float(edit.start),
        end=-1.0 if edit.end is None else float(edit.end),
        confidence=float(edit.confidence),
        speaker=edit.speaker,
    )


def scene_to_msg(
    scene: Scene, header: Header, placement: Placement = _AT_ORIGIN, live: bool = False
) -> Any:
    """A `BoardState` with the objects in the scene's order, each turned as the placement is."""
    board = msg.BoardState(
        header=header,
        objects=[_object(thing, placement) for thing in scene.objects],
        selected=scene.selected or "",
        origin=pose_to_msg(placement.position, placement.orientation),
        resolution=float(placement.resolution),
        width=float(scene.width or 0),
        height=float(scene.height or 0),
        live=live,
    )
    if scene.robot:
        board.has_robot, board.robot = True, pose_to_msg(*placement.robot_to_ros(scene.robot))
    return board


def command_to_msg(
    command: Mapping[str, Value | None],
    header: Header,
    board: Any = None,
    domain: Domain | None = None,
    taught: Mapping[str, Place] | None = None,
) -> Any:
    """Makes a `Command` of the known slots, with the poses of `board`'s objects and the places.

    Without the `domain`, text passes for a name and numbers have no unit.
    """
    name = str(command.get(ACTION) or "")
    slots = dict(domain.slots) if domain else {}
    if domain and name in domain.actions:
        slots |= {slot.name: slot for slot in domain.actions[name].slots}
    places = {**(domain.places if domain else {}), **(taught or {})}
    things = {thing.id.strip(): thing for thing in (board.objects if board else ())}
    arguments = []
    for key, value in command.items():
        if key == ACTION or value is None:
            continue
        argument = _argument(slot := slots.get(key) or Slot(key, SlotKind.OBJECT), value)
        where = argument.value if slot.refers else None
        if argument.kind == msg.Argument.DESCRIPTION:
            where = next((p.values[0] for p in argument.description if p.name == "at"), None)
        elif where in things and slot.kind is SlotKind.DESCRIPTION:
            argument.description = things[where].properties
        if where in things and not things[where].pose_unknown:
            argument.has_pose = True
            argument.pose = PoseStamped(header=board.header, pose=things[where].pose)
        elif where in places and (pose := places[where].pose):
            argument.has_pose = True
            argument.pose.header = Header(stamp=header.stamp, frame_id=MAP)
            argument.pose.pose = pose_to_msg((pose[0], pose[1], 0), about_z(pose[2]))
        arguments.append(argument)
    return msg.Command(header=header, action=name, arguments=arguments)


def gold_to_msg(row: Row, header: Header) -> Any:
    return msg.Gold(
        header=header,
        id=row.id,
        text=row.text,
        command=command_to_msg(row.meant[0] if row.meant and row.gold else {}, header),
        speaker=row.speaker or "",
        dialogue=row.dialogue or "",
    )


def picture_to_msg(picture: ByteArray) -> Image:
    """Makes an image of rows of RGB pixels."""
    height, width, _ = picture.shape
    pixels = array("B", picture.tobytes())
    return Image(height=height, width=width, encoding="rgb8", step=3 * width, data=pixels)


def _argument(slot: Slot, value: Value) -> Any:
    argument = msg.Argument(slot=slot.name, value=as_text(value))
    if value == NONE and slot.kind is not SlotKind.TEXT:
        return argument
    if isinstance(value, str) and slot.kind is SlotKind.DESCRIPTION and value.startswith("{"):
        with suppress(ValueError):  # a frame holds every value as text
            value = json.loads(value)
    if isinstance(value, Mapping):
        argument.kind = msg.Argument.DESCRIPTION
        argument.description = [_property(key, _flat(said)) for key, said in value.items()]
    elif slot.kind is SlotKind.NUMBER or isinstance(value, int | float):
        argument.kind, argument.number, argument.unit = msg.Argument.NUMBER, float(value), slot.unit
    elif slot.kind is SlotKind.TEXT:
        argument.kind = msg.Argument.TEXT
    return argument


def _flat(said: Any) -> PropertyValue:
    """A description within a description, as in "next to a mug", becomes JSON."""
    if isinstance(said, tuple | list):
        return tuple(map(as_text, said))
    return said if isinstance(said, int | float) else as_text(said)


def _object(thing: SceneObject, placement: Placement) -> Any:
    known = thing.x is not None and thing.y is not None
    position = placement.to_ros(thing.x or 0.0, thing.y or 0.0, thing.z or 0.0)
    return msg.SceneObject(
        id=thing.id,
        pose=pose_to_msg(position, placement.orientation),
        pose_unknown=not known,
        properties=[
            _property(name, value)
            for name, value in thing.properties.items()
            if value not in ((), {})  # these would read as the number 0
        ],
    )


def _property(name: str, value: PropertyValue) -> Any:
    if isinstance(value, str):
        return msg.Property(name=name, values=[value])
    if isinstance(value, tuple):
        return msg.Property(name=name, values=list(value))
    if isinstance(value, Mapping):
        return msg.Property(name=name, values=list(value), probabilities=array("f", value.values()))
    return msg.Property(name=name, number=float(value))
