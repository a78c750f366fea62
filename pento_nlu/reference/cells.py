"""Finds the cells of a grid that a place may mean."""

from functools import lru_cache

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.domain import Domain
from pento_nlu.forms import Condition, Conditions, Issue
from pento_nlu.reference.descriptions import LANDMARKED, Finder
from pento_nlu.reference.locations import compared, in_regions, read_count, related
from pento_nlu.reference.matches import Focus, Manner, Match
from pento_nlu.reference.viewpoint import FROM_ROBOT, from_viewpoint
from pento_nlu.scene import Scene
from pento_nlu.scene.grids import cell_name, cell_of
from pento_nlu.scene.layout import Layout
from pento_nlu.scene.relations import at_offset

_Found = tuple[tuple[str, ...], Issue | None]
_REMEMBERED = 1000
_TOWARD = {"left": "left_of", "right": "right_of", "top": "above", "bottom": "below"}


class Cells:
    """Finds cells. They are laid out like objects, so the same words and relations apply."""

    def __init__(self, domain: Domain, finder: Finder) -> None:
        self._finder = finder
        self._scene, self._layout, self._fixed = _all_cells(domain)
        self.names = tuple(self._scene.ids)
        cells = (cell_of(thing) for thing in finder.scene.objects)
        self._of_object = [self._scene.index.get(cell_name(*c)) if c else None for c in cells]
        self._holders: dict[int | None, int] = {c: n for n, c in enumerate(self._of_object)}

    def find(
        self, allowed: tuple[str, ...], place: Conditions, focus: Focus, moved: int | None
    ) -> _Found:
        """The allowed cells that fit, and any doubt. `moved` is the object that is to go there."""
        key = allowed, place
        if (found := self._fixed.get(key)) is None:
            cells, doubt = self._within(_indices(self._scene, allowed), place, focus, moved)
            found = tuple(self._scene.ids[index] for index in cells.tolist()), doubt
            if len(self._fixed) < _REMEMBERED and not any(
                c.descriptions or c.predicate == "step" for c in place
            ):
                self._fixed[key] = found
        return found

    def is_free(self, cell: str, moved: int | None) -> bool:
        """Whether the cell is empty, or holds only the object that is to go there."""
        return self._holders.get(self._scene.index[cell], moved) == moved

    def _within(self, cells: IntArray, place: Conditions, focus: Focus, moved: int | None) -> Match:
        place = from_viewpoint(self._layout, place)
        cells, doubt = in_regions(self._layout, cells, place), None
        if steps := [condition for condition in place if condition.predicate == "step"]:
            cells = np.intersect1d(cells, self._stepped(steps, moved))
        for condition in place:
            if condition.predicate in LANDMARKED:
                cells, own_doubt = self._related(cells, condition, focus, moved)
                doubt = doubt or own_doubt
            elif condition.predicate == FROM_ROBOT:
                cells = cells[:0]
            elif condition.predicate == "non":
                excluded = condition.descriptions[0].conditions
                everywhere = _indices(self._scene, self._scene.ids)
                same_grid = everywhere[np.isin(self._layout.grid, self._layout.grid[cells])]
                cells = np.setdiff1d(cells, self._within(same_grid, excluded, focus, moved).objects)
        cells, own_doubt = compared(self._layout, cells, place, Manner())
        return Match(cells, doubt or own_doubt)

    def _related(
        self, cells: IntArray, condition: Condition, focus: Focus, moved: int | None
    ) -> Match:
        objects, doubt = self._finder.landmarks(condition, focus)
        landmarks = [self._cells_of(found, moved) for found in objects]
        if not all(map(len, landmarks)):
            return Match(cells[:0], doubt)
        if condition.values in (("nearest",), ("farthest",)):
            cells = cells[[self._holders.get(cell, moved) == moved for cell in cells.tolist()]]
        match = related(self._layout, cells, condition, landmarks, Manner())
        return Match(cells[:0] if match.doubt else match.objects, doubt)

    def _cells_of(self, objects: IntArray, moved: int | None) -> IntArray:
        cells = (self._of_object[index] for index in objects.tolist() if index != moved)
        return np.array([cell for cell in cells if cell is not None], dtype=np.intp)

    def _stepped(self, steps: list[Condition], moved: int | None) -> IntArray:
        """Returns the cell, if any, where the steps end."""
        cells = _indices(self._scene, self._scene.ids)
        reached = self._cells_of(np.array([] if moved is None else [moved], dtype=np.intp), None)
        for count, side in (step.values for step in steps):
            way = _TOWARD.get(side, "")
            reached = at_offset(self._layout, way, read_count(count), cells, reached)
        return reached


@lru_cache(16)
def _all_cells(domain: Domain) -> tuple[Scene, Layout, dict[object, _Found]]:
    """Returns the cells as a scene, their layout, and a cache of places that no scene changes."""
    scene = Scene(tuple(cell for grid in domain.grids.values() for cell in grid.cells))
    return scene, Layout(scene, domain.grids), {}


def _indices(scene: Scene, ids: tuple[str, ...]) -> IntArray:
    return np.array([scene.index[name] for name in ids], dtype=np.intp)
