"""Another detector's arrays, of `vision_msgs` or `yolo_msgs`, become boards."""

from collections import deque
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from sensor_msgs.msg import CameraInfo

from pento_nlu.errors import InputError, needs_extra
from pento_nlu.messages.geometry import Placement, about_z
from pento_nlu.nodes import topics
from pento_nlu.nodes.sensor import ImageSettings, OutputSettings, SensorNode, View
from pento_nlu.nodes.transforms import Transforms
from pento_nlu.perception.space import Camera, Pose
from pento_nlu.perception.tracking import Sighting, TrackingSettings
from pento_nlu.scene import PropertyValue, SceneObject
from pento_nlu.settings import setting

with needs_extra("vision"):
    from pento_nlu.perception.detections import (
        Detection,
        colors_of,
        detections_from_msg,
        placed,
        read_classes,
    )
    from pento_nlu.perception.pictures import picture_from_msg

_CAMERA_INFO = topics.Topic("camera_info", CameraInfo, topics.LATCHED, foreign=True)
_PACKAGES = {
    "Detection2DArray": "vision_msgs",
    "Detection3DArray": "vision_msgs",
    "DetectionArray": "yolo_msgs",
}
_KEPT_IMAGES = 30  # a detector's answer comes some frames after its picture
_REMEDIES = {
    "vision_msgs": "run: sudo apt install ros-$ROS_DISTRO-vision-msgs",
    "yolo_msgs": "source the workspace of yolo_ros",
}
_SAME_MOMENT = 500_000_000  # nanoseconds between a detection and a picture that can colour it


@dataclass(frozen=True)
class DetectionSettings:
    detection_type: str = setting(
        "Detection3DArray",
        "The type of `detections`: one of vision_msgs, or yolo_ros's DetectionArray.",
        choices=tuple(_PACKAGES),
    )
    frame_id: str = setting("base_link", "The frame of the published poses. Its z points up.")
    camera_pose: tuple[float, ...] = setting(
        (),
        "The pose of the detections' frame in `frame_id`: x, y, z, then roll, pitch, yaw or a "
        "quaternion. Empty: ask tf2.",
    )
    speaker_pose: tuple[float, ...] = setting(
        (0.0, 0.0, 0.0),
        'x and y of the speaker in `frame_id`, and the yaw they look in: what "left" means.',
    )
    table_height: float = setting(0.0, "The z at which boxes without a pose lie.", -100.0, 100.0)
    class_names: tuple[str, ...] = setting((), "The names of the classes 0, 1, 2 and so on.")
    class_file: str = setting("", "A text file with those names, one a line.")
    class_property: str = setting("type", "The domain's property that a class is a value of.")
    min_score: float = setting(0.3, "Detections that score less are dropped.", 0.0, 1.0)
    reach: float = setting(0.1, "Metres that an object moves at most between views.", 0.001, 100.0)


class DetectionsNode(SensorNode):
    NAME = "detections"
    SETTINGS = (DetectionSettings, ImageSettings, TrackingSettings, OutputSettings)

    def load(self) -> None:
        self._settings = settings = self.settings(DetectionSettings)
        package = _PACKAGES[settings.detection_type]
        try:
            self._types = import_module(f"{package}.msg")
        except ImportError:
            raise InputError(f"{package} is not installed; {_REMEDIES[package]}") from None
        pose = settings.camera_pose
        self._fixed = Pose.from_numbers(pose, "camera_pose") if pose else None
        if len(settings.speaker_pose) != 3:
            raise InputError("speaker_pose must be 3 numbers: x, y and yaw")
        x, y, yaw = settings.speaker_pose
        self._placement = Placement((x, y, 0.0), about_z(yaw))
        if settings.class_file and settings.class_names:
            raise InputError("give class_names or class_file, not both")
        path = Path(settings.class_file).expanduser()
        names = read_classes(path) if settings.class_file else settings.class_names
        self._names = {str(number): name for number, name in enumerate(names)}

    def connect(self) -> None:
        super().connect()
        self._transforms = Transforms(self, self._settings.frame_id, self._fixed)
        self._images: deque[tuple[int, Any]] = deque(maxlen=_KEPT_IMAGES)
        self._info: Any = None
        self.subscribe_to_images(lambda image: self._images.append((self.stamp_of(image), image)))
        self.subscribe(_CAMERA_INFO, self._on_info)
        kind = getattr(self._types, self._settings.detection_type)
        self.subscribe(topics.Topic("detections", kind, topics.NEWEST, True), self._on_detections)
        if not self._names and hasattr(self._types, "LabelInfo"):
            labels = topics.Topic("label_info", self._types.LabelInfo, topics.LATCHED, True)
            self.subscribe(labels, self._on_labels)

    def disconnect(self) -> None:
        self._transforms.close()

    def _on_info(self, info: Any) -> None:
        self._info = info

    def _on_labels(self, labels: Any) -> None:
        self._names = {str(entry.class_id): entry.class_name for entry in labels.class_map}

    def _on_detections(self, array: Any) -> None:
        settings, stamp = self._settings, self.stamp_of(array)
        detections = detections_from_msg(array, self._names, settings.min_score)
        self._transforms.note_time(stamp)
        frames = {detection.frame for detection in detections} - {""} or {array.header.frame_id}
        if len(frames) > 1:
            raise InputError(f"one array has several frames: {', '.join(sorted(frames))}")
        sightings = []
        if detections:
            frame = frames.pop() or (self._info.header.frame_id if self._info else "")
            sensor = self._transforms.pose_of(frame, stamp)
            camera = self._camera(
                stamp, any(d.pose is None and d.box is not None for d in detections)
            )
            detections = placed(detections, sensor, camera, settings.table_height)
            colors = self._colors(detections, camera, stamp)
            sightings = list(map(self._sighting, detections, colors))
        self.publish(View(sightings, settings.reach, settings.frame_id, self._placement), stamp)

    def _camera(self, stamp: int, is_needed: bool) -> Camera | None:
        if self._info is None:
            return None
        try:
            return Camera.from_msg(
                self._info, self._transforms.pose_of(self._info.header.frame_id, stamp)
            )
        except InputError as error:
            if is_needed:
                raise
            self.complain(f"no colours: {error}")
            return None

    def _colors(
        self, detections: list[Detection], camera: Camera | None, stamp: int
    ) -> list[PropertyValue | None]:
        taken, image = min(self._images, key=lambda kept: abs(kept[0] - stamp), default=(0, None))
        if image is not None and abs(taken - stamp) <= _SAME_MOMENT:
            try:
                return colors_of(detections, picture_from_msg(image), camera)
            except InputError as error:
                self.complain(f"no colours: image: {error}")
        return [None] * len(detections)

    def _sighting(self, detection: Detection, color: PropertyValue | None) -> Sighting:
        properties: dict[str, PropertyValue] = {self._settings.class_property: detection.classes}
        properties |= {"color": color} if color else {}
        if detection.pose is None:
            return Sighting(SceneObject("", properties=properties), label=detection.label)
        x, y, z = self._placement.to_scene(*detection.pose.position.tolist())
        rotation = tuple(detection.pose.rotation.as_quat().tolist())
        return Sighting(SceneObject("", x, y, z, properties), rotation, detection.label)
