"""Computes the meaning of a derivation by λ conversion, whichever parser chose it."""

from collections.abc import Mapping
from itertools import chain
from typing import Any

from pento_nlu.domain.documents import place_of
from pento_nlu.domain.language import Language
from pento_nlu.errors import located
from pento_nlu.semantics.constants import CONSTANTS
from pento_nlu.semantics.terms import Compiled, Type, compile_term, read_type
from pento_nlu.syntax.categories import Category
from pento_nlu.syntax.grammar import Derivation, Grammar, Sense


class Composer:
    """Computes meanings. It checks each term against its category, so none is ill-typed."""

    def __init__(self, language: Language, grammar: Grammar) -> None:
        types = {}
        for name, text in language.types.items():
            with located(place_of(text)):
                types[name] = read_type(text)
        senses = chain(grammar.rules, *grammar.senses.values())
        self._terms = {sense: _compiled(sense, types) for sense in senses}

    def meaning(self, phrase: Derivation) -> Any:
        """Returns the meaning of a phrase, which is computed once and stored on the phrase."""
        if phrase.meaning is not None:
            return phrase.meaning
        children, functor = phrase.children, phrase.functor
        if phrase.sense:
            meaning = self._terms[phrase.sense](phrase.entry.meaning if phrase.entry else "")
            if children:
                meaning = meaning(self.meaning(children[0]))
        elif functor is None:
            meaning = self.meaning(children[0])
        else:
            meaning = self.meaning(children[functor])(self.meaning(children[1 - functor]))
        phrase.meaning = meaning
        return meaning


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
