"""Remembers objects that flicker, so that the robot does not trust the instant when one is gone."""

from collections import Counter, deque
from dataclasses import replace
from itertools import pairwise

from pento_nlu.scene import Scene, SceneObject

_BLINK = 0.25  # seconds for which an object that has gone may be back at once
_MEMORY = 2.0  # seconds for which one that has come and gone may be


class Glimpses:
    """Keeps the recent scenes, and compares them only when a command is decided."""

    def __init__(self) -> None:
        self._scenes: deque[tuple[float, Scene]] = deque(maxlen=200)

    def see(self, now: float, scene: Scene) -> None:
        self._scenes.append((now, scene))
        while len(self._scenes) > 2 and self._scenes[1][0] < now - _MEMORY:
            self._scenes.popleft()

    def forget(self) -> None:
        """Keeps only the latest scene, since what the robot has removed did not flicker."""
        while len(self._scenes) > 1:
            self._scenes.popleft()

    def with_flickering(self, now: float) -> Scene | None:
        """Returns the latest scene with the objects that flicker put back, if there are any."""
        losses: Counter[str] = Counter()
        unsteady: dict[str, SceneObject] = {}
        for (_, before), (at, after) in pairwise(self._scenes):
            for name in before.index.keys() - after.index.keys() if at > now - _MEMORY else ():
                losses[name] += 1
                if losses[name] > 1 or at > now - _BLINK:
                    unsteady[name] = before[name]
        latest = self._scenes[-1][1] if unsteady else Scene()
        missing = [thing for name, thing in unsteady.items() if name not in latest.index]
        return replace(latest, objects=(*latest.objects, *missing)) if missing else None
