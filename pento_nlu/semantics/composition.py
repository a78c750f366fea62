"""λ conversion: the meaning of a derivation, whichever parser chose it."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import chain
from typing import Any

from pento_nlu.domain.documents import place_of
from pento_nlu.domain.language import Language
from pento_nlu.errors import located
from pento_nlu.semantics.constants import CONSTANTS
from pento_nlu.semantics.terms import MEANING, Compiled, Type, compile_term, read_type
from pento_nlu.syntax.categories import Category
from pento_nlu.syntax.grammar import Derivation, Grammar, Sense

_REMEMBERED = 4000  # more would lengthen the pauses of the garbage collector


class Composer:
    """Every term is checked against its category here, so no derivation can be ill-typed."""

    def __init__(self, language: Language, grammar: Grammar) -> None:
        types = {}
        for name, text in language.types.items():
            with located(place_of(text)):
                types[name] = read_type(text)
        senses = chain(grammar.rules, *grammar.senses.values())
        self._terms = {sense: _compiled(sense, types) for sense in senses}
        self.meaning = lru_cache(_REMEMBERED)(self._meaning)

    def _meaning(self, phrase: Derivation) -> Any:
        children = phrase.children
        if phrase.sense:
            term = self._terms[phrase.sense](
                {MEANING: phrase.entry.meaning if phrase.entry else ""}
            )
            return term(self.meaning(children[0])) if children else term
        if phrase.functor is None:
            return self.meaning(children[0])
        return self.meaning(children[phrase.functor])(self.meaning(children[1 - phrase.functor]))


def _compiled(sense: Sense, types: Mapping[str, Type]) -> Compiled:
    def type_of(category: Category) -> Type:
        if category.argument and category.result:
            return type_of(category.argument), type_of(category.result)
        return types[category.name]

    kind = type_of(sense.category)
    with located(sense.place):
        return compile_term(
            sense.term, (type_of(sense.changes), kind) if sense.changes else kind, CONSTANTS
        )
