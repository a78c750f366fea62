"""A robot that runs errands in pyrobosim's house: the second demo. It knows no ROS."""

from pento_nlu.errors import needs_extra

with needs_extra("pyrobosim"):
    from pento_nlu.house.errands import Errands
    from pento_nlu.house.simulator import STEP, Simulator, load_world

__all__ = ["STEP", "Errands", "Simulator", "load_world"]
