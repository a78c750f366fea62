"""Outlines of whatever stands out from a table.

No one threshold suits every table, colour and shadow, so this offers many outlines of each thing
and leaves the choice to a caller that knows what shapes to expect.
"""

from collections.abc import Iterator

import cv2
import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.perception.pictures import Pixels

NO_TINT = 128
# On a logarithmic scale a difference is the same in light and in shade: 1 is about one per cent.
_LOGARITHM = np.rint(100 * np.log1p(np.arange(256) / 24)).astype(np.uint8)
_BRIGHTNESS_AND_TINT = np.array(
    [[1 / 3, 1 / 3, 1 / 3, 0], [0.5, -0.5, 0, NO_TINT], [0.26, 0.26, -0.52, NO_TINT]]
)
_MAGNIFIED_TINT = _BRIGHTNESS_AND_TINT * (3, 3, 3, 1)
_LEVEL_RATIO = 1.6
_FAINTEST = 2.0
_SHORTEST = 44  # pixels around
_BRUSH = np.ones((3, 3), np.uint8)
_WIDE_BRUSH = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5))


def appearance(picture: Pixels) -> Pixels:
    """Returns each pixel as brightness and two axes of tint. Shade changes only the first."""
    return cv2.transform(cv2.LUT(picture, _LOGARITHM), _BRIGHTNESS_AND_TINT)


def bare_table(picture: Pixels) -> Pixels:
    """Returns a small picture of the table without the things on it."""
    return cv2.medianBlur(cv2.resize(picture, (40, 30), interpolation=cv2.INTER_AREA), 13)


def outlines(picture: Pixels, table: Pixels, halvings: int) -> Iterator[list[FloatArray]]:
    """Yields closed outlines as rows of x and y, in one batch for each kind of contrast.

    None touches the picture's edge. Each halving overlooks lines and gaps twice as wide.
    """
    for _ in range(halvings):
        picture = cv2.pyrDown(picture)
    offered = set()
    for contrast, noise in _contrasts(picture, table):
        batch = []
        for mask in _levels(contrast, noise):
            for likeness, contour in _contours(mask):
                if likeness not in offered:
                    offered.add(likeness)
                    batch.append(contour[:, 0] * 2.0**halvings)
        yield batch


def _contrasts(picture: Pixels, table: Pixels) -> Iterator[tuple[Pixels, Pixels]]:
    """Yields maps of what stands out, each with a map of its noise. Tint ignores shadows."""
    # The median removes noise, seams and thin lines, and keeps edges where they are.
    smooth = cv2.split(appearance(cv2.medianBlur(picture, 5)))
    bare = [cv2.resize(plane, picture.shape[1::-1]) for plane in cv2.split(appearance(table))]
    differences = list(map(cv2.absdiff, smooth, bare))
    tinted = cv2.max(differences[1], differences[2])
    lighter, darker = cv2.subtract(smooth[0], bare[0]), cv2.subtract(bare[0], smooth[0])
    for contrast, noise in ((tinted, tinted), (lighter, differences[0]), (darker, differences[0])):
        joined = cv2.morphologyEx(contrast, cv2.MORPH_CLOSE, _BRUSH)
        yield cv2.morphologyEx(joined, cv2.MORPH_OPEN, _WIDE_BRUSH), noise
    faint = _faint_tint(picture)
    yield faint, faint
    # Flat regions between edges part things that touch, and need no picture of the table.
    steps = [
        cv2.morphologyEx(cv2.blur(plane, (3, 3)), cv2.MORPH_GRADIENT, _BRUSH) for plane in smooth
    ]
    edges = cv2.add(cv2.add(steps[0], steps[1]), steps[2])
    yield edges, edges


def _faint_tint(picture: Pixels) -> Pixels:
    """Shows a difference in tint that is too small to survive rounding, such as bare wood's."""
    logarithms = cv2.blur(cv2.LUT(picture, _LOGARITHM).astype(np.float32), (3, 3))
    tints = np.clip(cv2.transform(logarithms, _MAGNIFIED_TINT), 0, 255).astype(np.uint8)
    table = cv2.resize(bare_table(tints), picture.shape[1::-1])
    return cv2.max(*cv2.split(cv2.absdiff(cv2.medianBlur(tints, 5), table))[1:])


def _levels(contrast: Pixels, noise: Pixels) -> Iterator[Pixels]:
    level = _FAINTEST + 1.7 * float(np.median(noise[::8, ::8]))
    highest = 0.8 * contrast.max()
    while level < highest:
        yield cv2.threshold(contrast, level, 1, cv2.THRESH_BINARY)[1]
        level *= _LEVEL_RATIO


def _contours(mask: Pixels) -> Iterator[tuple[tuple[int, ...], Pixels]]:
    """Yields outlines of regions and holes, each with a key that its near copies share."""
    rows, columns = mask.shape
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        if len(contour) >= _SHORTEST and (area := cv2.contourArea(contour)) > _SHORTEST:
            left, top, width, height = cv2.boundingRect(contour)
            if left > 0 and top > 0 and left + width < columns and top + height < rows:
                middle = (2 * left + width) // 8, (2 * top + height) // 8
                yield (*middle, int(6 * np.log(area))), contour
