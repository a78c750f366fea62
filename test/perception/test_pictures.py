from types import SimpleNamespace

import numpy as np
import pytest

pytest.importorskip("cv2")

import cv2
from PIL import Image

from pento_nlu.errors import InputError
from pento_nlu.perception.colors import name_colors
from pento_nlu.perception.pictures import picture_from_msg, read_picture

COLOR = (200, 90, 30)
RGB = np.full((8, 12, 3), COLOR, np.uint8)
Y, U, V = 116, 85, 181  # the same colour, by BT.601


def raw(encoding, pixels, padding=0, height=8):
    rows = np.pad(pixels.reshape(len(pixels), -1).copy().view(np.uint8), ((0, 0), (0, padding)))
    return SimpleNamespace(
        encoding=encoding,
        width=12,
        height=height,
        step=rows.shape[1],
        is_bigendian=pixels.dtype.byteorder == ">",
        data=rows.tobytes(),
    )


def repeated(block, rows=8, columns=12):
    block = np.array(block, np.uint8)
    return np.tile(block, (rows // len(block), columns // block.shape[1]))


ENCODED = {
    "rgb8": RGB,
    "bgr8": RGB[..., ::-1],
    "8UC3": RGB[..., ::-1],
    "rgba8": np.dstack([RGB, RGB[..., 0]]),
    "bgra8": np.dstack([RGB[..., ::-1], RGB[..., 0]]),
    "rgb16": (RGB.astype(int) * 256).astype(">u2"),
    "bgr16": (RGB[..., ::-1].astype(int) * 16).astype("<u2"),
    "yuv422": repeated([[U, Y, V, Y]], columns=24),
    "yuv422_yuy2": repeated([[Y, U, Y, V]], columns=24),
    "nv12": np.vstack([repeated([[Y]]), repeated([[U, V]], rows=4)]),
    "nv21": np.vstack([repeated([[Y]]), repeated([[V, U]], rows=4)]),
    **{
        f"bayer_{order}8": repeated(np.reshape([COLOR["rgb".index(c)] for c in order], (2, 2)))
        for order in ("rggb", "bggr", "gbrg", "grbg")
    },
}


@pytest.mark.parametrize("padding", [0, 5])
@pytest.mark.parametrize("encoding", ENCODED)
def test_every_encoding_gives_the_same_colours(encoding, padding):
    picture = picture_from_msg(raw(encoding, ENCODED[encoding], padding))
    np.testing.assert_allclose(picture, RGB, atol=3)


@pytest.mark.parametrize(
    ("label", "given"),
    [
        ("jpeg", RGB[..., ::-1]),
        ("rgb8; jpeg compressed bgr8", RGB[..., ::-1]),
        ("rgb8; jpeg compressed rgb8", RGB),
        ("rgb8; tiff compressed ", RGB),
        ("rgb8; tiff", RGB),
        ("bgr8; tiff compressed ", RGB[..., ::-1]),
        ("rgb16; tiff compressed ", RGB.astype(np.uint16) * 257),
        ("rgba8; tiff compressed ", cv2.cvtColor(RGB, cv2.COLOR_RGB2RGBA)),
        ("bayer_rggb8; png compressed ", np.tile(RGB[0, 0].take([[0, 1], [1, 2]]), (4, 6))),
    ],
)
def test_compressed_images_keep_their_colours(label, given):
    codec = label.split("; ")[-1].split()[0]
    message = SimpleNamespace(format=label, data=cv2.imencode(f".{codec}", given)[1].tobytes())
    np.testing.assert_allclose(picture_from_msg(message), RGB, atol=3)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (raw("32FC1", RGB), "cannot read the encoding '32FC1'"),
        (raw("rgb8", RGB, height=9), "288 bytes in steps of 36 are no rgb8 image of 12 by 9"),
        (raw("rgba8", RGB), "are no rgba8 image"),
        (raw("rgb8", RGB, height=0), "12 by 0"),
        (raw("rgb8", RGB, height=10**9), "needs 1 to"),
        (SimpleNamespace(format="jpeg", data=b""), "no picture"),
        (SimpleNamespace(format="16UC1; compressedDepth", data=b""), "depth image"),
    ],
)
def test_a_bad_image_is_refused_with_the_cause(message, cause):
    with pytest.raises(InputError, match=cause):
        picture_from_msg(message)


@pytest.mark.parametrize("name", ["a.png", "a.tiff"])
def test_files_of_16_bits_read_as_8(tmp_path, name):
    cv2.imwrite(str(tmp_path / name), RGB[..., ::-1].astype(np.uint16) * 257)
    np.testing.assert_array_equal(read_picture(tmp_path / name), RGB)


def test_what_is_transparent_is_white(tmp_path):
    image = Image.new("RGBA", (2, 1), (9, 9, 9, 0))
    image.putpixel((0, 0), (*COLOR, 255))
    image.save(tmp_path / "a.png")
    assert read_picture(tmp_path / "a.png").tolist() == [[list(COLOR), [255, 255, 255]]]


def test_a_photo_is_turned_as_its_exif_says(tmp_path):
    image, exif = Image.new("RGB", (64, 32)), Image.Exif()
    image.paste("white", (0, 0, 32, 32))
    exif[0x0112] = 6  # shown a quarter turn clockwise
    image.save(tmp_path / "a.jpg", exif=exif)
    assert read_picture(tmp_path / "a.jpg")[(8, 56), 16, 0].tolist() == [255, 0]


@pytest.mark.parametrize("name", ["cut.jpg", "cut.png"])
def test_a_file_that_was_cut_off_is_refused(tmp_path, name):
    path = tmp_path / name
    Image.effect_noise((200, 200), 50).save(path)
    path.write_bytes(path.read_bytes()[:3000])
    with pytest.raises(InputError, match=f"{name}: the picture is damaged"):
        read_picture(path)


def best(colors, **options):
    return [max(named, key=named.get) for named in name_colors(np.array(colors, float), **options)]


@pytest.mark.parametrize(
    ("name", "color"),
    {
        "red": (170, 30, 35),
        "orange": (240, 140, 30),
        "yellow": (225, 205, 60),
        "green": (30, 100, 50),
        "blue": (30, 50, 120),
        "purple": (120, 40, 160),
        "pink": (245, 160, 190),
        "brown": (110, 70, 35),
        "beige": (222, 198, 156),
        "white": (235, 232, 225),
        "gray": (125, 128, 132),
        "black": (22, 20, 28),
    }.items(),
)
def test_everyday_colours_get_their_names(name, color):
    assert best([color]) == [name]


def test_a_colour_between_two_names_is_shared_between_them():
    (named,) = name_colors(np.array([(240.0, 178, 20)]))
    assert min(named["orange"], named["yellow"]) > 0.2
    assert sum(named.values()) == pytest.approx(1, abs=0.01)
