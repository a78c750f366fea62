"""A trained parser, and its file."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pento_nlu.archive import Arrays, nested, read_archive, refusing_damage, within, write_archive
from pento_nlu.files import Json
from pento_nlu.parsers.trained.constituent import LeftCorner
from pento_nlu.parsers.trained.dependency import ArcEager
from pento_nlu.parsers.trained.tagger import Tagger, Tagging
from pento_nlu.parsers.trained.transitions import Guide, System
from pento_nlu.parsers.trained.vocabulary import Token, WordClasses
from pento_nlu.syntax.trees import ConstituentTree, DependencyTree, Tree

SYSTEMS: Mapping[type[Tree], System[Any, Any]] = {
    DependencyTree: ArcEager(),
    ConstituentTree: LeftCorner(),
}

_KIND, _VERSION = "parser", 1
_GENERAL_FREQUENCY = 1e-4  # added to that of every word, so that a small treebank may lack some


class Pipeline:
    """The tagger and the parser for one annotation scheme, and how common each word was in it."""

    def __init__(
        self,
        vocabulary: WordClasses,
        tagger: Guide[Tagging, tuple[str, ...]],
        builder: Guide[Any, Tree],
        frequencies: Mapping[str, float],
    ) -> None:
        self._vocabulary = vocabulary
        self._tagger = tagger
        self._builder = builder
        self._frequencies = frequencies

    @property
    def system(self) -> System[Any, Tree]:
        return self._builder.system

    def parse(self, tokens: tuple[str, ...]) -> Tree:
        words = list(map(self._vocabulary.word, tokens))
        tags = self._tagger.run(words).tags
        return self.system.result(
            self._builder.run(list(map(Token.tagged, words, tags))), tokens, tags
        )

    def familiarity(self, tokens: Sequence[str]) -> float:
        """Returns the log probability of these words, each by itself, in its treebanks."""
        texts = (self._vocabulary.word(token).text for token in tokens)
        return sum(math.log(self._frequencies.get(t, 0) + _GENERAL_FREQUENCY) for t in texts)

    def pack(self) -> tuple[Json, Arrays]:
        header, arrays = nested({"tagger": self._tagger.pack(), "builder": self._builder.pack()})
        return header | {
            "system": self.system.name,
            "vocabulary": self._vocabulary.pack(),
            "frequencies": self._frequencies,
        }, arrays

    @classmethod
    def unpack(cls, header: Json, arrays: Arrays) -> "Pipeline":
        system = {system.name: system for system in SYSTEMS.values()}[header["system"]]
        return cls(
            WordClasses(**header["vocabulary"]),
            Guide.unpack(Tagger(), header["tagger"], within(arrays, "tagger")),
            Guide.unpack(system, header["builder"], within(arrays, "builder")),
            {word: abs(frequency) for word, frequency in header["frequencies"].items()},
        )


class TrainedParser:
    """One pipeline for each annotation scheme. A sentence goes to the one that knows its words."""

    def __init__(self, pipelines: Sequence[Pipeline]) -> None:
        if not pipelines:
            raise ValueError("a parser needs a pipeline")
        self.pipelines = tuple(pipelines)

    def parse(self, tokens: tuple[str, ...]) -> Tree:
        if not tokens:
            return DependencyTree((), (), (), ())
        if len(self.pipelines) == 1:
            return self.pipelines[0].parse(tokens)
        return max(self.pipelines, key=lambda own: own.familiarity(tokens)).parse(tokens)

    def preferring(self, kind: type[Tree]) -> "TrainedParser":
        """Returns the part that builds this kind of tree, if there is one."""
        own = [pipeline for pipeline in self.pipelines if pipeline.system is SYSTEMS[kind]]
        return TrainedParser(own) if own else self

    def pack(self) -> tuple[Json, Arrays]:
        return nested({str(number): own.pack() for number, own in enumerate(self.pipelines)})

    @classmethod
    def unpack(cls, header: Json, arrays: Arrays) -> "TrainedParser":
        return cls([Pipeline.unpack(own, within(arrays, name)) for name, own in header.items()])

    def save(self, path: Path) -> None:
        write_archive(path, _KIND, _VERSION, *self.pack())

    @classmethod
    def load(cls, path: Path) -> "TrainedParser":
        header, arrays = read_archive(path, _KIND, _VERSION)
        with refusing_damage(path, _KIND):
            return cls.unpack(header, arrays)
