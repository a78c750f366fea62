"""Gives each thing that a sensor sees the same id from one view to the next."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import inf
from secrets import token_hex

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.frame import ACTION, Command
from pento_nlu.scene import Pose, SceneObject
from pento_nlu.settings import check_settings, setting

REMEMBERED = "remembered"
"""A property that is true of an object that has been out of view for a while."""

_ALIKE = 0.7  # the least overlap of two distributions over the same thing's property
_AT_ONCE = 2.0  # seconds within which two things may have gone under the same hand
_FLICKER = 0.5  # seconds; what was seen for less is not held when it goes
_IN_FLIGHT = 0.5  # seconds after a command in which a view may still show what was before


@dataclass(frozen=True)
class TrackingSettings:
    """How long unseen objects are kept, and which actions take one away."""

    hold: float = setting(2.0, "Seconds that a hidden object stays on the board.", 0.0, 600.0)
    memory: float = setting(30.0, "Seconds in which a lost object gets its id back.", 0.0, 3600.0)
    holding_actions: tuple[str, ...] = setting(
        ("take", "get"), "After these the robot holds the object, so it stays on the board unseen."
    )
    removing_actions: tuple[str, ...] = setting(
        ("delete", "discard"), "After these nothing is selected."
    )

    def __post_init__(self) -> None:
        check_settings(self)


@dataclass(frozen=True)
class Sighting:
    """A thing with a position. Properties that are distributions say what it looks like."""

    thing: SceneObject
    rotation: tuple[float, ...] = (0.0, 0.0, 0.0, 1.0)  # in the ROS frame, as x, y, z and w
    label: str = ""  # the sensor's own id for it, if it has one
    name: str = ""  # an id that it must keep, since a driver knows it by that
    seen_from: Pose | None = None  # where the robot stood
    age: float = 0.0  # seconds since it was seen, in what a tracker gives


@dataclass(eq=False)
class _Track:
    """One thing over time. It was first seen at `since`, and last at `seen`."""

    id: str
    last: Sighting
    seen: float
    since: float
    handled: float = -inf
    excused: float = -inf  # when it was last out of view, and so could not be missed


class Tracker:
    """Follows things. An unseen one stays `hold` seconds in view, and `memory` out of view."""

    def __init__(
        self, settings: TrackingSettings, is_in_view: Callable[[Sighting], bool] = lambda _: True
    ) -> None:
        self._settings, self._is_in_view = settings, is_in_view
        self._tracks: list[_Track] = []
        # After a restart, an id that the dialogue remembers must not name another thing.
        run = token_hex(2)
        self._ids = (f"{run}-{number}" for number in count(1))
        self.selected: str | None = None
        """The object that was acted on last, in view or not."""
        self._in_hand: str | None = None

    def carried_out(self, now: float, command: Command) -> None:
        """Selects the command's object. It may have moved, so its last view is void."""
        tracks = {track.id: track for track in self._tracks}
        # The slot that names what is acted on comes first, whatever the order of the others.
        values = command.get("argument", ""), *command.values()
        if track := next((tracks[value] for value in values if value in tracks), None):
            action, settings = command.get(ACTION), self._settings
            self.selected = None if action in settings.removing_actions else track.id
            self._in_hand = track.id if action in settings.holding_actions else None
            track.handled = now

    def update(self, now: float, sightings: Sequence[Sighting], reach: float) -> list[Sighting]:
        """Returns what is there now, with ids. A thing that moved less than `reach` is the same."""
        memory = max(self._settings.memory, self._settings.hold)
        self._tracks = [
            track
            for track in self._tracks
            if now - max(track.seen, track.handled) <= memory or track.id == self._in_hand
        ]
        for track in self._tracks:
            if self._is_hidden(now, track) and not self._is_in_view(track.last):
                track.excused = now
        pairs, hidden, new = self._associate(now, sightings, reach)
        present = [
            track
            for row, track in enumerate(self._tracks)
            if row in pairs or row in hidden or track.id == self._in_hand
        ]
        for row, column in pairs.items():
            track = self._tracks[row]
            track.last, track.seen = _renewed(track.last, sightings[column]), now
        since = now if self._tracks else -inf  # what is there from the start is no flicker
        born = [_Track(next(self._ids), sighting, now, since) for sighting in new]
        self._tracks += born
        for track in self._tracks:
            track.id = track.last.name or track.id
        newest = {track.id: track for track in sorted(present + born, key=lambda t: t.seen)}
        return [
            replace(track.last, thing=replace(track.last.thing, id=track.id), age=now - track.seen)
            for track in present + born
            if newest[track.id] is track
        ]

    def _associate(
        self, now: float, sightings: Sequence[Sighting], reach: float
    ) -> tuple[dict[int, int], set[int], list[Sighting]]:
        """Returns each seen track's sighting, the hidden tracks, and the new sightings."""
        distances = _distances([track.last for track in self._tracks], sightings)
        pairs = _continued(self._tracks, sightings, distances, reach)
        lost = {row: track for row, track in enumerate(self._tracks) if row not in pairs}
        hidden = {row for row, track in lost.items() if self._is_hidden(now, track)}
        new = dict(enumerate(sightings))
        for column in pairs.values():
            del new[column]
        for row, column in np.argwhere(distances <= reach).tolist():
            # Half covered, an L reads as an I of its colour, and a mug takes the hand's colour.
            if row in hidden and column in new and any(_agreements(lost[row].last, new[column])):
                del new[column]
        missed = {row: track for row, track in lost.items() if track.excused < now}
        for row, column in list(_moved(missed, new)):
            pairs[row] = column
            del new[column]
        arrived = [*new, *pairs.values()]
        hidden -= set(np.nonzero(distances[:, arrived] < reach / 2)[0].tolist())  # replaced
        return pairs, hidden, list(new.values())

    def _is_hidden(self, now: float, track: _Track) -> bool:
        is_recent = now - max(track.seen, track.excused) <= self._settings.hold
        is_steady = track.seen - track.since >= _FLICKER
        return is_steady and is_recent and track.seen > track.handled + _IN_FLIGHT


def without_seen(
    sightings: Sequence[Sighting], seen: Sequence[Sighting], reach: float
) -> list[Sighting]:
    """Returns those of one sensor's sightings that the other sensors have not `seen`."""
    tracks = [_Track("", sighting, 0.0, 0.0) for sighting in seen]
    doubles = set(_continued(tracks, sightings, _distances(seen, sightings), reach).values())
    return [sighting for column, sighting in enumerate(sightings) if column not in doubles]


def _distances(before: Sequence[Sighting], after: Sequence[Sighting]) -> FloatArray:
    old, new = (
        np.array([(s.thing.x, s.thing.y, s.thing.z or 0) for s in side], float).reshape(-1, 3)
        for side in (before, after)
    )
    return np.asarray(
        np.sqrt(sum(np.subtract.outer(a, b) ** 2 for a, b in zip(old.T, new.T, strict=True)))
    )


def _continued(
    tracks: Sequence[_Track], sightings: Sequence[Sighting], distances: FloatArray, reach: float
) -> dict[int, int]:
    """Tells which sighting continues which track: by label, or else by place."""
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    labelled = {track.last.label: row for row, track in enumerate(tracks) if track.last.label}
    by_label = [(labelled[s.label], n) for n, s in enumerate(sightings) if s.label in labelled]
    by_place = sorted(
        np.argwhere(distances <= reach).tolist(),
        key=lambda at: (-tracks[at[0]].seen, distances[tuple(at)]),
    )
    for row, column in (*by_label, *by_place):
        is_free = row not in pairs and column not in taken
        if is_free and all(_agreements(tracks[row].last, sightings[column])):
            pairs[row] = column
            taken.add(column)
    return pairs


def _moved(lost: Mapping[int, _Track], new: Mapping[int, Sighting]) -> Iterator[tuple[int, int]]:
    """Pairs one thing that has gone with one just like it that has come, if no other fits."""
    rows, columns = defaultdict(list), defaultdict(list)
    for row, track in lost.items():
        rows[_kind(track.last)].append(row)
    for column, sighting in new.items():
        columns[_kind(sighting)].append(column)
    for kind in rows.keys() & columns.keys():
        latest = max(lost[row].seen for row in rows[kind])
        recent = [row for row in rows[kind] if lost[row].seen > latest - _AT_ONCE]
        if len(recent) == len(columns[kind]) == 1:
            yield recent[0], columns[kind][0]


def _kind(sighting: Sighting) -> frozenset[tuple[str, str | None]]:
    return frozenset((name, sighting.thing.likeliest(name)) for name in _looks(sighting))


def _looks(sighting: Sighting) -> dict[str, Mapping[str, float]]:
    return {name: v for name, v in sighting.thing.properties.items() if isinstance(v, Mapping)}


def _agreements(one: Sighting, other: Sighting) -> Iterator[bool]:
    """Yields, for each property that both show, whether it may be the same."""
    if one.name and other.name:  # whoever gives names knows best
        yield one.name == other.name
        return
    first, second = _looks(one), _looks(other)
    for name in first.keys() & second.keys():
        overlap = sum((p * second[name].get(value, 0)) ** 0.5 for value, p in first[name].items())
        yield overlap >= _ALIKE


def _renewed(old: Sighting, new: Sighting) -> Sighting:
    """Returns the new view, with the looks that only the old one showed."""
    return replace(
        new, thing=replace(new.thing, properties={**_looks(old), **new.thing.properties})
    )
