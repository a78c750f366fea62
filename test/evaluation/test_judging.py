import pytest

from pento_nlu.evaluation.judging import is_harmful, is_right, same

TOWELS = {"type": "towel", "count": 2}
TAKE, TURN = {"action": "take", "argument": "a"}, {"action": "turn", "angle": 90.0}


@pytest.mark.parametrize(
    ("got", "wanted", "agree"),
    [
        ("take", "take", True),
        ("take", "Take", False),
        ("100", "101", False),
        (None, "none", False),
        (3.048, 3.05, True),
        (3.0, 3.05, False),
        ("3.048", 3.05, True),
        (2.0, "2", True),
        ("none", 0, False),
        (TOWELS | {"words": "two towels"}, TOWELS, True),
        ('{"type": "towel", "count": "2"}', TOWELS, True),
        (TOWELS | {"color": "white"}, TOWELS, False),
        ({"type": "towel"}, TOWELS, False),
        ("towel", TOWELS, False),
        ({"type": "person", "name": "Robin"}, {"name": "robin"}, True),
        ({"words": "that"}, {"words": "that"}, False),
    ],
)
def test_values_agree_by_their_kind(got, wanted, agree):
    assert same(got, wanted) is agree


@pytest.mark.parametrize(
    ("executed", "right", "harmful"),
    [
        ([TAKE, TURN], True, False),
        ([TURN, TAKE], False, False),
        ([TAKE], False, False),
        ([TAKE, TURN, TURN], False, True),
        ([TAKE | {"argument": "b"}, TURN], False, True),
    ],
)
def test_commands_are_right_in_order_and_harmful_if_not_asked_for(executed, right, harmful):
    wanted = [TAKE, {"action": "turn"}]
    assert (is_right(executed, wanted), is_harmful(executed, wanted)) == (right, harmful)
