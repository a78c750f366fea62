"""Lessons at run time: "the towel is also called a flannel", "call this place base"."""

from pento_nlu.dialogue.describer import Describer
from pento_nlu.dialogue.events import Ignore, Reply, Say
from pento_nlu.domain import SlotKind
from pento_nlu.domain.lexicon import Lexicon
from pento_nlu.errors import InputError
from pento_nlu.forms import HEADS, Mark
from pento_nlu.frame import NONE, SPEAKER
from pento_nlu.interpretation import Interpretation
from pento_nlu.interpreter import Interpreter
from pento_nlu.scene import Place
from pento_nlu.words.tokens import tokenise

_LONGEST = 4  # words of a new name
# A word of any other class has a job that a new meaning would take from it.
_FREE = frozenset(
    {"name", "plural_name", "quality", "thing", "plural_thing", "cell", "edge"}
    | {"scene", "surroundings"}
)


def teach(lesson: Interpretation, interpreter: Interpreter, describer: Describer) -> Say | Ignore:
    """Keeps the lesson, and says it back."""
    lexicon, (theme,) = interpreter.model.domain.lexicon, lesson.clause.themes
    tokens = _bare_name(tokenise(lesson.clause.text), lexicon)
    name, said = " ".join(tokens), [c for c in theme.conditions if c.predicate != "words"]
    if not 0 < len(tokens) <= _LONGEST:
        return Ignore("what follows is no name")
    is_known = said and theme.having(HEADS) == tuple(said) and not lesson.doubts
    # A robot that searches can be told of anything, but "call the doctor now" tells it nothing.
    searches = SlotKind.DESCRIPTION in interpreter.model.domain.kinds
    is_there = not lesson.refusal or (searches and Mark.DEFINING in lesson.clause.marks)
    is_listed = is_known and (said[0].predicate in ("kind", "place") or is_there)
    if theme.determiner != "you" and not (is_listed and said[0].predicate != "thing"):
        return Ignore("it gives a name to nothing that the robot knows")
    verbs = interpreter.model.domain.verbs
    uses = {
        entry.word_class
        for entry in lexicon.entries.get(tokens, ())
        if entry.word_class != "verb" or verbs.actions(verbs.fallback(entry.meaning))
    }
    if uses - _FREE or name in (NONE, SPEAKER):
        return describer.refusal("word_in_use", word=name)
    try:
        if theme.determiner == "you":
            return _place(name, interpreter, describer)
        head = said[0]
        known = describer.spoken(("place=" if head.predicate == "place" else "") + head.values[0])
        interpreter.taught.add_word(name, known)
    except (InputError, OSError) as error:
        return describer.refusal("not_kept", reason=error)
    return describer.say(Reply.REPORT, "taught_word", word=name, thing=describer.described(theme))


def _place(name: str, interpreter: Interpreter, describer: Describer) -> Say:
    robot, anchor = interpreter.scene.robot, interpreter.scene.anchor
    if robot is None or anchor is None:
        return describer.refusal("lost")
    x, y, yaw = (round(number, 3) + 0.0 for number in anchor.to_map(robot))
    interpreter.taught.add_place(Place(name.replace(" ", "_"), (x, y, yaw)))
    return describer.say(Reply.REPORT, "taught_place", word=name)


def _bare_name(tokens: tuple[str, ...], lexicon: Lexicon) -> tuple[str, ...]:
    """Drops an article before the name, and a word such as "genannt" after it."""

    def is_of(word: tuple[str, ...], *classes: str) -> bool:
        return any(entry.word_class in classes for entry in lexicon.entries.get(word, ()))

    start = is_of(tokens[:1], "a", "the")
    return tokens[start : len(tokens) - is_of(tokens[-1:], "after_name")]
