from math import pi
from types import SimpleNamespace

import numpy as np
import pytest

from pento_nlu.errors import InputError
from pento_nlu.perception.space import Camera, Pose

LOOKING_DOWN = Pose.from_numbers([0.5, 0.0, 1.0, pi, 0.0, -pi / 2], "the camera's pose")
POINT = np.array([0.3, -0.4, 0.0])  # 0.4 m to the right in the picture and 0.2 m down


def info(binning=(0, 0), roi=(0, 0, 0, 0), k=(400, 0, 320, 0, 400, 240, 0, 0, 1), p=(0,) * 12):
    window = dict(zip(("x_offset", "y_offset", "width", "height"), roi, strict=True))
    sizes = {"width": 640, "height": 480, "binning_x": binning[0], "binning_y": binning[1]}
    return SimpleNamespace(k=k, p=p, roi=SimpleNamespace(**window), **sizes)


@pytest.mark.parametrize(
    ("message", "pixel", "size"),
    [
        (info(), (480, 320), (640, 480)),
        (info(binning=(2, 4)), (240, 80), (320, 120)),
        (info(roi=(200, 100, 400, 300)), (280, 220), (400, 300)),
        (info(binning=(2, 2), roi=(200, 100, 400, 300)), (140, 110), (200, 150)),
        (info(p=(300, 0, 310, 0, 0, 350, 250, 0, 0, 0, 1, 0)), (430, 320), (640, 480)),
        (info(p=(400, 0, 320, -40, 0, 400, 240, 0, 0, 0, 1, 0)), (440, 320), (640, 480)),
    ],
    ids=["plain", "binned", "cropped", "both", "rectified", "right of a stereo pair"],
)
def test_a_pixel_and_the_point_that_it_shows_lead_to_each_other(message, pixel, size):
    camera = Camera.from_msg(message, LOOKING_DOWN)
    assert camera.on_plane(np.array(pixel), 0.0) == pytest.approx(POINT)
    assert camera.box(POINT, 0.1)[0] == pytest.approx(pixel)
    assert tuple(camera.size) == size


def test_an_uncalibrated_camera_is_refused():
    with pytest.raises(InputError, match="calibrate"):
        Camera.from_msg(info(k=(0,) * 9), LOOKING_DOWN)
