import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu import InputError
from pento_nlu.cli import main
from pento_nlu.domain import load_domain
from pento_nlu.forms import Condition
from pento_nlu.semantics import rmrs
from pento_nlu.semantics.analyser import Analyser
from pento_nlu.semantics.constants import CONSTANTS
from pento_nlu.semantics.terms import compile_term, read_type
from pento_nlu.syntax.categories import read_category
from pento_nlu.words.tokens import tokenise

ANALYSER = Analyser(load_domain("pentomino-en"))
FORMS = {
    "hold on let me pick up those green boxes":
        "wait(listener); get(speaker, {x | green(x) ∧ box(x)})",
    "do you see a blue box": "check-and-answer(∃x.see(self, x) ∧ blue(x) ∧ box(x))",
    "don't erase the cup and the bar": "¬remove(listener, {x | U(x)}, {x | I(x)})",
    "grab the piece under the red cup then spin it left":
        "get(listener, {x | piece(x) ∧ below(x, {y | red(y) ∧ U(y)})}); turn(listener, it, ccw)",
    "take the red, uh no, the blue cross": "get(listener, {x | blue(x) ∧ X(x)})",
    "take the shiny doodah": "get(listener, {x | shiny(x) ∧ doodah(x)})",
    "rotate": "λo.turn(listener, o)",
    "the red": "λV.V(listener, {x | red(x)})",
    "take the cross next to": "get(listener, {x | X(x)}) [unfinished]",
    "": "∅",
}  # fmt: skip


@pytest.mark.parametrize("text", FORMS)
def test_logical_form(text):
    assert str(ANALYSER.analyse(text).readings[0]) == FORMS[text]


def test_an_attachment_ambiguity_gives_both_readings():
    assert len(ANALYSER.analyse("take the cup under the bar beside the cross").plausible) == 2


def test_rmrs_relates_a_modifier_and_a_landmark_to_the_noun():
    atoms = rmrs.atoms(ANALYSER.analyse("the yellow piece next to the cross").readings[0])
    named = {atom.predicate: atom for atom in atoms if isinstance(atom, rmrs.Predication)}
    assert {
        rmrs.Argument("ARG1", named["yellow"].anchor, named["piece"].variable),
        rmrs.Argument("ARG1", named["next_to"].anchor, named["piece"].variable),
        rmrs.Argument("ARG2", named["next_to"].anchor, named["X"].variable),
    } <= set(atoms)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        (" Turn it 90°, COUNTER-clockwise!", "turn it 90 ° counter clockwise"),
        ("don\u2019t (laughs) take the gr- gru\u0308ne [unk]", "don't take the grüne <unk>"),
        ("take it (not the red one)", "take it not the red one"),
    ],
)
def test_tokens(text, tokens):
    assert tokenise(text) == tuple(tokens.split())


def test_a_term_reduces_to_its_form():
    adjective = compile_term("λP.λx.has(x, $) ∧ P(x)", read_type("(e>t)>e>t"), CONSTANTS)
    noun = compile_term("\\x.kind(x, cup)", read_type("e>t"), CONSTANTS)
    assert adjective("red")(noun(""))(None) == (
        Condition("has", ("red",)),
        Condition("kind", ("cup",)),
    )


def test_pythons_own_words_are_plain_names_in_a_term():
    term = compile_term("λlambda.has(lambda, __import__)", read_type("e>t"), CONSTANTS)
    assert term("")(None) == (Condition("has", ("__import__",)),)


@pytest.mark.parametrize(
    ("term", "message"),
    [
        ("λx.λy.one(x)", "λy is one argument too many"),
        ("λx.corner(x, x)", "expected '\\)'"),
        ("λx.cornr(x)", "did you mean 'corner'"),
        ("λx.the(λy.one(y))", "the has the type d, not t"),
    ],
)
def test_an_ill_typed_term_is_refused(term, message):
    with pytest.raises(InputError, match=message):
        compile_term(term, read_type("e>t"), CONSTANTS)


SYMBOLS = [
    "λx.",
    "λP.",
    "x",
    "P",
    "(",
    ")",
    ",",
    "∧",
    "$",
    "one",
    "has",
    "non",
    "the",
    "/",
    "\\",
    "N",
]


@settings(derandomize=True, max_examples=400)
@given(st.lists(st.sampled_from(SYMBOLS)).map("".join) | st.text())
def test_any_text_is_read_or_refused(text):
    for read, is_sound in (
        (lambda: compile_term(text, read_type("(e>t)>e>t"), CONSTANTS), callable),
        (
            lambda: read_category(text, ["N"]),
            lambda found: read_category(str(found), ["N"]) is found,
        ),
        (lambda: read_type(text), bool),
    ):
        try:
            found = read()
        except InputError:
            continue
        assert is_sound(found)


def test_explain_shows_each_word_and_the_outcome(capsys):
    assert main(["explain", "delete the red cross \x1b[2J"]) == 0
    printed = capsys.readouterr().out
    assert "\x1b" not in printed
    for shown in (
        "tree   (ROOT (S (VP (VB delete) (NP (DT the) (JJ red) (NN cross)))))",
        "form   remove(listener, {x | red(x)})",
        "RMRS(ARG1,",
        "action = delete",
    ):
        assert shown in printed
