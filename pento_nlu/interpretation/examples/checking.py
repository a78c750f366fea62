"""Checks that each example of a domain is understood as its file says."""

from collections.abc import Callable, Iterator, Sequence
from math import isclose

from pento_nlu.domain import Domain, Slot, SlotKind
from pento_nlu.domain.documents import fault
from pento_nlu.frame import as_text
from pento_nlu.interpretation.examples.arbiter import examples_of
from pento_nlu.interpretation.examples.arguments import KNOWN
from pento_nlu.interpretation.examples.lessons import Lesson
from pento_nlu.interpretation.interpretation import Interpretation
from pento_nlu.interpretation.ranking import is_sound
from pento_nlu.slots.filling import fill
from pento_nlu.words.tokens import tokenise


def check_examples(domain: Domain, interpret: Callable[[str], Sequence[Interpretation]]) -> None:
    """Raises `InputError`, with file and line, for the first example that is not understood so."""
    examples = examples_of(domain)
    for lesson in examples.lessons if examples else ():
        text = lesson.example.text
        if problem := next(_problems(lesson, list(filter(is_sound, interpret(text))), domain), ""):
            raise fault(text, f"the example {text!r} {problem}")


def _problems(lesson: Lesson, found: Sequence[Interpretation], domain: Domain) -> Iterator[str]:
    wanted = lesson.meaning.action if lesson.meaning else "nothing"
    understood = " and ".join(each.clause.action for each in found) or "nothing"
    if not lesson.words:
        yield "has no words"
    if understood != wanted:
        yield f"is understood as {understood}, not as {wanted}; does another example say otherwise?"
    for each in found:
        for slot in domain.actions[each.clause.action].slots:
            if slot.name in lesson.example.frame:
                yield from _slot_problems(slot, lesson, each, domain)


def _slot_problems(
    slot: Slot, lesson: Lesson, found: Interpretation, domain: Domain
) -> Iterator[str]:
    wanted, values = lesson.example.frame[slot.name], found.arguments[slot.name].values
    if slot.refers and (description := lesson.arguments.get(slot.name)):
        assert found.action
        said = fill(found.clause, found.action).said[slot.name] or ()
        conditions = {condition for each in said for condition in each.conditions}
        if slot.kind is SlotKind.OBJECT and domain.properties and not description.having(KNOWN):
            yield f"has {wanted!r} as its {slot.name}, which is no word of a property or a place"
        if not conditions.issuperset(description.having(KNOWN)):
            yield f"names something other than {wanted!r} as its {slot.name}"
    elif slot.kind is not SlotKind.PLACE and not (len(values) == 1 and _same(values[0], wanted)):
        heard = " or ".join(map(as_text, values)) or "nothing"
        yield f"is understood with {heard} as its {slot.name}, not with {as_text(wanted)}"


def _same(value: object, wanted: object) -> bool:
    if isinstance(value, int | float) and isinstance(wanted, int | float):
        return isclose(value, wanted, rel_tol=0.02)  # two feet may be written as 0.6 meters
    return tokenise(str(value)) == tokenise(str(wanted))
