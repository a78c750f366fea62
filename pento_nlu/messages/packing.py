"""The messages that follow every word, written straight to bytes for a publisher to send.

rclpy looks each field up by its name, which makes up a tenth of the way from a word to its frame.
In the CDR layout a string is its length, its bytes and a zero; a sequence is its length and its
items; and each number lies at a multiple of its size, counted from the end of the first four bytes.
"""

from functools import lru_cache
from struct import Struct
from typing import Any

import numpy as np

from pento_nlu.frame import Frame

_LITTLE_ENDIAN = b"\x00\x01\x00\x00"
_LENGTH, _STAMP, _NUMBER = Struct("<I").pack, Struct("<iI").pack, Struct("<d").pack
_FRAME = Struct("<iIIxB2xI").pack  # a header with no frame id, the cause, and how many slots
_EDIT_IDS, _EDIT_TIMES = Struct("<QII").pack, Struct("<ddf").pack
_UTTERANCE = Struct("<QB3x").pack


def pack_analysis(analysis: Any) -> bytes:
    """Serialises an `Analysis` message."""
    body = bytearray()
    _add_analysis(body, analysis)
    return _LITTLE_ENDIAN + body


def pack_frame(stamp: int, cause: int, frame: Frame, analysis: Any, board_stamp: int) -> bytes:
    """Serialises the `Frame` that answers an `Analysis` message. The stamps are in nanoseconds."""
    body = bytearray(_FRAME(*divmod(stamp, 10**9), 1, cause, len(frame)))
    for name, belief in frame.items():
        body += _names((name, belief.value or "", belief.best or ""))
        body += bytes(-len(body) % 8) + _NUMBER(belief.probability)
        body += _LENGTH(len(belief.values)) + _names(belief.values)
        body += _LENGTH(len(belief.posterior)) + belief.posterior.astype(np.float32).tobytes()
    _add_analysis(body, analysis)
    body += _STAMP(*divmod(board_stamp, 10**9))
    return _LITTLE_ENDIAN + body


def _add_analysis(body: bytearray, analysis: Any) -> None:
    edit = analysis.edit
    header = edit.header
    stamp, frame_id = header.stamp, header.frame_id.encode()
    body += _STAMP(stamp.sec, stamp.nanosec) + _LENGTH(len(frame_id) + 1) + frame_id
    body += bytes((0, edit.kind))
    body += bytes(-len(body) % 8) + _EDIT_IDS(edit.utterance_id, edit.sequence, edit.word_id)
    body += _string(edit.text)
    body += bytes(-len(body) % 8) + _EDIT_TIMES(edit.start, edit.end, edit.confidence)
    body += _string(edit.speaker)
    body += bytes(-len(body) % 8) + _UTTERANCE(analysis.utterance_id, analysis.state)
    for text in analysis.text, analysis.logical_form, analysis.readings, analysis.model:
        body += _string(text)


@lru_cache(maxsize=64)
def _names(names: tuple[str, ...]) -> bytes:
    return b"".join(map(_string, names))


def _string(text: str) -> bytes:
    """Serialises a string, and pads it to a multiple of four bytes."""
    data = text.encode()
    return _LENGTH(len(data) + 1) + data + bytes(4 - len(data) % 4)
