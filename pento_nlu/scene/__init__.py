"""What the robot sees: objects, their properties and the spatial relations between them."""

from pento_nlu.scene.objects import Scene, SceneObject, read_scene
from pento_nlu.scene.places import Place
from pento_nlu.scene.pose import Anchor, Pose
from pento_nlu.scene.values import PropertyValue
from pento_nlu.scene.whereabouts import with_places

__all__ = [
    "Anchor",
    "Place",
    "Pose",
    "PropertyValue",
    "Scene",
    "SceneObject",
    "read_scene",
    "with_places",
]
