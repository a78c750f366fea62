"""The set operations that find what a description refers to in a scene.

A set of objects is an array of indices into `Scene.objects`.
"""

from pento_nlu.reference.cells import Cells
from pento_nlu.reference.descriptions import Finder, is_plural, restricted
from pento_nlu.reference.matches import Focus, Match
from pento_nlu.reference.names import Names

__all__ = ["Cells", "Finder", "Focus", "Match", "Names", "is_plural", "restricted"]
