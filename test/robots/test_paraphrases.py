"""A thing is found by other wordings of its name, and never by the name of something else."""

from functools import cache
from random import Random

import pytest
from spoken_cases import CASES, events_of

from pento_nlu import Scene
from pento_nlu.dialogue.events import Ask, Execute
from pento_nlu.model import Model


@cache
def model_of(code):
    return Model.load(CASES.parent / f"cottage-{code}.yaml")


def heard(code, things, turns):
    """Each thing is `type:name` or a type, and has its number for an id."""
    objects = [
        {
            "id": str(n),
            "x": n,
            "y": 0,
            "properties": dict(zip(("type", "name"), parts, strict=False)),
        }
        for n, parts in enumerate((thing.split(":", 1) for thing in things.split("; ")), 1)
    ]
    return events_of(model_of(code), Scene.from_dict({"objects": objects}), turns)


def acted_on(events):
    return " ".join(event.frame["thing"] for event in events if isinstance(event, Execute))


@pytest.mark.parametrize(
    ("code", "things", "turns", "wanted"),
    [
        (
            "en",
            "room:Dr. Okafor's office; room:Dr. Owen's office",
            "go to doctor owen's office",
            "2",
        ),
        ("en", "room:Saint Anne Ward; room:Saint Luke Ward", "Go to St. Luke ward.", "2"),
        ("en", "box:Pens & Ink; box:Pins & Tape", "get pens and ink", "1"),
        ("en", "room:Hall III; room:Hall IV", "go to hall four", "2"),
        ("en", "room:Hall I; room:Hall II", "go to hall one", "1"),
        ("en", "room:Louis XIV Room; room:Louis XV Room", "go to louis the fifteenth room", "2"),
        ("en", "room:Suite 1408; room:Suite 1480", "go to suite fourteen eighty", "2"),
        ("en", "room:Suite 1408; room:Suite 1480", "go to suite fourteen oh eight", "1"),
        ("en", "box:box 007; box:box 70", "get box double oh seven", "1"),
        ("en", "room:Runway 09; room:Runway 27", "go to runway two seven", "2"),
        (
            "en",
            "room:Floor 23 lobby; room:Floor 3 lobby",
            "go to the twenty third floor lobby",
            "1",
        ),
        ("en", "box:box 6; box:box 7", "get the number seven box", "2"),
        ("en", "12V battery; 9V battery", "get the nine volt battery", "2"),
        ("en", "box:PPE box; box:PE box", "get the p p e box", "1"),
        ("en", "lamp:Desk Lamp; lamp:Piano Lamp", "turn on the light on the piano", "2"),
        ("en", "lamp:Lamp [Loft]; lamp:Lamp [Porch]", "turn on the porch lamp", "2"),
        ("en", "lamp:Cellar; lamp:Attic", "turn on the lamp in the attic", "2"),
        ("en", "fan:3rdFloorFan; fan:4thFloorFan", "turn on the fourth floor fan", "2"),
        ("en", "box:Row 2 Box 5; box:Row 5 Box 2", "get box two in row five", "2"),
        ("en", "box:Easter; box:Camping", "get the box labelled camping", "2"),
        ("en", "box:Size A; box:Size A+", "get size a plus", "2"),
        ("en", "fan:fan 3; fan:fan 4; fan:fan 5", "turn off fans five and three", "3 1"),
        ("en", "fan:Upstairs Fan; fan:Cellar Fan", "turn on the fan / the upstairs one", "1"),
        ("de", "lamp:Lampe Flur; lamp:Lampe Balkon", "schalte die Balkonlampe ein", "2"),
        ("de", "lamp:Küchenlampe; lamp:Kellerlampe", "schalte das Licht in der Küche ein", "1"),
        ("de", "key:Annas Schlüssel; key:Herr Roths Schlüssel", "hol den Schlüssel von Anna", "1"),
        ("de", "Roter Hase; Roter Hahn", "hol den roten Hasen", "1"),
        ("de", "lamp:Lampe OG; lamp:Lampe EG", "schalte die Lampe im Erdgeschoss ein", "2"),
    ],
)
def test_another_wording_of_a_name_is_acted_on(code, things, turns, wanted):
    assert acted_on(heard(code, things, turns)) == wanted


@pytest.mark.parametrize(
    ("code", "things", "turns"),
    [
        ("en", "box:Apple Box; mug", "get the apple in the box"),
        ("en", "lamp:Cellar; lamp:Attic", "turn on the lamp in the garage"),
        ("en", "lamp:Cellar; lamp:Attic", "turn on the lamp not in the attic"),
        ("en", "mug:Mrs. Brown's mug", "get mister brown's mug"),
        ("en", "box:Box X; box:Box Y", "get box ten"),
        ("en", "box:box 1; box:box 2; box:box 3", "get two boxes"),
        ("en", "box:L; box:M", "get left"),
        ("en", "room:South Hall", "go to shall"),
        ("en", "fan:Upstairs Fan; lamp", "turn off the downstairs fan"),
        ("en", "fan:fan 3; fan:fan 5", "turn off fan 3 and 5"),
        ("en", "key; mug", "get the key board"),
        ("de", "Messer; key", "hol die Messe"),
        ("de", "key; lamp", "hol das Schlüssel Brett"),
    ],
)
def test_the_name_of_something_else_is_not(code, things, turns):
    assert acted_on(heard(code, things, turns)) == ""


def test_a_corrected_number_is_not_joined_with_its_correction():
    events = heard("en", "room:Room 112; room:Room 12", "go to room one no twelve")
    assert acted_on(events) == "2"


def test_a_misheard_name_is_offered_as_it_is_written():
    events = heard("en", "room:Cafeteria; room:Library", "go to the cafetaria / yes")
    [question] = [event.text for event in events if isinstance(event, Ask)]
    assert question.endswith("Shall I go to Cafeteria?")
    assert acted_on(events) == "1"


@pytest.mark.parametrize("code", ["en", "de"])
def test_no_odd_name_raises_an_error_or_is_acted_on_unasked(code):
    pieces = [*"()[],:-/&+$'\"._ ", "'s", "the", "of", "no", "2", "3rd", "X", "double", "der", "ß"]
    random = Random(1)
    for _ in range(50):
        first, second = (" ".join(random.choices(pieces, k=random.randint(1, 4))) for _ in "ab")
        assert acted_on(heard(code, f"box:{first}; lamp:{second}", f"hm {first} {second}")) == ""
