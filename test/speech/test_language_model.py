import pytest

from pento_nlu.errors import InputError
from pento_nlu.speech.language_model import END, START, arpa_lines, mixed_model
from pento_nlu.speech.pronunciations import accents, pronounce, read_pronunciations

VOCABULARY = ["lift", "the", "bar", "cup"]
EVERYDAY = ["the", "nice", "day"]
WORDS = sorted({*VOCABULARY, *EVERYDAY, END})


@pytest.fixture(scope="module")
def probability():
    """Reads the ARPA lines as a decoder does."""
    spoken = [["lift", "the", "bar"]] * 50
    model = mixed_model(spoken, VOCABULARY, EVERYDAY, lambda g: (g[-1] != START) / len(WORDS))
    grams, size = {}, 0
    for line in map(str.split, arpa_lines(model)):
        if line[0].endswith("-grams:"):
            size += 1
        elif size and len(line) > 1:
            grams[tuple(line[1 : size + 1])] = [
                10 ** float(n) for n in (line[0], *line[size + 1 :])
            ]

    def of(*gram):
        return grams[gram][0] if gram in grams else grams.get(gram[:-1], [1])[-1] * of(*gram[1:])

    return of


@pytest.mark.parametrize("history", [(), (START,), ("lift", "the"), ("nice", "the"), ("cup",)])
def test_probabilities_sum_to_one(probability, history):
    assert sum(probability(*history, word) for word in WORDS) == pytest.approx(1, abs=0.01)


def test_domain_is_expected_and_everyday_words_stay_possible(probability):
    assert probability("lift", "the", "bar") > 0.5
    assert probability("lift", "the", "day") > 0.01


def test_compounds_are_pronounced_by_their_parts():
    dictionary = {"left": ["L EH F T"], "most": ["M OW S T"]}
    assert pronounce("leftmost", dictionary) == ["L EH F T M OW S T"]
    assert pronounce("pentomino", dictionary) == []


def test_r_is_dropped_only_where_no_vowel_follows():
    assert set(accents("bar", "B AA R")) == {"B AA R", "B AA"}
    assert set(accents("bari", "B AA R IY")) == {"B AA R IY"}


def test_pronunciations_are_read_as_people_save_them(tmp_path):
    path = tmp_path / "words.dict"
    path.write_bytes(b"\xef\xbb\xbf# ours\r\n\r\nRoomba\tr uw1 m b ah0\r\nroomba(2) R UH M B AH")
    assert read_pronunciations(path) == {"roomba": ["R UW M B AH", "R UH M B AH"]}


@pytest.mark.parametrize(
    ("line", "message"), [("roomba", "expected one"), ("ro R OO", "'OO' is no")]
)
def test_bad_pronunciation_names_its_line(tmp_path, line, message):
    (tmp_path / "words.dict").write_text(f"\n{line}\n")
    with pytest.raises(InputError, match=rf"words\.dict:2: {message}"):
        read_pronunciations(tmp_path / "words.dict")
