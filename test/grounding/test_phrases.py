"""How an utterance is cut into the phrases that a template speaks of."""

import pytest

from pento_nlu.domain import load_domain
from pento_nlu.grounding.phrases import MAX_PHRASES, Chunker, phrases_of


@pytest.fixture(scope="module")
def chunker():
    return Chunker.of(load_domain("pentomino-de"))


@pytest.mark.parametrize(
    ("word", "meanings"),
    [
        ("dunkelbraun", ("color=brown",)),
        ("treppenabsatz", ("shape=W",)),
        ("bildmitte", ("middle",)),
        ("rechteckig", ()),
    ],
)
def test_a_compound_has_the_looks_of_its_members_and_the_place_of_its_head(chunker, word, meanings):
    assert chunker.word(word).meanings == meanings


def test_chat_does_not_crowd_out_the_phrases_that_tell(chunker):
    tokens = ("oben links " + "und der pinguin " * 20 + "das kreuz neben dem balken").split()
    phrases = phrases_of(list(chunker.chunks(tokens)))
    told = [[m for chunk in p.content for m in chunk.meanings] for p in phrases if p.is_telling]
    assert len(phrases) == MAX_PHRASES
    assert told == [["top left"], ["shape=X"], ["shape=I"]]
