"""Small made-up corpora, each of which needs one ability of the default template."""

from dataclasses import replace
from random import Random

import pytest

from pento_nlu import InputError, Interpreter, Scene
from pento_nlu.corpus import Row, words_of
from pento_nlu.domain import load_domain
from pento_nlu.frame import Belief
from pento_nlu.scene import SceneObject
from pento_nlu.training import load_template, train
from pento_nlu.training.generator import generate
from pento_nlu.training.inventory import domain_for, slots_of
from pento_nlu.training.thresholds import choose_threshold


def corpus(make, count, first=0):
    rows = []
    for seed in range(first, first + count):
        text, things, gold = make(Random(seed))
        rows.append(Row(f"r{seed}", "en", words_of(text), Scene(tuple(things)), gold))
    return rows


def accuracy(model, rows):
    nlu, right = Interpreter(model), 0
    for row in rows:
        nlu.see(row.scene)
        frame = nlu.hear(row.text, final=True)
        right += {slot: belief.best for slot, belief in frame.items() if belief.best} == row.gold
    return right / len(rows)


def by_hue(random):
    hues = {"wug": 0.1, "dax": 0.5, "fep": 0.9}
    things = [
        SceneObject(w, properties={"hue": random.gauss(hue, 0.05)}) for w, hue in hues.items()
    ]
    word = random.choice([*hues])
    return f"the {word} one", things, {"argument": word}


def by_landmark(random):
    """Three blocks look alike. These speakers say "behind" for right and "in front" for left."""
    colors, side = random.sample(["red", "blue", "green"], 2), random.choice([-1, 1])
    word, step = random.choice([("behind", 1), ("in front of", -1)])
    marks = [(0, colors[0]), (9, colors[1])]
    places = [(0, step), (0, -step), (9, side)]
    things = [SceneObject(f"m{y}", 5, y, None, {"color": color}) for y, color in marks]
    things += [
        SceneObject(f"b{n}", 5 + x, y, None, {"color": "white"}) for n, (y, x) in enumerate(places)
    ]
    return f"the white one {word} the {colors[0]} one", things, {"argument": "b0"}


def by_name(random):
    names = ["".join(random.choices("bdgkmnptaeiou", k=6)) for _ in range(4)]
    things = [SceneObject(f"o{n}", properties={"names": (name,)}) for n, name in enumerate(names)]
    text, gold = random.choice(
        [
            (f"bring the {names[0]} to the {names[1]}", {"theme": "o0", "goal": "o1"}),
            (f"go to the {names[1]} near the {names[2]}", {"goal": "o1"}),
            (f"grab the {names[0]}", {"theme": "o0"}),
        ]
    )
    return text, things, gold | {"action": text.split()[0]}


@pytest.mark.parametrize("make", [by_hue, by_landmark, by_name])
def test_meaning_is_learned_and_carries_over_to_new_scenes(make):
    assert accuracy(train(corpus(make, 45)), corpus(make, 30, first=100)) == 1


def test_learned_word_reaches_the_resolver():
    nlu = Interpreter(train(corpus(by_hue, 120), tune=False))
    nlu.see(corpus(by_hue, 1, first=100)[0].scene)
    (found,) = nlu.interpret("the dax one")
    assert found.referents[0].ids == ("dax",)


def test_recogniser_errors_are_learned_from_asr():
    rows = corpus(by_hue, 45)
    rows = [replace(row, asr=words_of(row.text.replace("dax", "tacks"))) for row in rows]
    heard = [replace(row, words=row.asr) for row in rows if row.gold["argument"] == "dax"]
    assert accuracy(train(rows), heard) == 1


def test_probability_matches_how_often_labels_agree():
    def guess(random):
        things = [SceneObject("o")]
        return "go", things, {"action": "left" if random.random() < 0.75 else "right"}

    belief = Interpreter(train(corpus(guess, 300))).hear("go")["action"]
    assert belief.probability == pytest.approx(0.75, abs=0.05)


def test_order_of_rows_does_not_change_the_model(tmp_path):
    rows = corpus(by_name, 20)
    train(rows).save(tmp_path / "one")
    train(rows[::-1]).save(tmp_path / "other")
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes()


def test_few_rows_of_a_known_domain_keep_all_its_commands():
    rows = generate(load_domain("pentomino-en"), 6, seed=4)
    assert domain_for(rows).name == "pentomino-en"
    assert accuracy(train(rows), generate(load_domain("pentomino-en"), 20, seed=5)) >= 0.85


def test_objects_that_no_domain_knows_get_the_language_alone():
    assert domain_for(corpus(by_hue, 5)).actions == {}


def test_slots_and_their_groups_come_from_the_labels():
    rows = corpus(by_name, 20)
    slots = slots_of(rows, domain_for(rows)).values()
    assert [(slot.name, slot.group, slot.values, slot.actions) for slot in slots] == [
        ("action", "Action", ("bring", "go", "grab"), ("bring", "go", "grab")),
        ("goal", "Role", ("",), ("bring", "go")),
        ("theme", "Role", ("",), ("bring", "grab")),
    ]


def test_label_that_names_no_object_of_its_scene_is_refused():
    rows = corpus(by_hue, 5)
    rows[2] = replace(rows[2], gold={"argument": "daxx"})
    with pytest.raises(InputError, match=r"row 'r2': .* no 'daxx'; did you mean 'dax'"):
        train(rows)


def test_template_about_a_slot_that_the_corpus_lacks_is_refused():
    with pytest.raises(InputError, match=r"paper.mln:\d+: Action is neither evidence nor a slot"):
        train(corpus(by_hue, 5), template=load_template("paper"))


def test_threshold_rises_above_guesses_that_are_taken_back():
    def course(*guesses):
        return [Belief(None, p, value, (), None) for value, p in guesses]

    assert 0.7 <= choose_threshold([(course(*[("put", 0.7)] * 3, ("take", 0.9)), "take")]) < 0.9
    assert choose_threshold([(course(*[("take", 0.6)] * 3, ("take", 0.9)), "take")]) < 0.6
