"""Part-of-speech tagging, as a transition system with a single move."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pento_nlu.parsers.trained.classifier import Context
from pento_nlu.parsers.trained.transitions import Lesson, templates
from pento_nlu.parsers.trained.vocabulary import END, Token, is_verb

TAG = "tag"


class Tagging(NamedTuple):
    """The tagger's state between two words."""

    position: int
    tags: tuple[str, ...]
    verb: Token  # the last one so far


class Tagger:
    """The one move and the features of the tagger."""

    name = "tagger"
    start = Tagging(0, (), END)
    lookahead = 2
    moves: tuple[str, ...] = (TAG,)
    fallbacks: Mapping[str, str] = {TAG: "X"}
    templates = templates(
        """
        word, classes, kind, shape, shape last_tag, shape next_shape, start,
        end1, end2, end3, end4, end1 last_tag, end1 classes, end2 next_classes,
        last_tag, last_tag earlier_tag, word last_tag, classes last_tag, last_tag next_classes,
        last, word last, last_classes, word last_classes, word earlier,
        next, word next, next_classes, word next_classes, classes next_classes, word last next,
        word later, word later_classes, classes later_classes,
        word verb, word verb_kind, classes verb_kind, word first, word first_tag
        """
    )

    def allowed(self, state: Tagging, words: Sequence[Token]) -> tuple[str, ...]:
        return () if words[state.position] is END else self.moves

    def observe(self, state: Tagging, words: Sequence[Token]) -> Context:
        position, tags, verb = state
        word, following, later = words[position : position + 3]
        text, last = word.text, words[position - 1]
        return {
            "word": text,
            "classes": word.classes,
            "kind": word.kind,
            "shape": word.shape,
            "start": text[:2],
            "end1": text[-1:],
            "end2": text[-2:],
            "end3": text[-3:],
            "end4": text[-4:],
            "last": last.text,
            "last_classes": last.classes,
            "last_tag": tags[-1] if tags else "",
            "earlier": words[position - 2].text,
            "earlier_tag": tags[-2] if position > 1 else "",
            "next": following.text,
            "next_classes": following.classes,
            "next_shape": following.shape,
            "later": later.text,
            "later_classes": later.classes,
            "verb": verb.text,
            "verb_kind": verb.kind,
            "first": words[0].text,
            "first_tag": tags[0] if tags else "",
        }

    def apply(self, state: Tagging, words: Sequence[Token], move: str, label: str) -> Tagging:
        position, tags, verb = state
        return Tagging(position + 1, (*tags, label), words[position] if is_verb(label) else verb)

    def result(
        self, state: Tagging, tokens: tuple[str, ...], tags: tuple[str, ...]
    ) -> tuple[str, ...]:
        return state.tags

    def lessons(self, gold: tuple[str, ...], words: Sequence[Token]) -> Iterator[Lesson[Tagging]]:
        state = self.start
        for tag in gold:
            yield state, {TAG: tag}
            state = self.apply(state, words, TAG, tag)
