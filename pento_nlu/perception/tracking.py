"""Gives each thing that a sensor sees the same id from one view to the next."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import inf
from secrets import token_hex

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.frame import ACTION, Command
from pento_nlu.scene import SceneObject
from pento_nlu.settings import check_settings, setting

_ALIKE = 0.3  # the least overlap of two distributions over the same thing's property
_IN_FLIGHT = 0.5  # seconds after a command in which a view may still show what was before


@dataclass(frozen=True)
class TrackingSettings:
    hold: float = setting(2.0, "Seconds that a hidden object stays on the board.", 0.0, 600.0)
    memory: float = setting(30.0, "Seconds in which a lost object gets its id back.", 0.0, 3600.0)
    holding_actions: tuple[str, ...] = setting(
        ("take",), "After these the robot holds the object, so it stays on the board unseen."
    )

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass(frozen=True)
class Sighting:
    """A thing with a position. Properties that are distributions say what it looks like."""

    thing: SceneObject
    rotation: tuple[float, ...] = (0.0, 0.0, 0.0, 1.0)  # in the ROS frame, as x, y, z and w
    label: str = ""  # the sensor's own id for it, if it has one


@dataclass(eq=False)
class _Track:
    id: str
    last: Sighting
    seen: float
    is_steady: bool = False  # seen twice, so no flicker of the sensor
    handled: float = -inf


class Tracker:
    def __init__(self, settings: TrackingSettings) -> None:
        self._settings = settings
        self._tracks: list[_Track] = []
        # After a restart, an id that the dialogue remembers must not name another thing.
        run = token_hex(2)
        self._ids = (f"{run}-{number}" for number in count(1))
        self.selected: str | None = None
        """The object that was acted on last, in view or not."""
        self._in_hand: str | None = None

    def carried_out(self, now: float, command: Command) -> None:
        """Select the command's first object. It may have moved, so its last view no longer holds."""
        tracks = {track.id: track for track in self._tracks}
        if track := next((tracks[value] for value in command.values() if value in tracks), None):
            is_held = command.get(ACTION) in self._settings.holding_actions
            self.selected, self._in_hand = track.id, track.id if is_held else None
            track.handled = now

    def update(self, now: float, sightings: Sequence[Sighting], reach: float) -> list[Sighting]:
        """What is there now, with its id. A thing that moves less than `reach` is the same thing."""
        memory = max(self._settings.memory, self._settings.hold)
        self._tracks = [
            track
            for track in self._tracks
            if now - max(track.seen, track.handled) <= memory or track.id == self._in_hand
        ]
        distances = _distances([track.last for track in self._tracks], sightings)
        pairs = _pairs(self._tracks, sightings, distances, reach)
        is_replaced = (distances < reach / 2).any(axis=1)
        present = [
            track
            for row, track in enumerate(self._tracks)
            if row in pairs
            or track.id == self._in_hand
            or (self._is_hidden(now, track) and not is_replaced[row])
        ]
        for row, column in pairs.items():
            track = self._tracks[row]
            track.last, track.seen = _renewed(track.last, sightings[column]), now
            track.is_steady = True
        new = sorted(set(range(len(sightings))) - set(pairs.values()))
        born = [_Track(next(self._ids), sightings[column], now) for column in new]
        self._tracks += born
        return [replace(t.last, thing=replace(t.last.thing, id=t.id)) for t in present + born]

    def _is_hidden(self, now: float, track: _Track) -> bool:
        is_recent = now - track.seen <= self._settings.hold
        return track.is_steady and is_recent and track.seen > track.handled + _IN_FLIGHT


def _distances(before: Sequence[Sighting], after: Sequence[Sighting]) -> FloatArray:
    old, new = (
        np.array([(s.thing.x, s.thing.y, s.thing.z or 0) for s in side], float).reshape(-1, 3)
        for side in (before, after)
    )
    return np.asarray(
        np.sqrt(sum(np.subtract.outer(a, b) ** 2 for a, b in zip(old.T, new.T, strict=True)))
    )


def _pairs(
    tracks: Sequence[_Track], sightings: Sequence[Sighting], distances: FloatArray, reach: float
) -> dict[int, int]:
    """Which sighting continues which track: by label, else by place, else by unique looks."""
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    labelled = {track.last.label: row for row, track in enumerate(tracks) if track.last.label}
    by_label = [(labelled[s.label], n) for n, s in enumerate(sightings) if s.label in labelled]
    by_place = sorted(
        np.argwhere(distances <= reach).tolist(),
        key=lambda at: (-tracks[at[0]].seen, distances[tuple(at)]),
    )
    for row, column in (*by_label, *by_place):
        if row not in pairs and column not in taken and _alike(tracks[row].last, sightings[column]):
            pairs[row] = column
            taken.add(column)
    lost = {row: track.last for row, track in enumerate(tracks) if row not in pairs}
    new = {column: sighting for column, sighting in enumerate(sightings) if column not in taken}
    return pairs | dict(_moved(lost, new))


def _moved(lost: Mapping[int, Sighting], new: Mapping[int, Sighting]) -> Iterator[tuple[int, int]]:
    """One thing gone and one just like it come is a move. With more of a kind, nobody can say."""
    kinds: dict[object, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for side, sightings in enumerate((lost, new)):
        for number, sighting in sightings.items():
            kind = frozenset((name, sighting.thing.likeliest(name)) for name in _looks(sighting))
            kinds[kind][side].append(number)
    for rows, columns in kinds.values():
        if len(rows) == len(columns) == 1:
            yield rows[0], columns[0]


def _looks(sighting: Sighting) -> dict[str, Mapping[str, float]]:
    return {name: v for name, v in sighting.thing.properties.items() if isinstance(v, Mapping)}


def _alike(one: Sighting, other: Sighting) -> bool:
    first, second = _looks(one), _looks(other)
    return all(
        sum((p * second[name].get(value, 0)) ** 0.5 for value, p in first[name].items()) >= _ALIKE
        for name in first.keys() & second.keys()
    )


def _renewed(old: Sighting, new: Sighting) -> Sighting:
    """The new view, with the looks that only the old one showed."""
    return replace(
        new, thing=replace(new.thing, properties={**_looks(old), **new.thing.properties})
    )
