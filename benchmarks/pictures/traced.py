"""Solid pieces, ray-traced through a tilted pinhole camera under a lamp.

The game's own colours were kept out of tuning.
"""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from scipy import ndimage

from benchmarks.pictures.truth import Example, Shown
from pento_nlu.pentomino.shapes import SHAPES

WIDTH, HEIGHT = 640, 480


@dataclass(frozen=True)
class Materials:
    """Each palette has a code for each of the names. `grain` is its strength on the pieces."""

    names: str
    palettes: list[str]
    surfaces: str
    grain: float = 0.0
    fading: float = 0.0  # the most of the saturation that a cheap camera loses
    sides: tuple[float, float] = (11, 28)  # of a square, in pixels


GAME = Materials(
    "red orange yellow green blue gray",
    [
        "ff0000 ffa500 ffff00 008000 0000ff 808080",
        "e74c3c e67e22 f1c40f 2ecc71 3498db 95a5a6",
        "d62728 ff7f0e e8d820 2ca02c 1f77b4 7f7f7f",
        "f44336 ff9800 ffeb3b 4caf50 2196f3 9e9e9e",
        "b22222 e87511 e6c619 2e8b57 27408b 696969",
    ],
    "ffffff f0ead6 d3d3d3 bfc1c2 deb887 a0785a 5c4033 303030 101820 4a5560",
)
WOODEN = Materials(
    "beige brown blue/gray orange yellow pink",
    [
        "dcc49c 7a4a28 8fa5bd f08020 f0d030 f090b0",
        "e6dcc0 6b4226 b4c2d0 e87818 e8cc40 e87ca0",
        "d2b48c 8b5a2b a0b4c8 ff8c1a f5dc32 f4a6c0",
        "ece4cc 5c3a21 6f8aa6 e67e22 f1c40f dc6e96",
    ],
    "ffffff f4f1e8 e8e8e8 dcdcd8 eee8dc",
    grain=0.1,
    fading=0.4,
    sides=(9, 18),
)
"""Bare, stained and faded pieces on light tables."""
_TEXELS = 24  # to the side of a square, which is the unit of length
_REACH = 45  # of the table from its middle


def trace(seed: int, materials: Materials = GAME) -> Example:
    random = Random(seed)
    camera = _Camera(random, materials.sides)
    names, codes = materials.names.split(), random.choice(materials.palettes).split()
    paints = dict(zip(names, map(_linear, codes), strict=True))
    owner, groove, pieces = _lay_out(random, camera, names)
    colors = np.array([np.zeros(3)] + [paints[piece.color] for piece in pieces])
    thickness = random.uniform(0.05, 0.45)

    ground = camera.hits(0)
    albedo = _surface(random, ground, materials.surfaces)
    sun = np.array([random.uniform(-0.9, 0.9), random.uniform(-0.9, 0.9)]) * thickness
    shaded = np.mean([_at(owner, ground + sun * f) > 0 for f in (0.3, 0.6, 0.9, 1.2)], axis=0)
    albedo *= 1 - random.uniform(0.1, 0.6) * shaded[..., None]
    for height in np.linspace(0, thickness, 4):
        point = camera.hits(height)
        hit = _at(owner, point)
        face = 1 - random.choice((0, 0.6)) * _at(groove, point) if height == thickness else 0.55
        across = point[..., 0] * np.cos(hit) + point[..., 1] * np.sin(hit)
        face = face * (1 + materials.grain * np.sin(11 * across + 3 * np.sin(2.3 * across)))
        albedo = np.where(hit[..., None] > 0, colors[hit] * np.atleast_3d(face), albedo)

    lamp = camera.hits(0)[random.randrange(HEIGHT), random.randrange(WIDTH)]
    falloff = (1 + ((ground - lamp) ** 2).sum(axis=2) / camera.span**2) ** -1.5
    warmth = random.uniform(-0.12, 0.2)
    light = (0.2 + falloff[..., None]) * random.uniform(0.55, 0.95) * (1 + warmth, 1, 1 - warmth)
    picture = _exposed(random, albedo * light)
    if materials.fading:
        picture = _cheapened(random, picture, materials.fading)
    return Example(picture, pieces)


class _Camera:
    def __init__(self, random, sides):
        self.span = WIDTH / random.uniform(*sides)
        self._focal = random.uniform(650, 1100)
        tilt, roll = np.radians(random.uniform(0, 25)), random.uniform(0, 2 * np.pi)
        ahead = np.array([0, np.sin(tilt), -np.cos(tilt)])
        across = np.array([1.0, 0, 0])
        down = np.cross(ahead, across)
        cos, sin = np.cos(roll), np.sin(roll)
        self._axes = np.array([cos * across + sin * down, cos * down - sin * across, ahead])
        self._eye = -ahead * self._focal * self.span / WIDTH
        u, v = np.meshgrid(np.arange(WIDTH) - WIDTH / 2, np.arange(HEIGHT) - HEIGHT / 2)
        self._rays = np.dstack([u, v, np.full(u.shape, self._focal)]) @ self._axes

    def hits(self, height):
        """Where each pixel's ray meets the plane at a height above the table."""
        return self._eye[:2] + self._rays[..., :2] * (height - self._eye[2]) / self._rays[..., 2:]

    def pixel(self, point):
        x, y, depth = self._axes @ (np.append(point, 0) - self._eye)
        return WIDTH / 2 + self._focal * x / depth, HEIGHT / 2 + self._focal * y / depth


def _linear(code):
    return (np.array(list(bytes.fromhex(code))) / 255) ** 2.2 * 0.98 + 0.004


def _at(texture, points):
    index = np.clip((points + _REACH) * _TEXELS, 0, len(texture) - 1).astype(int)
    return texture[index[..., 1], index[..., 0]]


def _lay_out(random, camera, names):
    """Which piece covers each texel of the table, and where its squares meet."""
    owner = np.zeros((2 * _REACH * _TEXELS,) * 2, np.uint8)
    groove = np.zeros(owner.shape, bool)
    ground, pieces, size = camera.hits(0), [], WIDTH / camera.span
    margin, reach = int(3.4 * size), 4 * _TEXELS
    offsets = np.dstack(np.meshgrid(*[np.arange(-reach, reach) / _TEXELS] * 2))
    for _ in range(random.randint(6, 30)):
        x, y = random.randrange(margin, WIDTH - margin), random.randrange(margin, HEIGHT - margin)
        shape, angle = random.choice(list(SHAPES)), random.uniform(0, 2 * np.pi)
        turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        local = offsets @ turn * (random.choice((-1, 1)), 1) + np.mean(SHAPES[shape], axis=0)
        away = np.min([np.abs(local - cell).max(axis=2) for cell in SHAPES[shape]], axis=0)
        left, top = ((ground[y, x] + _REACH) * _TEXELS).astype(int) - reach
        window = np.s_[top : top + 2 * reach, left : left + 2 * reach]
        if min(left, top) < 0 or owner[window].shape != away.shape:
            continue
        if not owner[window][away < 0.9].any():
            color = random.choice(names)
            pieces.append(Shown(shape, color, *camera.pixel(ground[y, x]), size))
            owner[window][away <= 0.5] = len(pieces)
            groove[window] |= (away > 0.45) & (away <= 0.5)
    return owner, groove, pieces


def _surface(random, ground, surfaces):
    x, y = ground[..., 0], ground[..., 1]
    pattern = random.choice(
        [
            np.zeros_like(x),
            0.14 * np.sin(3 * x + 2.5 * np.sin(0.3 * y) + 2 * np.sin(0.71 * x)) ** 3,  # grain
            0.07 * np.sin(9 * x) * np.sin(9 * y),  # cloth
            -0.5 * ((x % 6.5 < 0.14) | (y % 6.5 < 0.14)),  # tiles
            -0.2 * (x // 7 % 2),  # planks
        ]
    )
    return _linear(random.choice(surfaces.split())) * (1 + pattern[..., None])


def _exposed(random, radiance):
    """Defocus, a shake, photon and read noise, and the sRGB curve."""
    focus = random.uniform(0.5, 1.6)
    radiance = ndimage.gaussian_filter(radiance, (focus, focus, 0))
    radiance = ndimage.uniform_filter1d(radiance, random.choice((1, 1, 3)), random.randrange(2))
    noise = np.random.default_rng(random.getrandbits(32))
    photons = random.uniform(150, 2500)
    signal = noise.poisson(radiance.clip(0) * photons) / photons
    levels = 255 * signal ** (1 / 2.2) + noise.normal(0, random.uniform(1, 5), signal.shape)
    return levels.clip(0, 255).astype(np.uint8)


def _cheapened(random, picture, fading):
    """Faded colours, and JPEG."""
    gray = picture.mean(axis=2, keepdims=True)
    faded = np.uint8(picture + random.uniform(0, fading) * (gray - picture))
    quality = [cv2.IMWRITE_JPEG_QUALITY, random.randint(60, 90)]
    packed = cv2.imencode(".jpg", faded[..., ::-1], quality)[1]
    return cv2.cvtColor(cv2.imdecode(packed, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)
