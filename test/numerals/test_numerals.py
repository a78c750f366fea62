"""Numbers and units, from the text to the value."""

import pytest

from pento_nlu.numerals import UNITS, Quantity, convert, numerals_of
from pento_nlu.words.tokens import as_heard, tokenise


def rows(table):
    return [row.strip().split(" = ") for row in table.replace("\n", ";").split(";") if row.strip()]


ENGLISH = """
zero = 0; forty-five = 45; fortyfive = 45; twenty two feet = 22 foot; a hundred and five = 105
hundred twenty = 120; one eighty = 180; three sixty degrees = 360 degree; one thirty five = 135
one oh five = 105; zero nine zero = 90; twelve hundred = 1200; two thousand and six = 2006
two hundred and five thousand three hundred = 205300; a dozen = 12; two dozen = 24; 2 hundred = 200
-18 degrees = -18 degree; \u221218°C = -18 celsius; minus five = -5; negative 2.5 = -2.5; +5 = 5
five degrees below zero = -5 degree; -1 1/2 = -1.5; 25% = 25 percent; 20.5 = 20.5; 20,5 = 20.5
1,000 = 1000; 1,000.5 = 1000.5; .5 m = 0.5 meter; 3m = 3 meter; 90° = 90 degree; 5' 6" = 5.5 foot
½ = 0.5 fraction; 1½ feet = 1.5 foot; 3/4 inch = 0.75 inch; oh point five = 0.5; point five = 0.5
zero point two five meters = 0.25 meter; one point twenty five = 1.25; 2 point 05 = 2.05
half a meter = 0.5 meter; a half a foot = 0.5 foot; a meter and a half = 1.5 meter
one and a half = 1.5; two and three quarters inches = 2.75 inch; a quarter of an hour = 0.25 hour
a quarter turn = 0.25 turn; half a turn = 0.5 turn; a full circle = 1 turn
a quarter = 0.25 fraction
three quarters of a turn = 0.75 turn; a foot = 1 foot; another foot = 1 foot; another ten = 10
twenty more degrees = 20 degree; five feet more = 5 foot; two feet six inches = 2.5 foot
one hour and thirty minutes = 1.5 hour; one meter eighty = 1.8 meter; 2 m/s = 2 meter per second
five miles an hour = 5 mile per hour; half a meter per second = 0.5 meter per second
seventy degrees fahrenheit = 70 fahrenheit; 250 ml = 250 milliliter; two kilos = 2 kilogram
four knots = 4 knot; two cubic meters = 2 cubic meter
"""
GERMAN = """
eins = 1; fünfundvierzig = 45; fünf und vierzig = 45; fuenfundvierzig Grad = 45 degree
hundertachtzig = 180; ein hundert achtzig = 180; dreihundertsechzig = 360; einunddreißig = 31
zweitausendfünfhundert = 2500; hundertundeins = 101; anderthalb Meter = 1.5 meter
eineinhalb = 1.5; zweieinhalb Meter = 2.5 meter; zwei ein halb = 2.5; einen halben Meter = 0.5 meter
eine viertel Drehung = 0.25 turn; eine Vierteldrehung = 0.25 turn
eine Dreiviertelstunde = 0.75 hour
einen Meter = 1 meter; noch einen Meter = 1 meter; ein Meter zwanzig = 1.2 meter; 20,5 = 20.5
null Komma fünf = 0.5; zwei Komma fünfundzwanzig = 2.25; 1.000 = 1000; 1.5 = 1.5; 0.250 = 0.25
minus achtzehn Grad = -18 degree; drei Grad unter null = -3 degree; 70 % = 70 percent
zwei weitere Meter = 2 meter; fünf Meter pro Sekunde = 5 meter per second; ein Dutzend = 12
"""


@pytest.mark.parametrize(
    ("code", "text", "meaning"),
    [("en", *row) for row in rows(ENGLISH)] + [("de", *row) for row in rows(GERMAN)],
)
def test_a_quantity_is_read_whole(code, text, meaning):
    value, _, unit = meaning.partition(" ")
    tokens = tokenise(text)
    found = numerals_of(code).ending(("xyz", *tokens))
    assert found[0] == (len(tokens), Quantity(float(value), unit))


NO_ENGLISH = """a; oh; a couple of feet; a turn; two three; two three feet; twenty thirty; 2-3 feet
- 18; 10:30; 1/0; 1,2,3; another one; one more; a l; feet; minus -5; two feet three feet
five ten feet; two feet ninety degrees; five hundred six hundred"""
NO_GERMAN = "ein; eine Drehung; eins achtzig; zwei drei; einund"


@pytest.mark.parametrize(
    ("code", "text"),
    [("en", *row) for row in rows(NO_ENGLISH)] + [("de", *row) for row in rows(NO_GERMAN)],
)
def test_what_is_vague_or_two_numbers_is_no_quantity(code, text):
    assert numerals_of(code).read(tokenise(text)) is None


def test_shorter_quantities_follow_the_longest():
    found = numerals_of("en").ending(tokenise("move twenty two feet"))
    assert found == [(3, Quantity(22, "foot")), (2, Quantity(2, "foot"))]


def test_an_unknown_language_has_digits_only():
    numerals = numerals_of("xx")
    assert (numerals.ending(["two"]), numerals.ending(["-2"])) == ([], [(1, Quantity(-2))])


@pytest.mark.parametrize(
    ("quantity", "unit", "value"),
    [
        (Quantity(3, "foot"), "meter", 0.9144),
        (Quantity(3), "meter", 3),
        (Quantity(3, "meter"), "degree", None),
        (Quantity(3, "meter"), "", None),
        (Quantity(3, "meter"), "floor", None),
        (Quantity(-18, "degree"), "celsius", -18),
        (Quantity(68, "fahrenheit"), "celsius", 20),
        (Quantity(1, "radian"), "celsius", None),
        (Quantity(0.5, "fraction"), "percent", 50),
        (Quantity(0.25, "fraction"), "degree", 90),
        (Quantity(0.5, "fraction"), "meter", None),
        (Quantity(36, "kilometer per hour"), "meter per second", 10),
    ],
)
def test_conversion(quantity, unit, value):
    assert convert(quantity, unit) == value


@pytest.mark.parametrize("code", ["en", "de"])
@pytest.mark.parametrize("value", [1, -2.5, 1200, 0.004])
def test_what_is_said_is_understood_again(code, value):
    numerals = numerals_of(code)
    for unit in UNITS.keys() - {"fraction"}:
        quantity = Quantity(value, unit)
        assert numerals.read(tokenise(numerals.say(quantity))) == quantity


def test_replies_spell_the_unit_out():
    assert numerals_of("en").say(Quantity(1, "foot")) == "1 foot"
    assert numerals_of("de").say(Quantity(-2.5, "celsius")) == "minus 2,5 Grad Celsius"


def test_ordinals():
    english = map(numerals_of("en").ordinal, ["second", "fourteenth", "21st", "north", "two"])
    german = map(numerals_of("de").ordinal, ["dritten", "zwölfte", "einundzwanzigster", "acht"])
    assert [*english, *german] == [2, 14, 21, None, None, 3, 12, 21, None]


@pytest.mark.parametrize(
    ("text", "tokens"),
    rows("""t-shirt in ward-2 = t shirt in ward 2; to -18. = to -18
    a 90-degree turn = a 90 degree turn; say "lamp 2" = say lamp 2
    2-3 m = 2 - 3 m; 1, 2 = 1 2; go - now = go now"""),
)
def test_only_a_minus_or_a_symbol_is_kept(text, tokens):
    assert tokenise(text) == tuple(tokens.split())


def test_words_come_back_as_they_were_written():
    text = "Sag [noise] Grüße an Frau Weiß, it\u2019s ½ past -3!"
    assert as_heard(text, 1, 5) == "Grüße an Frau Weiß"
    assert as_heard(text, 5, 99) == "it\u2019s ½ past -3"
    assert as_heard(text, 2, 2) == ""


@pytest.mark.parametrize(
    ("text", "length", "rank"),
    [
        ("the twenty third", 2, 23),
        ("a hundred twelfth", 3, 112),
        ("two fifth", 1, 5),
        ("to 31st", 1, 31),
    ],
)
def test_an_ordinal_may_have_several_words(text, length, rank):
    assert numerals_of("en").rank_ending(tokenise(text)) == (length, rank)


def test_an_ordinal_is_no_fraction():
    assert numerals_of("en").read(["twenty", "third"]) is None
