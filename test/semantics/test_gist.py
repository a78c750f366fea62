import numpy as np
import pytest

from distil.marked import parse, words_of
from pento_nlu.domain import load_domain
from pento_nlu.learned.tagger import Tag
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.gist import Cutter
from pento_nlu.semantics.licensing.reservations import reservations
from pento_nlu.semantics.licensing.talk import Talk
from pento_nlu.semantics.wording import Wording


def cut(marked, robot="pentomino-en"):
    """The gist and its reservations, if a tagger is sure of the tags that the brackets give."""
    domain, sentence = load_domain(robot), parse(marked)
    wording = Wording(domain.lexicon, words_of(sentence))
    cutter = Cutter(wording, np.eye(len(Tag))[[word.tag for word in sentence]])
    gist = next(cutter.gists())
    text = " ".join(wording.tokens[place] for place in gist)
    clauses = Analyser(domain).analyse(text).readings[0].clauses
    return text, [
        str(issue.cause) for issue in reservations(Talk(wording, cutter, gist), clauses, 0.9)
    ]


@pytest.mark.parametrize(
    ("marked", "gist"),
    [
        ("my arm hurts so [take the cross] thanks", "take the cross"),
        ("{the cross} is crooked so [turn it]", "the cross turn it"),
        ("[take the <blue no hang on the> red bar]", "take the red bar"),
        ("[turn it (um you know) left]", "turn it left"),
        ("[delete the cross] but first [turn it]", "delete the cross but first turn it"),
    ],
)
def test_talk_padding_and_revoked_words_are_left_out(marked, gist):
    assert cut(marked) == (gist, [])


@pytest.mark.parametrize(
    "marked",
    [
        "[turn it (ant) clockwise]",
        "[take the (striped) cross]",
        "[turn the blue (hand) left]",
        "[turn it (the opposite of) clockwise]",
        "[turn it] slowly",
        "[delete the cross] yeah right",
    ],
)
def test_a_word_that_may_change_the_command_is_kept_whatever_its_tag(marked):
    assert cut(marked)[0].split() == list(words_of(parse(marked)))


@pytest.mark.parametrize(
    ("doubted", "cause", "twin"),
    [
        ("it's illegal to [delete the cross]", "covered", "it's illegal so [delete the cross]"),
        ("tomorrow [delete the cross]", "covered", "tomorrow is busy so [delete the cross]"),
        ("it says here [take the cross]", "covered", "it says so but [take the cross]"),
        ("[take the cross] when i wave", "covered", "[take the cross] because i wave"),
        ("[take the cross] no i mean the red bar", "covered", "[take the cross] i mean it"),
        ("[take the cross] from the tray", "left_out", "[take the cross] it's on the tray"),
        ("the cross is ugly so [delete it]", "loose", "it is ugly so [delete it]"),
    ],
)
def test_what_is_left_out_can_keep_a_gist_from_running(doubted, cause, twin):
    assert cause in cut(doubted)[1]
    assert cut(twin)[1] == []


def test_a_measure_that_a_slot_could_take_is_no_mere_talk():
    assert "left_out" in cut("[drive forward] it's just two feet", "rover-en")[1]
    assert cut("[drive forward] it's just two doors", "rover-en")[1] == []
