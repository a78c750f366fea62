"""The bundled tables, each through its own interface."""

import logging
from threading import Event

import numpy as np
import pytest

from pento_nlu import InputError
from pento_nlu.domain import load_domain
from pento_nlu.learned import encoder
from pento_nlu.learned.guesses import Guesser
from pento_nlu.learned.ranker import example_ranker
from pento_nlu.learned.tables import TABLES
from pento_nlu.learned.tagger import Tag, request_tagger
from pento_nlu.learned.vectors import word_vectors

KNOWN = ["delete", "rotate", "take", "red", "crimson", "blue", "sofa", "cross"]
LIGHTS = {
    "on": ["turn on the lights", "switch the lamp on", "lights on"],
    "off": ["turn off the lights", "switch the lamp off", "lights out"],
}


def ranker_of(language_code, sentences, sentence_encoder=None):
    examples = [(text.split(), label) for label, texts in sentences.items() for text in texts]
    return example_ranker(language_code, examples, sentence_encoder)


def test_distilled_tables_stay_within_ten_megabytes_and_all_tables_within_seventeen():
    sizes = {path: path.stat().st_size for path in TABLES.iterdir()}
    kinds = ".vectors", ".background", ".adapter"
    distilled = [size for path, size in sizes.items() if path.suffix in kinds]
    assert sum(distilled) <= 10_000_000
    assert sum(sizes.values()) <= 17_000_000


def test_a_language_without_tables_has_no_second_opinion():
    assert word_vectors("xx") is request_tagger("xx") is ranker_of("xx", LIGHTS) is None
    assert Guesser("xx", KNOWN).neighbours("rotat")[0].word == "rotate"


@pytest.mark.parametrize(
    ("code", "word", "stand_ins"),
    [
        ("en", "kitchen", ("kitchen",)),
        ("en", "kitchne", ("kitchen",)),
        ("en", "12.5", ("twenty",)),
        ("de", "küchenroboter", ("küchen", "roboter")),
        ("en", "xqzzvw", ()),
        ("en", "<unk>", ()),
        ("en", "", ()),
    ],
)
def test_an_unseen_word_borrows_vectors(code, word, stand_ins):
    vectors = word_vectors(code)
    assert vectors.stand_ins(word) == stand_ins
    assert np.linalg.norm(vectors.embed([word])) == pytest.approx(1 if stand_ins else 0)


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("en", "my arm hurts so could you FETCH THE GREEN BOWL thanks"),
        ("en", "DRIVE FORWARD 3 METERS"),
        ("en", "it would be reckless to fetch the green bowl"),
        ("en", "fetch the green bowl once i wave"),
        ("en", "margaret could you fetch the green bowl"),
        ("de", "mein arm tut weh also HOL DIE GRÜNE TASSE danke"),
        ("de", "es ist untersagt die grüne tasse zu holen"),
    ],
)
def test_the_tagger_marks_the_request(code, marked):
    words = marked.lower().split()
    asked, tags = request_tagger(code).read(
        words, load_domain(f"pentomino-{code}").lexicon.spans(words)
    )
    assert list(asked * tags[:, Tag.REQUEST] > 0.5) == [
        not word.islower() for word in marked.split()
    ]


@pytest.mark.parametrize("tokens", [[], ["<unk>"], ["ü", "°", "x" * 999], ["take"] * 500])
def test_the_tagger_gives_every_token_a_probability(tokens):
    asked, tags = request_tagger("en").read(tokens)
    assert 0 <= asked <= 1
    assert tags.sum(axis=1) == pytest.approx([1] * len(tokens))


@pytest.mark.parametrize(
    ("word", "neighbour"),
    [
        ("erase", "delete"),
        ("couch", "sofa"),
        ("crimsen", "crimson"),
        ("rotait", "rotate"),
        ("blew", "blue"),
    ],
)
def test_a_word_is_guessed_by_meaning_spelling_or_sound(word, neighbour):
    assert Guesser("en", KNOWN).neighbours(word)[0].word == neighbour


@pytest.mark.parametrize("word", ["parliament", "xqzzvw", "lake", "42", ""])
def test_a_word_without_close_neighbours_gets_no_guess(word):
    assert Guesser("en", KNOWN).neighbours(word) == ()


def test_the_ranker_tells_labels_from_each_other_and_from_none():
    ranker = ranker_of("en", LIGHTS)
    best = ranker.rank(["put", "the", "kitchen", "light", "off"]).matches[0]
    assert (best.label, best.probability > 0.5) == ("off", True)
    other = ranker.rank(["book", "a", "flight", "to", "oslo"])
    assert sum(match.probability for match in other.matches) < 0.1


def test_the_ranker_knows_german():
    ranker = ranker_of("de", {"kaffee": ["koch mir einen kaffee"], "saugen": ["saug den boden"]})
    best = ranker.rank(["ich", "möchte", "einen", "espresso"]).matches[0]
    assert (best.label, best.probability > 0.3) == ("kaffee", True)


def test_empty_examples_alone_give_no_label():
    assert ranker_of("en", {None: ["take it easy"]}).rank(["take", "it"]).matches == []


@pytest.fixture
def fresh_encoder(monkeypatch):
    for name in ("onnx", "onnxruntime", "huggingface_hub"):
        pytest.importorskip(name)
    monkeypatch.delenv(encoder.SETTING, raising=False)
    return encoder.sentence_encoder.__wrapped__


def test_the_encoder_ranks_a_wording_with_no_word_in_common(fresh_encoder):
    if (found := fresh_encoder()) is None:
        pytest.skip("the model cannot be downloaded")
    sentences = {**LIGHTS, "battery": ["how much charge is left", "what is your battery level"]}
    best = ranker_of("en", sentences, found).rank(["running", "low", "on", "power"]).matches[0]
    assert best.label == "battery"


def test_the_adapter_parts_opposites_and_joins_wordings(fresh_encoder, monkeypatch):
    if (tuned := fresh_encoder()) is None:
        pytest.skip("the model cannot be downloaded")
    monkeypatch.setattr(encoder, "adapted", str)
    texts = ["turn the heating on", "turn the heating off", "could you fire up the boiler"]
    [(_, off, also_on), (_, off_before, also_on_before)] = (
        (vectors := each.embed(texts)) @ vectors[0] for each in (tuned, fresh_encoder())
    )
    assert off < off_before
    assert also_on > also_on_before


def test_a_hub_that_never_answers_is_given_up(fresh_encoder, monkeypatch, caplog):
    over = Event()
    monkeypatch.setattr("huggingface_hub.try_to_load_from_cache", lambda *_: None)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", lambda *_: over.wait())
    monkeypatch.setattr(encoder, "_SECONDS_TO_REACH_HUB", 0.01)
    with caplog.at_level(logging.WARNING):
        assert fresh_encoder() is None
    over.set()
    assert "bundled word vectors" in caplog.text


def test_a_folder_without_the_model_is_an_error(fresh_encoder, monkeypatch, tmp_path):
    monkeypatch.setenv(encoder.SETTING, str(tmp_path))
    with pytest.raises(InputError, match=r"cannot load tokenizer\.json"):
        fresh_encoder()
