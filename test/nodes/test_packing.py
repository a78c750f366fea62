"""What is packed by hand is read by rclpy as the same message, whatever the strings' lengths."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

pytest.importorskip("pento_nlu.msg")

from rclpy.serialization import deserialize_message

import pento_nlu.msg as msg
from pento_nlu.messages.packing import pack_analysis, pack_frame
from pento_nlu.messages.reading import frame_from_msg
from pento_nlu.messages.writing import header_to_msg, stamp_to_msg

TEXTS = st.text("aü€", max_size=5)
STAMPS = st.integers(0, 2 * 10**18)
SHARES = st.floats(0, 1, width=32)
ANALYSES = st.builds(
    msg.Analysis,
    edit=st.builds(
        msg.WordHypothesis,
        header=st.builds(header_to_msg, STAMPS, TEXTS),
        kind=st.integers(0, 3),
        utterance_id=st.integers(0, 2**64 - 1),
        sequence=st.integers(0, 2**32 - 1),
        word_id=st.integers(0, 2**32 - 1),
        text=TEXTS,
        start=SHARES,
        end=SHARES,
        confidence=SHARES,
        speaker=TEXTS,
    ),
    utterance_id=st.integers(0, 2**64 - 1),
    state=st.integers(0, 2),
    **dict.fromkeys(["text", "logical_form", "readings", "model"], TEXTS),
)
SLOTS = st.builds(
    msg.Slot,
    **dict.fromkeys(["name", "value", "best"], TEXTS),
    probability=SHARES,
    values=st.lists(TEXTS, max_size=3),
    probabilities=st.lists(SHARES, max_size=3),
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(STAMPS, st.lists(SLOTS, max_size=3, unique_by=lambda slot: slot.name), ANALYSES, STAMPS)
def test_any_frame_and_analysis_arrive_whole(stamp, slots, analysis, board_stamp):
    assert deserialize_message(pack_analysis(analysis), msg.Analysis) == analysis
    frame = frame_from_msg(msg.Frame(slots=slots))
    packed = pack_frame(stamp, msg.Frame.BOARD, frame, analysis, board_stamp)
    assert deserialize_message(packed, msg.Frame) == msg.Frame(
        header=header_to_msg(stamp),
        cause=msg.Frame.BOARD,
        slots=slots,
        analysis=analysis,
        board_stamp=stamp_to_msg(board_stamp),
    )
