"""What a picture shows, and how much of it was found."""

from collections import Counter
from dataclasses import dataclass
from math import dist

from pento_nlu.arrays import ByteArray
from pento_nlu.scene import Scene


@dataclass(frozen=True, slots=True)
class Shown:
    """A piece. `x` and `y` are its centroid and `size` the side of a square, in pixels.

    A colour that has either of two names is written as `blue/gray`.
    """

    shape: str
    color: str
    x: float
    y: float
    size: float


@dataclass(frozen=True, slots=True)
class Example:
    picture: ByteArray
    pieces: list[Shown]


def outcomes(example: Example, scene: Scene) -> Counter[str]:
    """Counts pieces as right, missed, wrong shape or wrong colour, and other finds as invented."""
    counts: Counter[str] = Counter()
    left = {thing.id: thing for thing in scene.objects}
    for shown in example.pieces:
        near = [t for t in left.values() if dist((t.x, t.y), (shown.x, shown.y)) < shown.size]
        if not near:
            counts["missed"] += 1
        elif (found := left.pop(near[0].id)).likeliest("shape") != shown.shape:
            counts["wrong shape"] += 1
        else:
            is_right = found.likeliest("color") in shown.color.split("/")
            counts["right" if is_right else "wrong colour"] += 1
    counts["invented"] = len(left)
    return counts
