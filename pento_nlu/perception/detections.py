"""A detector's arrays become sightings with a place, a name and a colour."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from pento_nlu.arrays import FloatArray
from pento_nlu.errors import InputError
from pento_nlu.files import read_text
from pento_nlu.limits import MAX_OBJECTS
from pento_nlu.perception.colors import name_colors
from pento_nlu.perception.pictures import Pixels
from pento_nlu.perception.space import IDENTITY, Camera, Pose
from pento_nlu.scene import PropertyValue

_SMALLEST_EXTENT = 0.03  # metres; also the extent of a thing whose size is not given
_CORE = 0.5  # the share of a box's width and height that is taken to show the thing itself
_SAMPLES = 12  # across and down that core
_SAME_PLACE = 0.01  # metres


@dataclass(frozen=True)
class Detection:
    """One thing that a detector reports, with a pose in space, a box in its picture, or both."""

    classes: Mapping[str, float]  # by name; sums to 1
    label: str
    pose: Pose | None
    extent: float = _SMALLEST_EXTENT  # its thinnest side, in metres
    box: FloatArray | None = None  # centre and size, in pixels
    frame: str = ""  # that of its pose, unless it is the array's


def read_classes(path: Path) -> list[str]:
    """Reads a file with one name a line, for the classes 0, 1, 2 and so on."""
    names = [line.strip() for line in read_text(path).strip().splitlines()]
    if not names:
        raise InputError(f"{path}: it is empty; write one class name a line")
    if "" in names:
        raise InputError(
            f"{path}:{names.index('') + 1}: is this blank line a class? "
            "Remove it, or give the class a name"
        )
    return names


def detections_from_msg(array: Any, names: Mapping[str, str], least: float) -> list[Detection]:
    """Reads an array of `vision_msgs` or `yolo_msgs`, the surest first, in their own frame."""
    if len(array.detections) > MAX_OBJECTS:
        raise InputError(f"{len(array.detections)} detections; the limit is {MAX_OBJECTS}")
    scored = [(_score(m), m) for m in array.detections if _is_yolos(m) or m.results]
    scored.sort(key=lambda pair: -pair[0])
    # A score of exactly 0 was never set: tags and markers have none.
    return [
        (_from_yolo if _is_yolos(message) else _from_vision)(message, names)
        for score, message in scored
        if not 0 < score < least
    ]


def placed(
    detections: Sequence[Detection], sensor: Pose, camera: Camera | None, height: float
) -> list[Detection]:
    """Moves detections into the frame of the sensor's pose. A mere box lies at `height`."""
    return _without_doubles(list(_with_poses(detections, sensor, camera, height)))


def colors_of(
    detections: Sequence[Detection], picture: Pixels, camera: Camera | None
) -> list[PropertyValue | None]:
    """Returns the colour at the middle of each detection, or None if the picture has none."""
    colors = {
        number: color
        for number, detection in enumerate(detections)
        if picture.ndim == 3 and (color := _color(detection, picture, camera)) is not None
    }
    named = dict(zip(colors, name_colors(np.array(list(colors.values()))), strict=True))
    return [named.get(number) for number in range(len(detections))]


def _is_yolos(message: Any) -> bool:
    return hasattr(message, "class_name")


def _score(message: Any) -> float:
    guesses = [message] if _is_yolos(message) else [each.hypothesis for each in message.results]
    if not all(isfinite(guess.score) for guess in guesses):
        raise InputError("a detection's score is not a finite number")
    return float(max(guess.score for guess in guesses))


def _from_vision(message: Any, names: Mapping[str, str]) -> Detection:
    scores: dict[str, float] = {}
    for result in message.results:
        name = _class_name(result.hypothesis.class_id, names)
        scores[name] = scores.get(name, 0.0) + max(result.hypothesis.score, 1e-6)
    classes = {name: score / sum(scores.values()) for name, score in scores.items()}
    best = max(message.results, key=lambda result: result.hypothesis.score)
    pose, box, frame = _pose(best.pose.pose), message.bbox, message.header.frame_id
    if hasattr(box, "size_x"):
        pixels = _box(box.center.position, box.size_x, box.size_y)
        return Detection(classes, message.id, pose, box=pixels, frame=frame)
    # A hypothesis has the orientation that a gripper needs; a box is often only axis-aligned.
    return Detection(classes, message.id, pose or _pose(box.center), _extent(box), frame=frame)


def _from_yolo(message: Any, names: Mapping[str, str]) -> Detection:
    """Reads one of `yolo_msgs`. Only `detections_3d` has its 3D box, in a frame of its own."""
    classes = {_class_name(message.class_name or str(message.class_id), names): 1.0}
    flat, solid = message.bbox, message.bbox3d
    pixels = _box(flat.center.position, flat.size.x, flat.size.y)
    pose = _pose(solid.center)
    return Detection(classes, message.id, pose, _extent(solid), pixels, solid.frame_id)


def _class_name(given: str, names: Mapping[str, str]) -> str:
    name = given.strip()
    return names.get(name.removesuffix(".0"), name).replace("_", " ").lower()


def _box(middle: Any, width: float, height: float) -> FloatArray | None:
    pixels = np.array([(middle.x, middle.y), (width, height)])
    return pixels if np.isfinite(pixels).all() and pixels.any() else None


def _extent(box: Any) -> float:
    return float(max(_SMALLEST_EXTENT, min(box.size.x, box.size.y, box.size.z)))


def _pose(pose: Any) -> Pose | None:
    """Reads a pose, unless it was left at zero or is NaN for want of a depth reading."""
    point = pose.position
    is_given = isfinite(point.x + point.y + point.z) and (point.x or point.y or point.z)
    return Pose.from_msg(point, pose.orientation) if is_given else None


def _with_poses(
    detections: Sequence[Detection], sensor: Pose, camera: Camera | None, height: float
) -> Iterator[Detection]:
    for detection in detections:
        if detection.pose:
            yield replace(detection, pose=sensor @ detection.pose)
        elif detection.box is None:
            # It stays on the board, so that words for it do not pick out another of its kind.
            yield detection
        elif camera is None:
            raise InputError("these have boxes but no poses, and no camera_info has come")
        else:
            point = camera.on_plane(detection.box[0], height)
            yield replace(
                detection, pose=None if point is None else replace(IDENTITY, position=point)
            )


def _without_doubles(detections: list[Detection]) -> list[Detection]:
    """Keeps the first report of a thing that a detector without suppression reports twice."""
    places = {
        n: detection.pose.position for n, detection in enumerate(detections) if detection.pose
    }
    numbers = list(places)
    near = KDTree(list(places.values())).query_pairs(_SAME_PLACE) if places else ()
    doubles = {
        numbers[later]
        for first, later in near
        if detections[numbers[first]].classes.keys() & detections[numbers[later]].classes.keys()
    }
    return [detection for number, detection in enumerate(detections) if number not in doubles]


def _color(detection: Detection, picture: Pixels, camera: Camera | None) -> FloatArray | None:
    size, box = np.array(picture.shape[1::-1]), detection.box
    if box is None and camera and detection.pose:
        box = camera.box(detection.pose.position, detection.extent)
    if box is None:
        return None
    centre, extent = box * (size / camera.size if camera else 1)
    if not ((centre >= 0) & (centre < size)).all():
        return None
    spots = centre + np.linspace(-0.5, 0.5, _SAMPLES)[:, None] * _CORE * extent
    columns, rows = spots.clip(0, size - 1).astype(int).T
    return np.asarray(np.median(picture[np.ix_(rows, columns)], axis=(0, 1)))
