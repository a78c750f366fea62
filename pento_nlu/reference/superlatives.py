"""Narrows down objects to those that stand out: the nearest, the heaviest, the one by itself."""

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.forms import LOOSE, Condition
from pento_nlu.reference.matches import Match, loose_if
from pento_nlu.scene import Scene
from pento_nlu.scene.layout import Layout, ranked
from pento_nlu.scene.relations import MAX_PAIRS, isolated
from pento_nlu.scene.viewpoint import distances

ORDERINGS = frozenset({"extreme", "distance"})
"""The predicates that put objects in an order, which a `rank` then counts in."""

_SAME_DISTANCE = 0.05  # as a difference of logarithms


def outstanding(
    scene: Scene, layout: Layout, objects: IntArray, ordering: Condition, rank: int
) -> Match:
    """Keeps the objects at this rank in the order. If a value is missing, that is only a guess."""
    if ordering.predicate == "distance":
        if not (layout.robot and layout.locates(objects)):
            return Match(objects, LOOSE)
        scores = np.log(distances(layout, layout.robot, objects) + 1e-9)
        way = 1 if ordering.values == ("near",) else -1
        return Match(ranked(objects, scores, way * rank, _SAME_DISTANCE))
    name, end = ordering.values
    scores = np.array([scene.objects[index].number(name) for index in objects], dtype=float)
    is_known = np.isfinite(scores)
    if not is_known.any():
        return Match(objects, LOOSE)
    best = ranked(objects[is_known], scores[is_known], rank if end == "least" else -rank, 0.0)
    return Match(best, loose_if(not is_known.all()))


def alone(layout: Layout, objects: IntArray) -> Match:
    """Keeps the objects that lie by themselves. If none does, a single one is kept as a guess."""
    if len(layout.xy) ** 2 > MAX_PAIRS or not layout.locates(objects):
        return Match(objects, LOOSE)
    found = isolated(layout, objects)
    return Match(found) if len(found) or len(objects) > 1 else Match(objects, LOOSE)
