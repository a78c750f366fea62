"""`replay`, and each kind of thing that recognisers do."""

import json

import pytest

from pento_nlu.cli import main


@pytest.fixture
def replay(tmp_path, capsys, talk):
    def run(*lines):
        path = tmp_path / "script.jsonl"
        scene = {"t": 0, "scene": talk.board("gray-W").to_dict()}
        path.write_text("\n".join(map(json.dumps, [scene, *lines])))
        status, printed = main(["replay", str(path)]), capsys.readouterr()
        return (
            [json.loads(line) for line in printed.out.splitlines()] if not status else printed.err
        )

    return run


def partial(t, text):
    return {"t": t, "text": text}


def final(t, text):
    return {"t": t, "text": text, "final": True}


def speaking(t, is_on):
    return {"t": t, "robot_speaking": is_on}


KINDS = {
    "rewritten partials": (
        [
            partial(1, "grab the glue"),
            partial(1.3, "grab the blue crass"),
            final(2, "grab the blue cross"),
        ],
        ["take"],
    ),
    "a final unlike its partials": (
        [partial(1, "erase the bar"), final(2, "grab the bar")],
        ["take"],
    ),
    "a doubled final": ([final(1, "flip it sideways"), final(1.4, "flip it sideways")], ["mirror"]),
    "the same said twice": ([final(1, "turn it left"), final(4, "turn it left")], ["rotate"] * 2),
    "an empty final": ([partial(1, "erase the bar"), final(2, "")], []),
    "no final": ([partial(1, "erase the bar"), {"t": 9}, final(10, "grab the snake")], ["take"]),
    "phantom words": ([final(1, "a"), final(4, "You"), final(7, "Thanks for watching!")], []),
    "an unheard word": ([final(1, "[unk] erase the bar"), final(4, "erase the <unk>")], []),
    "notes on sounds": ([final(1, "[BLANK_AUDIO]"), final(4, "grab (sighs) the bar")], ["take"]),
    "capitals and punctuation": ([final(1, "  Grab the ORANGE bar, okay?")], ["take"]),
    "digits": (
        [final(1, "Move it to row 1, column 2."), final(4, "Spin it 90° left.")],
        ["put", "rotate"],
    ),
    "the robot's own voice": (
        [
            speaking(1, True),
            partial(2, "erase the"),
            speaking(2.2, False),
            final(2.5, "erase the bar"),
        ],
        [],
    ),
}


@pytest.mark.parametrize("kind", KINDS)
def test_recognisers_as_they_are(replay, kind):
    lines, actions = KINDS[kind]
    assert [e["frame"]["action"] for e in replay(*lines) if e["event"] == "execute"] == actions


def test_events_have_the_documented_keys(replay):
    events = replay(
        partial(1, "take the bar"), final(2, "take the bar"), final(5, "is there a bar")
    )
    frame = {"action": "take", "argument": "orange-I", "option": "none"}
    assert events[:4] == [
        {"script": "script", "t": 1, "event": "frame", "frame": frame, "final": False},
        {"script": "script", "t": 1, "event": "prepare", "frame": frame},
        {"script": "script", "t": 2, "event": "frame", "frame": frame, "final": True},
        {"script": "script", "t": 2, "event": "execute", "frame": frame},
    ]
    assert events[-1] == {
        "script": "script",
        "t": 5,
        "event": "say",
        "text": "Yes.",
        "answer": "yes",
        "kind": "answer",
    }


def test_an_open_hypothesis_is_dropped_within_five_seconds(replay):
    cancels = [
        e["t"] for e in replay(partial(1, "take the bar"), {"t": 60}) if e["event"] == "cancel"
    ]
    assert len(cancels) == 1
    assert cancels[0] <= 6


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"t": 1, "txt": "hi"}, "script.jsonl:2: unknown key 'txt'; did you mean 'text'?"),
        ({"text": "hi"}, "script.jsonl:2: t must be a number"),
        ({"t": -1}, "script.jsonl:2: t goes back"),
        ({"t": 1, "text": "go " * 501}, "script.jsonl:2: the utterance has 501 words"),
        (
            {"t": 1, "scene": {"objects": [{"id": 1}, {"id": "1"}]}},
            ":2: two objects have the id '1'",
        ),
    ],
)
def test_a_bad_line_is_named(replay, line, message):
    assert message in replay(line)
