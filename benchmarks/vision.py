"""Finding pieces: accuracy on two renderers' pictures, and pictures a second on one thread."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from time import process_time

import numpy as np

from benchmarks.figures import Figure, milliseconds

_PICTURES = 200
_FIRST_SEED = 10_000  # no picture from here on was looked at while tuning


def measure() -> Iterator[Figure]:
    import cv2

    cv2.setNumThreads(1)
    yield from _finding()
    yield from _sizes()
    yield from _tracking()


def _finding() -> Iterator[Figure]:
    from benchmarks.pictures.drawn import draw
    from benchmarks.pictures.traced import WOODEN, trace
    from benchmarks.pictures.truth import outcomes
    from pento_nlu.pentomino.view import see

    renderers = {"drawn": draw, "ray-traced": trace, "wooden": partial(trace, materials=WOODEN)}
    for name, render in renderers.items():
        examples = [render(_FIRST_SEED + seed) for seed in range(_PICTURES)]
        counts: Counter[str] = Counter()
        started = process_time()
        times = milliseconds(lambda e, c=counts: c.update(outcomes(e, see(e.picture))), examples)
        spent = 1000 * (process_time() - started) / len(examples)
        pieces = counts.total() - counts["invented"]
        note = ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common())
        right, rate = 100 * counts["right"] / pieces, 1000 / times.mean()
        target = "≥ 95" if name == "wooden" else "≥ 98"
        yield Figure(f"right shape and colour, {name}", right, "%", target, note)
        cost = f"{spent:.0f} ms of CPU each; 95th percentile {np.percentile(times, 95):.0f} ms"
        yield Figure(f"640 × 480, {name}", rate, "pictures/s", "≥ 15", cost)


def _sizes() -> Iterator[Figure]:
    import cv2

    from pento_nlu.messages.writing import picture_to_msg
    from pento_nlu.pentomino.board import random_scene
    from pento_nlu.pentomino.picture import draw_board
    from pento_nlu.pentomino.view import see
    from pento_nlu.perception.pictures import picture_from_msg

    for scale in (1, 3, 6):
        boards = (draw_board(random_scene(seed, pieces=21)) for seed in range(10))
        images = [picture_to_msg(cv2.resize(board, None, fx=scale, fy=scale)) for board in boards]
        times = milliseconds(lambda image: see(picture_from_msg(image)), images)
        name = f"a full board as an image message of {images[0].width} × {images[0].height}"
        yield Figure(name, float(np.median(times)), "ms")


def _tracking() -> Iterator[Figure]:
    from pento_nlu.perception.tracking import Sighting, Tracker, TrackingSettings
    from pento_nlu.scene import SceneObject

    random = np.random.default_rng(0)
    for count in (10, 100, 1000):
        places, tracker = random.uniform(0, count**0.5, (count, 2)), Tracker(TrackingSettings())
        views = [
            [Sighting(SceneObject("", x, y, 0, {"type": {"mug": 1}})) for x, y in seen.tolist()]
            for seen in places + random.normal(0, 0.01, (20, count, 2))
        ]
        times = milliseconds(lambda view, t=tracker: t.update(0, view, reach=0.1), views)
        yield Figure(f"tracking {count} objects", float(np.median(times)), "ms a view")
