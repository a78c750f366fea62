"""The default recogniser: its steering, its files, and what the real model hears."""

import json
import shutil
import subprocess

import pytest

pytest.importorskip("onnxruntime")

import numpy as np

from pento_nlu.errors import InputError
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.speech.audio import RATE, read_audio
from pento_nlu.speech.engines import load_recogniser
from pento_nlu.speech.expected_words import ExpectedWords
from pento_nlu.speech.parakeet.files import converted_model
from pento_nlu.speech.parakeet.steering import Steering
from pento_nlu.speech.settings import RecogniserSettings
from pento_nlu.words.tokens import tokenise

PIECES = ["▁", "▁Red", "▁r", "ed", "▁cr", "oss", "▁cross", "ass", "▁take", ".", "7", "▁п", "<pad>"]
WORDS = ExpectedWords(frozenset({"take", "red", "cross"}), {"red", "cross"}, {("red", "cross")})


def cost(*pieces):
    steering, text, total = Steering(PIECES, WORDS), "", 0.0
    for number in map(PIECES.index, pieces):
        total += steering.costs(text)[number] + steering.barred[number]
        text += steering.spellings[number]
    return pytest.approx(total + steering.closing_cost(text))


def test_cost_of_a_text_does_not_depend_on_its_pieces():
    assert cost("▁Red", "▁cross", ".") == -7 == cost("▁r", "ed", "▁cr", "oss")


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (["▁take"], 0),
        (["▁", "7", "7"], 0),
        (["▁", "7", "ass", "ass"], 3),
        (["▁take", "▁cross"], -2),
        (["▁Red", "▁cr", "ass", "ass", "."], 4),
        (["▁Red", "▁cr"], 4),
        (["▁п"], np.inf),
        (["<pad>"], np.inf),
    ],
)
def test_each_word_is_charged_once(pieces, expected):
    assert cost(*pieces) == expected


@pytest.mark.parametrize(
    ("config", "cause"),
    [({"model_type": "whisper"}, "not 'parakeet_tdt'"), ({"model_type": "parakeet_tdt"}, "whole")],
)
def test_wrong_folder_is_refused_and_leaves_nothing(tmp_path, monkeypatch, config, cause):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "config.json").write_text(json.dumps(config))
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(InputError, match=cause), converted_model(str(tmp_path)):
        pass
    assert list((tmp_path / "pento_nlu").iterdir()) == []


@pytest.fixture
def offline(monkeypatch):
    def refuse(*arguments, **options):
        raise OSError("no route to the hub")

    monkeypatch.setattr("huggingface_hub.hf_hub_download", refuse)


def test_failed_download_names_the_ways_out(offline, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(InputError, match=r"no route.*folder.*pocketsphinx"):
        load_recogniser(Model.load("pentomino-en"), RecogniserSettings(parakeet_model="a/b"))


def test_converted_model_needs_no_network(parakeet, offline):
    for name in ("nvidia/parakeet-tdt-0.6b-v3", str(parakeet)):
        with converted_model(name) as folder:
            assert folder == parakeet


def final_text(model, path):
    sound = np.pad(np.concatenate(list(read_audio(path))), RATE)
    (final,) = load_recogniser(Model.load(model)).feed(sound)
    return final.text


@pytest.mark.usefixtures("parakeet")
def test_words_outside_the_domain_are_heard_as_they_are(speak):
    text = "tell my grandmother that the orchestra arrives tomorrow"
    assert tokenise(final_text("pentomino-en", speak(text))) == tuple(text.split())


@pytest.mark.usefixtures("parakeet")
def test_numbers_are_heard(speak):
    text = final_text("rover-en", speak("drive forward twenty seven meters"))
    (found,) = Interpreter.load("rover-en").interpret(text)
    assert found.commands[0]["distance"] == 27


@pytest.mark.usefixtures("parakeet")
@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="espeak-ng is not installed")
def test_german_is_heard(tmp_path):
    text, path = "bitte das gelbe kreuz nach links drehen", tmp_path / "befehl.wav"
    subprocess.run(["espeak-ng", "-v", "de", "-s", "150", "-w", path, text], check=True)
    assert tokenise(final_text("pentomino-de", path)) == tuple(text.split())


@pytest.mark.usefixtures("parakeet")
def test_early_words_of_a_long_utterance_are_neither_lost_nor_doubled(speak):
    text = "take the red cross and put it in the top left corner and then delete the blue bar"
    sound = np.pad(np.concatenate(list(read_audio(speak(text)))), RATE // 2)
    recogniser = load_recogniser(Model.load("pentomino-en"))
    heard = [h for part in np.array_split(sound, 12) for h in recogniser.feed(part)]
    assert tokenise(heard[-1].text)[:15] == tuple(text.split())[:15]
    assert not heard[-1].final
