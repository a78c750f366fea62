"""The nodes give the frames of `predict`."""

import os
from dataclasses import replace
from pathlib import Path

import pytest

from pento_nlu import Interpreter
from pento_nlu.corpus import read_corpus
from pento_nlu.domain import load_domain
from pento_nlu.evaluation.predictions import predict
from pento_nlu.frame import decided
from pento_nlu.messages.reading import frame_from_msg
from pento_nlu.nodes import topics
from pento_nlu.pentomino.board import random_scene
from pento_nlu.training.generator import generate

CORPUS = Path(os.environ.get("PENTO_NLU_CORPORA", "corpora"), "pento2012.jsonl")


def assert_same_frames(stack, rows, model):
    for expected in predict(Interpreter.load(model), rows):
        final, steps = stack.probe.frames_of(stack.process, expected.row)
        assert [decided(frame_from_msg(step)) for step in steps] == [*map(decided, expected.steps)]
        for slot, belief in frame_from_msg(final).items():
            assert belief.best == expected.final[slot].best
            assert belief.distribution == pytest.approx(expected.final[slot].distribution, abs=1e-6)


def start(stack, apart, model):
    stack.probe.output(topics.WORDS)
    if not apart:
        stack.start("parser", "interpreter", model=model)
        return
    for name in ("parser", "interpreter"):
        stack.spawn_nodes(name, "--model", model)
    stack.probe.wait_for_frames(stack.process)


@pytest.mark.parametrize("model", ["pentomino-en", "fetch-en"])
def test_generated_sentences_give_the_frames_of_predict(stack, model):
    start(stack, False, model)
    assert_same_frames(stack, generate(load_domain(model), 25, seed=5), model)


@pytest.mark.skipif(not CORPUS.exists(), reason="needs pento2012.jsonl in $PENTO_NLU_CORPORA")
@pytest.mark.parametrize("apart", [False, True], ids=["one process", "separate processes"])
def test_the_corpus_of_2012_gives_the_frames_of_predict(stack, apart):
    start(stack, apart, "pentomino-de")
    assert_same_frames(stack, read_corpus(CORPUS), "pentomino-de")


def argument(frame):
    return frame_from_msg(frame)["argument"].value


def test_revoked_word_changes_the_frame_back(sim):
    assert argument(sim.say("take the blue bar", final=False)) == "p8"
    assert argument(sim.say("take the red cross", final=False)) == "p6"


def test_new_board_revises_the_open_utterance(stack):
    stack.start("parser", "interpreter")
    scene = random_scene(358)
    stack.probe.wait_for_frames(stack.process, stack.probe.show(scene))
    stack.frames.clear()
    assert argument(stack.say("take the red cross", final=False)) == "p6"
    renamed = replace(scene, objects=tuple(replace(o, id=f"new_{o.id}") for o in scene.objects))
    board = stack.probe.show(renamed)
    frame = stack.wait(lambda: [f for f in stack.frames if f.cause == f.BOARD])[0]
    assert (argument(frame), frame.board_stamp) == ("new_p6", board.header.stamp)


def test_without_a_board_the_action_is_still_understood(stack):
    stack.start("parser", "interpreter")
    assert frame_from_msg(stack.say("delete the red cross"))["action"].value == "delete"
