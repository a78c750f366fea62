"""What the robot sees: objects, their properties and the spatial relations between them."""

from pento_nlu.scene.objects import PropertyValue, Scene, SceneObject, read_scene

__all__ = ["PropertyValue", "Scene", "SceneObject", "read_scene"]
