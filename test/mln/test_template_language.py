import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pento_nlu.errors import InputError
from pento_nlu.mln import Signature, Template, compile_template
from pento_nlu.mln.examples import Encoder
from pento_nlu.mln.parameters import Parameters

SIGNATURE = Signature(
    ["action", "main_object", "option"],
    {"Thing": 1, "Has": 2, "Near": 2},
    {"Word": 1, "Part": 1, "Says": 2},
    {"Closed": ["action", "option"], "Empty": []},
)


def compiled(text):
    return compile_template(Template.parse(text, "my.mln"), SIGNATURE)


def test_formula_has_its_prior_and_plus_variables():
    (formula,) = Template.parse(
        '\n-1.5 ~2 Word(+w) ∧ ¬Has(p, "a # b") ⇒ Action(+a) // why'
    ).formulas
    assert (formula.line, formula.mean, formula.deviation) == (2, -1.5, 2)
    assert formula.plus == ("w", "a")
    assert formula.premises[1].negated
    assert formula.premises[1].arguments[1].text == "a # b"


def test_group_stands_for_each_of_its_slots():
    structure = compiled("Word(+w) => $Closed(+v)\nWord(+w) => $Empty(+v)")
    assert [term.scope for term in structure.terms] == [("action",), ("option",)]


def test_slot_may_be_named_like_evidence_with_more_arguments():
    signature = Signature(["side"], {"Side": 2}, {})
    (term,) = compile_template(Template.parse("Side(p, +f) => Side(+s)"), signature).terms
    assert term.scope == ("side",)


def test_dropping_formulas_keeps_the_line_numbers():
    template = Template.parse("Word(+w) => Action(+a)\nThing(p) => MainObject(p)")
    assert [formula.line for formula in template.without({"Word"}).formulas] == [2]


def test_hidden_variable_that_no_slot_depends_on_is_left_out():
    structure = compiled("hidden Mark(Thing)\nHas(q, +f) => Mark(q)")
    assert (structure.hidden, structure.terms, structure.predicates) == ({}, (), set())


def test_file_from_windows_reads_the_same(tmp_path):
    path = tmp_path / "my.mln"
    path.write_bytes('\ufeff// a\r\n\r\nWord("gru\u0308n") => Action(+a)\r\n'.encode())
    (formula,) = Template.read(path).formulas
    assert (formula.line, formula.premises[0].arguments[0].text) == (3, "grün")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Wrod(+w) => Action(+a)", "did you mean 'Word'"),
        ("Word(+w) => $Closd(+a)", "did you mean '\\$Closed'"),
        ("Word(+w, x) => Action(+a)", "Word takes 1 argument, not 2"),
        ("Word(+w => Action(+a)", "expected '\\)'"),
        ("Word(Take) => Action(+a)", 'a constant in "quotes"'),
        ("Word(+w) v Action(+a)", "cannot be solved exactly"),
        ("EXIST q Near(p, q)", "declare a hidden variable"),
        ("Action(+a) => Option(+o)", "Action is on the wrong side"),
        ("Word(+w) => !Action(+a)", "only evidence can be negated"),
        ("!Word(w) => Action(+a)", "must also stand in another atom"),
        ("Word(+w) ^ Thing(p)", "mentions no slot"),
        ("Action(+a) ^ Option(+o) ^ MainObject(p)", "one or two slots"),
        ("1000 Action(+a)", "between -100 and 100"),
        ("Action(a) => Word(a).", "a hard formula must say which pairs"),
        ("2 Action(a) ^ Option(o) => Near(a, o).", "a hard formula has no weights"),
        ("hidden Word(Thing)", "the name Word is taken"),
        ("hidden Mark(Word)", "cannot range over Word"),
        ("Action(a) ^ Option(o)\nOption(o) ^ MainObject(p)\nMainObject(p) ^ Action(a)", "a loop"),
        ("hidden M(Part, Thing)\nM(k, q) ^ Action(a)\nM(k, q) ^ Option(o)", "one plain variable"),
        ("hidden M(Part, Thing)\nM(+k, q) ^ Action(a)", "a plain variable of its own"),
    ],
)
def test_what_cannot_be_solved_is_refused_by_line(lines, cause):
    with pytest.raises(InputError, match=f"^my.mln:{lines.count(chr(10)) + 2}: .*{cause}"):
        compiled(f"// a comment\n{lines}")


ARGUMENTS = st.sampled_from(["p", "q", "k", "+p", "+w", "_", '"a"', "$Closed"])
ARITIES = {**SIGNATURE.static, **SIGNATURE.dynamic, "Action": 1, "MainObject": 1, "$Closed": 1}
ATOMS = st.sampled_from([*ARITIES.items(), ("M", 2), ("!Has", 2), ("!Word", 1)]).flatmap(
    lambda known: st.tuples(*[ARGUMENTS] * known[1]).map(lambda a: f"{known[0]}({','.join(a)})")
)
FORMULAS = st.lists(ATOMS, min_size=1, max_size=4).map(" ^ ".join)
NOISE = st.lists(
    ATOMS | st.sampled_from([*'()^!~.,"+$-1 ', "=>", "hidden ", "shared "]) | st.text()
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(FORMULAS | NOISE.map("".join))
def test_any_line_is_either_refused_or_solved(line):
    try:
        structure = compiled(f"hidden M(Part, Thing)\nM(k, q) ^ MainObject(p)\n{line}")
    except InputError:
        return
    values = {"action": ["a", "b"], "main_object": ["a", "c"], "option": ["a"]}
    scene = {"Thing": {("a",): 1}, "Has": {("a", "a"): 0.5}, "Near": {("c", "a"): 1}}
    words = {"Word": {("a",): 1}, "Part": {("1",): 1}, "Says": {("1", "a"): 1, ("2", "a"): 1}}
    encoder = Encoder(structure)
    parameters = Parameters(encoder, [encoder.ground(values, scene | words, {})])
    network = parameters.network(parameters.means + 1)
    for posterior in network.observe(values, scene).infer(words).values():
        assert posterior.sum() == pytest.approx(1)
