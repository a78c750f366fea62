import pytest

from pento_nlu.speech.homophones import Homophones
from pento_nlu.speech.pronunciations import dictionary_of

KNOWN = ("gray", "v", "n", "grid", "wants", "farther", "two")


@pytest.fixture(scope="module")
def homophones():
    found = Homophones(dictionary_of("en"))
    found.add(KNOWN)
    return found


@pytest.mark.parametrize(
    ("heard", "spelling", "is_same"),
    [
        ("too", "two", True),
        ("gravy", "gray v", True),
        ("end", "n", True),
        ("father", "farther", True),
        ("grit", "grid", False),
        ("and", "n", False),
    ],
)
def test_known_words_are_found_by_their_sound(homophones, heard, spelling, is_same):
    assert dict(homophones.like([heard])) == {tuple(spelling.split()): is_same}


@pytest.mark.parametrize("heard", ["grid", "grin", "crept", "zorblat"])
def test_word_itself_and_other_sounds_are_no_homophones(homophones, heard):
    assert not list(homophones.like([heard]))


def test_language_without_a_dictionary_has_no_homophones():
    homophones = Homophones(dictionary_of("de"))
    homophones.add(["tee"])
    assert not list(homophones.like(["t"]))
