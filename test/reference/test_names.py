"""A name is found however it is spelt, and never taken for another."""

import pytest

from pento_nlu.forms import Condition, Description
from pento_nlu.reference import Finder, Focus
from pento_nlu.scene import Scene
from pento_nlu.words.tokens import tokenise


def finder_of(domain, *things):
    objects = [{"id": f"o{n}", "x": n, "y": 0, **thing} for n, thing in enumerate(things)]
    return Finder(domain, Scene.from_dict({"objects": objects}))


def found(finder, *conditions, as_set=False):
    description = Description("the", tuple(Condition(p, (v,)) for p, v in conditions))
    objects, doubt = finder.find(description, Focus(), as_set)
    return " ".join(finder.ids(objects)) + "?" * bool(doubt)


@pytest.mark.parametrize(
    ("code", "heard", "name", "other"),
    [
        ("en", "creme brulee", "Crème Brûlée", "creme"),
        ("en", "piñata", "pinata", "pint"),
        ("en", "screw driver", "screwdriver", "driver"),
        ("en", "teddybear", "teddy_bear", "bear"),
        ("en", "t shirt", "T-Shirt", "shirt"),
        ("en", "chefs knife", "chef's knife", "knife"),
        ("en", "power banks", "power bank", "power"),
        ("en", "bay twelve", "bay_12", "bay_2"),
        ("en", "bay number 2", "Bay Two", "bay 22"),
        ("en", "room one oh five", "room105", "room 15"),
        ("en", "dock b four", "dock B-04", "dock b 14"),
        ("en", "second floor lobby", "2nd floor lobby", "3rd floor lobby"),
        ("en", "reading light", "reading light", "reading light north"),
        ("en", "glasses", "glasses", "glass"),
        ("en", "pot", "pot", "poet"),
        ("de", "Spülmaschine", "spuelmaschine", "maschine"),
        ("de", "Tuer drei", "Tür 3", "Tür 13"),
        ("de", "Werkzeug Kasten", "toolbox", "kasten"),
        ("de", "Halle einundzwanzig", "halle_21", "halle_1"),
        ("de", "Straße", "strasse", "gasse"),
    ],
)
def test_a_name_is_heard_in_any_spelling(domains, code, heard, name, other):
    finder = finder_of(domains[code], {"name": other}, {"name": name})
    tokens = ("xyz", *tokenise(heard))
    start, end, key, is_loose = next(s for s in finder.names.spans(tokens) if s.end == len(tokens))
    assert (start, end) == (1, len(tokens))
    assert (start, end, key, is_loose) in finder.names.spans((*tokens, "xyz"))
    assert found(finder, ("named", key)) == "o1"


def test_a_plural_is_told_from_the_name(domains):
    names = finder_of(domains["en"], {"type": "power bank"}, {"type": "pliers"}).names
    heard = ("power banks", "power bank", "pliers")
    assert [names.is_plural(tokenise(text)) for text in heard] == [True, False, False]


@pytest.mark.parametrize(
    "second", [{"name": "Light Two"}, {"name": "hall lamp 2"}, {"number": 2}, {"id": "lamp_2"}]
)
def test_a_number_picks_only_the_thing_that_has_it(domains, second):
    finder = finder_of(domains["en"], {"type": "lamp", **second}, {"name": "shelf 1"})
    assert found(finder, ("named", "lamp 2")) == finder.scene.ids[0]
    assert found(finder, ("named", "lamp 1")) == ""


def test_a_whole_name_beats_a_longer_one_unless_all_are_asked_for(domains):
    finder = finder_of(domains["en"], {"type": "juice"}, {"type": "apple juice", "color": "red"})
    juice = "kind", "type=juice"
    assert found(finder, juice) == "o0"
    assert found(finder, juice, as_set=True) == "o0 o1"
    assert found(finder, ("has", "color=red"), juice) == "o1"


def test_a_whole_name_wins_when_it_is_parsed_word_by_word(domains):
    lamps = ({"type": "lamp", "name": name} for name in ("desk lamp north", "desk lamp"))
    finder = finder_of(domains["en"], *lamps)
    assert found(finder, ("called", "desk"), ("kind", "type=lamp")) == "o1"
    assert found(finder, ("kind", "type=lamp")) == "o0 o1"


def test_the_end_of_a_compound_is_only_a_guess(domains):
    finder = finder_of(domains["de"], {"type": "Kaffeemaschine"}, {"type": "Tisch"})
    assert found(finder, ("named", "maschine")) == "o0?"
