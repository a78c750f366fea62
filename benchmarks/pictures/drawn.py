"""Flat pieces drawn as polygons, warped and degraded. The finder was tuned on these."""

import colorsys

import cv2
import numpy as np

from benchmarks.pictures.truth import Example, Shown
from pento_nlu.pentomino.shapes import SHAPES, Orientation

WIDTH, HEIGHT = 640, 480
_FINE = 2  # drawn at this many times the size, for smooth edges
_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])
# The ranges of hue in degrees, saturation and value.
_SHADES = {
    "red": ((-10, 8), (0.65, 1), (0.6, 1)),
    "orange": ((22, 38), (0.75, 1), (0.85, 1)),
    "yellow": ((48, 62), (0.6, 1), (0.8, 1)),
    "green": ((95, 155), (0.5, 1), (0.45, 0.85)),
    "blue": ((200, 240), (0.55, 1), (0.6, 1)),
    "gray": ((0, 360), (0, 0.07), (0.4, 0.7)),
}
_TABLES = [
    (245, 245, 245), (225, 220, 205), (200, 200, 200), (175, 175, 178), (110, 110, 112),
    (60, 60, 65), (22, 22, 25), (205, 170, 125), (160, 115, 70), (95, 62, 40), (40, 85, 60),
    (190, 205, 220),
]  # fmt: skip


def draw(seed: int) -> Example:
    random = np.random.default_rng(seed)
    table = np.array(_TABLES[random.integers(len(_TABLES))]) * random.uniform(0.93, 1.03)
    canvas = _table(random, table)
    size = np.exp(random.uniform(np.log(9), np.log(36))) * _FINE
    frame = np.float32((_SQUARE + 0.5) * (WIDTH, HEIGHT))
    corners = frame + random.uniform(-0.07, 0.07, (4, 2)) * (WIDTH, HEIGHT)
    view = cv2.getPerspectiveTransform(frame * _FINE, np.float32(corners * _FINE))
    palette = {name: _shade(random, name, table) for name in _SHADES}
    style = _style(random, size)
    pieces = []
    for number, centre in enumerate(_places(random, size)):
        color = str(random.choice(list(palette)))
        if number and random.random() < 0.1:
            _clutter(canvas, random, centre, size, palette[color])
            continue
        shape = str(random.choice(list(SHAPES)))
        lies = Orientation(random.uniform(0, 360), random.random() < 0.5)
        cells = np.array(SHAPES[shape]) - np.mean(SHAPES[shape], axis=0)
        squares = (cells[:, None] + _SQUARE) @ lies.matrix.T * size + centre
        seen = cv2.perspectiveTransform(squares.reshape(1, -1, 2), view)[0] / _FINE
        if (seen > 3).all() and (seen < (WIDTH - 3, HEIGHT - 3)).all():
            _piece(canvas, squares, palette[color], **style)
            pieces.append(Shown(shape, color, *seen.mean(axis=0), size / _FINE))
    beyond = (table if random.random() < 0.7 else np.zeros(3)).tolist()
    canvas = cv2.warpPerspective(canvas, view, canvas.shape[1::-1], borderValue=beyond)
    picture = cv2.resize(canvas, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
    return Example(_photographed(random, picture, size / _FINE), pieces)


def _shade(random, name, table):
    """A shade of the colour that a person could tell from the table."""
    while True:
        hue, saturation, value = (random.uniform(*span) for span in _SHADES[name])
        shade = np.array(colorsys.hsv_to_rgb(hue / 360 % 1, saturation, value)) * 255
        if np.abs(shade - table).max() > 22:
            return shade


def _waves(random, columns, rows, scale=1):
    coarse = random.normal(size=(rows, columns)).astype(np.float32)
    return cv2.resize(coarse, (WIDTH * scale, HEIGHT * scale), interpolation=cv2.INTER_CUBIC)


def _table(random, color):
    is_wood = color[0] > 1.4 * color[2]
    grain = _waves(random, *((6, 110) if is_wood else (60, 45)), _FINE)
    grain *= random.uniform(0, 0.08 if is_wood else 0.025)
    canvas = cv2.merge([cv2.convertScaleAbs(1 + grain, alpha=level) for level in color])
    if random.random() < 0.3:
        ink = color * random.uniform(0.3, 0.85) if color.mean() > 80 else color + 60
        step, width = random.integers(60, 300), random.integers(2, 6)
        for start in range(random.integers(step), WIDTH * _FINE, step):
            canvas[start : start + width] = canvas[:, start : start + width] = ink
    return canvas


def _places(random, size):
    places, wanted = [], random.integers(3, 16)
    for _ in range(300):
        place = random.uniform(2.6 * size, np.array([WIDTH, HEIGHT]) * _FINE - 2.6 * size)
        if len(places) < wanted and all(np.hypot(*(place - p)) > 5 * size for p in places):
            places.append(place)
    return places


def _style(random, size):
    return {
        "lines": random.choice(["none", "none", "outline", "seams"]),
        "ink": random.choice([0.1, 0.5, 0.7]),
        "width": max(1, round(size * random.uniform(0.03, 0.1))),
        "shadow": random.uniform(0.15, 0.45) * (random.random() < 0.5),
        "offset": random.uniform(-0.22, 0.22, 2) * size,
        "softness": random.uniform(0.02, 0.15) * size,
    }


def _piece(canvas, squares, color, lines, ink, width, shadow, offset, softness):
    low = np.maximum(squares.min(axis=(0, 1)) - 50, 0).astype(int)
    high = (squares.max(axis=(0, 1)) + 50).astype(int)
    patch = canvas[low[1] : high[1], low[0] : high[0]]

    def covered(shift):
        mask = np.zeros(patch.shape[:2], np.uint8)
        for square in squares - low + shift:
            cv2.fillConvexPoly(mask, np.int32(square.round()), 1)
        return mask

    shade = cv2.GaussianBlur(np.float32(covered(offset)), (0, 0), softness)
    patch[:] = patch * (1 - shadow * shade[..., None])
    patch[covered(0) > 0] = color
    if lines != "none":
        outline = cv2.findContours(covered(0), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        paths = outline if lines == "outline" else list(np.int32((squares - low).round()))
        cv2.polylines(patch, paths, True, (color * ink).tolist(), width)


def _clutter(canvas, random, centre, size, color):
    """A disc, a triangle, a box, a pencil or some writing."""
    kind = random.integers(5)
    if kind == 4:
        cv2.putText(canvas, "game 2", np.int32(centre - (2 * size, 0)), 0, size / 30, (9, 9, 9), 2)
        return
    corners = (40, 3, 4, 4)[kind]
    angles = (np.arange(corners) + 0.5) * 2 * np.pi / corners
    extent = (3, 0.2) if kind == 3 else random.uniform(1, 1.9, 2)
    polygon = np.stack([np.cos(angles), np.sin(angles)], axis=1) * extent * size
    polygon = polygon @ Orientation(random.uniform(0, 360)).matrix + centre
    cv2.fillPoly(canvas, [np.int32(polygon)], color.tolist())


def _photographed(random, picture, size):
    light = _waves(random, *random.integers(2, 5, 2))
    light = (light - light.min()) / np.ptp(light)
    light = random.uniform(0.8, 1.15) * (1 - random.uniform(0, 0.5) * light)
    lit = np.float32(picture * light[..., None] * random.uniform(0.94, 1.06, 3))
    lit = cv2.GaussianBlur(lit, (0, 0), random.uniform(0.3, min(2.2, size / 7)))
    noise = random.standard_normal(lit.shape, np.float32) * random.uniform(0, 12)
    picture = np.uint8(np.clip(lit + noise, 0, 255))
    if random.random() < 0.4:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(45, 95))]
        packed = cv2.imencode(".jpg", picture[..., ::-1], quality)[1]
        picture = cv2.cvtColor(cv2.imdecode(packed, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)
    return picture
