"""Pictures from files and from the fields of ROS image messages.

A picture has 8 bits a channel. It is RGB, or has only two axes if its source knew no colour.
"""

from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from pento_nlu.errors import InputError, located
from pento_nlu.limits import MAX_PIXELS

Pixels = NDArray[Any]
"""Rows of pixels. OpenCV's functions do not declare what type of number they return."""

_FORMATS = ("PNG", "JPEG", "BMP", "TIFF", "WEBP", "GIF", "PPM")
# Each encoding's channels a pixel, and its conversion to RGB.
_LAYOUTS = {
    "mono": (1, None),
    "rgb": (3, None),
    "bgr": (3, cv2.COLOR_BGR2RGB),
    "rgba": (4, cv2.COLOR_RGBA2RGB),
    "bgra": (4, cv2.COLOR_BGRA2RGB),
    # OpenCV names a Bayer pattern by its second row, from the second column on.
    "bayer_rggb": (1, cv2.COLOR_BayerBG2RGB),
    "bayer_bggr": (1, cv2.COLOR_BayerRG2RGB),
    "bayer_gbrg": (1, cv2.COLOR_BayerGR2RGB),
    "bayer_grbg": (1, cv2.COLOR_BayerGB2RGB),
}
_ENCODINGS = {
    **{f"{name}{bits}": (bits, *layout) for name, layout in _LAYOUTS.items() for bits in (8, 16)},
    **{f"8uc{_LAYOUTS[name][0]}": (8, *_LAYOUTS[name]) for name in ("mono", "bgr", "bgra")},
    **dict.fromkeys(("uyvy", "yuv422"), (8, 2, cv2.COLOR_YUV2RGB_UYVY)),
    **dict.fromkeys(("yuyv", "yuv422_yuy2"), (8, 2, cv2.COLOR_YUV2RGB_YUY2)),
    "nv12": (8, 1, cv2.COLOR_YUV2RGB_NV12),
    "nv21": (8, 1, cv2.COLOR_YUV2RGB_NV21),
}


def read_picture(path: Path) -> Pixels:
    """Reads a picture, turned as a viewer shows it. What is transparent becomes white."""
    with located(path):
        try:
            with path.open("rb") as file:
                return _unpacked(file)
        except OSError as error:
            raise InputError(str(error.strerror)) from None


def picture_from_msg(message: Any) -> Pixels:
    """Returns the picture of a `sensor_msgs/Image` or `sensor_msgs/CompressedImage`."""
    if hasattr(message, "encoding"):
        return _raw(message)
    if "compressedDepth" in message.format:
        raise InputError("this is a depth image; connect the camera's colour image")
    picture = _unpacked(BytesIO(message.data))
    layout = _encoded_layout(message.format)
    if layout.startswith("rgb") and picture.ndim == 3:  # the encoder took it for BGR
        return cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)
    if layout.startswith("bayer") and picture.ndim == 2 and layout in _ENCODINGS:
        return _converted(picture, layout)
    return picture


def _encoded_layout(label: str) -> str:
    """Returns the encoding of the pixels that image_transport gave to OpenCV's encoder.

    A label such as `rgb8; jpeg compressed bgr8` names the camera's encoding, and last the one that
    it was converted to. Bayer patterns, and all pixels for TIFF, are not converted.
    """
    original, _, codec = label.lower().partition(";")
    is_unconverted = "tiff" in codec or "bayer" in original
    return codec.partition("compressed")[2].strip() or original.strip() * is_unconverted


def _raw(message: Any) -> Pixels:
    encoding, width, step = message.encoding.lower(), int(message.width), int(message.step)
    if encoding not in _ENCODINGS:
        raise InputError(
            f"cannot read the encoding {message.encoding!r:.40}; "
            "connect a colour image, such as rgb8, bgr8, bayer_rggb8 or yuyv"
        )
    bits, channels, _ = _ENCODINGS[encoding]
    _check_size(width, int(message.height))
    # In the NV encodings, half as many rows of colour follow the rows of brightness.
    rows = int(message.height) * (3 if encoding.startswith("nv") else 2) // 2
    used = width * channels * bits // 8
    data = np.frombuffer(message.data, np.uint8)
    if step < used or len(data) != rows * step:
        raise InputError(
            f"{len(data)} bytes in steps of {step} are no {encoding} image "
            f"of {width} by {message.height}"
        )
    pixels: Pixels = data.reshape(rows, step)[:, :used].copy()
    if bits == 16:
        pixels = _eight_bits(pixels.view(">u2" if message.is_bigendian else "<u2"))
    return _converted(pixels.reshape(rows, width, channels) if channels > 1 else pixels, encoding)


def _converted(pixels: Pixels, encoding: str) -> Pixels:
    _, _, conversion = _ENCODINGS[encoding]
    try:
        return pixels if conversion is None else cv2.cvtColor(pixels, conversion)
    except cv2.error:
        height, width = pixels.shape[:2]
        raise InputError(f"a {encoding} image cannot be {width} by {height}") from None


def _eight_bits(pixels: Pixels) -> Pixels:
    """Keeps the top 8 bits in use, since cameras often fill only the low 10 or 12 of 16."""
    return np.asarray(pixels >> max(int(pixels.max()).bit_length() - 8, 0), dtype=np.uint8)


def _unpacked(file: BinaryIO) -> Pixels:
    try:
        with Image.open(file, formats=_FORMATS) as packed:
            _check_size(*packed.size)
            return _flattened(ImageOps.exif_transpose(packed))
    except UnidentifiedImageError:
        raise InputError("this is no picture that can be read; use PNG or JPEG") from None
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"the picture is damaged: {error}") from None


def _flattened(image: Image.Image) -> Pixels:
    if image.mode.startswith("I"):
        return _eight_bits(np.asarray(image))
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if "A" in image.mode or "transparency" in image.info:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return np.asarray(image.convert(mode))


def _check_size(width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise InputError(f"the picture is {width} by {height}; it needs 1 to {MAX_PIXELS:,} pixels")
