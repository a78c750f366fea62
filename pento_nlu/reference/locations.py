"""Narrows down objects, or a grid's cells, by the words that say where they lie."""

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.forms import LOOSE, Condition, Conditions
from pento_nlu.reference.matches import Manner, Match, loose_if
from pento_nlu.scene.layout import SIDES, Layout, axis_of
from pento_nlu.scene.relations import Grade, at_offset, grades, grades_between
from pento_nlu.scene.viewpoint import grades_from

REGIONS = frozenset({"area", "line", "corner", "edge"})
"""These hold of each object by itself."""

COMPARISONS = frozenset({"side", "most", "rank", "counted_from"})
"""These choose among the objects that fit otherwise."""

_LATERAL = frozenset({"left", "right"})
_OPPOSITES = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


def in_regions(layout: Layout, objects: IntArray, conditions: Conditions) -> IntArray:
    """Keeps the objects in every grid, row, column, corner or edge that the conditions name."""
    for predicate, values, _ in conditions:
        if predicate == "area":
            objects = layout.in_grid(objects, values[0])
        elif predicate == "line":
            objects = layout.in_line(objects, values[0], read_count(values[1]), values[2])
        elif predicate in ("corner", "edge"):
            objects = layout.at_border(objects, 2 if predicate == "corner" else 1)
    return objects


def in_top_grid(layout: Layout, objects: IntArray, conditions: Conditions) -> IntArray:
    """Keeps the objects of the upper grid, if the conditions speak of the top."""
    is_said = any(c.predicate in ("side", "line") and "top" in c.values for c in conditions)
    if not (is_said and layout.in_grids and len(objects)):
        return objects
    highest = layout.outermost(objects, ["top"], set())
    return np.compress(layout.grid[objects] == layout.grid[highest[0]], objects)


def _in_top_row(layout: Layout, objects: IntArray, conditions: Conditions) -> IntArray:
    """Narrows "the top row" to the top grid's, although each grid has one."""
    is_said = layout.in_grids and ("row", "1", "top") in (c.values for c in conditions)
    return layout.outermost(objects, ["top"], set()) if is_said else objects


def related(
    layout: Layout,
    objects: IntArray,
    condition: Condition,
    landmarks: list[IntArray],
    manner: Manner,
) -> Match:
    """Keeps the objects that meet a `relation`, a `between` or an `offset` by where they lie."""
    predicate, values, _ = condition
    if predicate == "offset":
        found = at_offset(layout, values[1], read_count(values[0]), objects, landmarks[0])
        return Match(found, loose_if(not layout.in_grids))
    if predicate == "between":
        return best_graded(objects, grades_between(layout, objects, *landmarks[:2]), manner)
    found = grades(layout, values[0], objects, landmarks[0])
    if manner.is_counted and values[0] in ("same_row", "same_column"):
        found[np.isin(objects, landmarks[0])] = Grade.DIRECT
    return best_graded(objects, found, manner)


def best_graded(objects: IntArray, found: IntArray, manner: Manner) -> Match:
    """Keeps the objects with the best grade or, for a set, all that clearly stand in a relation."""
    if manner.as_set:
        return Match(objects[found <= (Grade.DIRECT if manner.is_direct else Grade.CLEAR)])
    best = int(found.min(initial=Grade.NOT))
    if best == Grade.NOT:
        return Match(objects[:0])
    enough = Grade.FAIR if manner.is_typed and not manner.is_direct else Grade.CLEAR
    return Match(objects[found == best], loose_if(best > enough))


def compared(layout: Layout, objects: IntArray, conditions: Conditions, manner: Manner) -> Match:
    """Keeps the objects that sides, superlatives and ranks single out."""
    said: dict[str, list[str]] = {predicate: [] for predicate in (*COMPARISONS, "line")}
    for predicate, values, _ in conditions:
        said.get(predicate, []).append(values[0] if values else "")
    objects = _in_top_row(layout, objects, conditions)
    if layout.in_grids and len(objects) and "row" in said["line"] and _counts_along(said):
        objects = objects[layout.grid[objects] == layout.grid[objects].min()]  # a row of one grid
    fixed = set(map(axis_of, said["line"]))
    sides, doubt = said["side"] + said["most"], None
    if said["rank"] and len(said["most"]) == 1 and not said["counted_from"]:
        said["counted_from"], sides = said["most"], said["side"]  # "the second leftmost"
    elif said["rank"] and len(sides) == 1 and sides[0] in _LATERAL and not said["counted_from"]:
        # "The third on the left" is counted from there, and "the last on the left" toward it.
        is_toward = read_count(said["rank"][0]) < 0
        said["counted_from"], sides = [_OPPOSITES[sides[0]]] if is_toward else sides, []
    if _LATERAL.issuperset(sides + said["counted_from"]) and layout.from_robot is not layout:
        if (
            sides
            and len(said["side"]) == 1
            and len(there := _beside_robot(layout, objects, sides[0]))
        ):
            objects, sides = there, sides[1:]
        layout = layout.from_robot
    if sides and len(objects):
        objects, doubt = _on_sides(layout, objects, sides, fixed, manner, said["most"])
    if (said["rank"] or said["counted_from"]) and len(objects):
        number = read_count(said["rank"][0]) if said["rank"] else 1
        objects, rank_doubt = _ranked(layout, objects, number, said["counted_from"])
        doubt = doubt or rank_doubt
    return Match(objects, doubt)


def _counts_along(said: dict[str, list[str]]) -> bool:
    return bool(said["rank"]) or not _LATERAL.isdisjoint(said["most"])


def _beside_robot(layout: Layout, objects: IntArray, side: str) -> IntArray:
    if layout.robot is None:
        return objects[:0]
    found = grades_from(layout, layout.robot, f"{side}_of", objects)
    return np.compress(found <= Grade.FAIR, objects)


def _on_sides(
    layout: Layout,
    objects: IntArray,
    sides: list[str],
    fixed: set[int],
    manner: Manner,
    superlatives: list[str],
) -> Match:
    as_set, is_typed, *_ = manner
    there = layout.on_sides(objects, sides, fixed)
    if sides == ["middle"] and (is_typed or superlatives) and len(median := layout.median(objects)):
        return Match(there if as_set or len(there) == 1 else median)
    if as_set:
        # "The top ones" cannot be all of them, nor "those at the bottom" lie in two grids.
        is_idle = superlatives and len(there) == len(objects) > 1
        is_vertical = layout.in_grids and sides in (["top"], ["bottom"])
        is_spread = is_vertical and len(np.unique(layout.grid[there])) > 1
        return Match(there, loose_if(bool(is_idle or is_spread)))
    if superlatives and "middle" not in sides:
        best = layout.outermost(objects, sides, fixed)
        # "The left cross", with one cross and that on the right, may be a cross that is not there.
        opposite = [_OPPOSITES[side] for side in sides]
        is_odd = (
            len(objects) == 1 and not len(there) and len(layout.on_sides(best, opposite, fixed))
        )
        return Match(best, loose_if(bool(is_odd)))
    if len(there):
        ends = [side for side in sides if side in SIDES] if "middle" in sides else sides
        return Match(layout.outermost(there, ends, fixed))
    if not is_typed:
        return Match(there)
    best = layout.outermost(objects, sides, fixed)
    is_contrast = len(best) < len(objects) and len(sides) == 1 and "middle" not in sides
    return Match(best, loose_if(not is_contrast))


def _ranked(layout: Layout, objects: IntArray, number: int, starts: list[str]) -> Match:
    if starts:
        if starts[0] not in SIDES:
            return Match(objects, LOOSE)
        return Match(layout.ranked(objects, number, *SIDES[starts[0]]))
    # With no side named, people count in reading order or from the left.
    read = objects[number - (number > 0) :][:1] if abs(number) <= len(objects) else objects[:0]
    from_left = layout.ranked(objects, number, 0, -1)
    return Match(np.union1d(read, from_left) if len(from_left) == 1 else read)


def read_count(text: str) -> int:
    """The whole number in a condition's value, or 0, which nothing meets."""
    return int(text) if text.lstrip("-").isdecimal() else 0
