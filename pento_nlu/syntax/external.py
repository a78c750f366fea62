"""Choosing a parser by name, and the parsers from outside: spaCy's and users' own."""

import os
import re
from collections.abc import Callable
from functools import reduce
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path

from pento_nlu.archive import Arrays, nested, within
from pento_nlu.errors import InputError, located
from pento_nlu.files import Json
from pento_nlu.syntax.trained.parser import TrainedParser
from pento_nlu.syntax.trees import ConstituentTree, DependencyTree, Tree, TreeParser

GRAMMAR = "grammar"
"""The default parser. The lexicon drives it, so it needs no `TreeParser`."""

PARSER_HELP = "a trained file, grammar, spacy:PIPELINE or module:callable"

TRUSTED = "PENTO_NLU_TRUSTED_PARSERS"
"""The environment variable with the parsers, separated by commas, that a model file may name."""

_PART = "parser"
_SPACY = "spacy:"
_CALLABLE = re.compile(r"\w+(\.\w+)*:\w+(\.\w+)*")


def load_parser(spec: str) -> TreeParser | None:
    """The parser that the user names, or None for `grammar`.

    `module:callable` and `spacy:PIPELINE` run the code that they name, so `spec` must come from
    the user and never from a file.
    """
    if spec == GRAMMAR:
        return None
    if not Path(spec).exists():
        if spec.startswith(_SPACY):
            return SpacyParser(spec.removeprefix(_SPACY))
        if _CALLABLE.fullmatch(spec):
            return FunctionParser(_imported(spec), spec)
        raise InputError(f"{spec}: no such file; a parser is {PARSER_HELP}")
    return TrainedParser.load(Path(spec))


def pack_parser(parser: TreeParser | None) -> tuple[Json, Arrays]:
    """A parser as part of a model file: a trained one whole, any other by its name."""
    if isinstance(parser, TrainedParser):
        return nested({_PART: parser.pack()})
    if parser is None:
        return {"name": GRAMMAR}, {}
    if isinstance(parser, SpacyParser | FunctionParser):
        return {"name": parser.name}, {}
    raise InputError(f"a model cannot store {parser!r:.60}; give the parser as module:callable")


def unpack_parser(header: Json, arrays: Arrays) -> TreeParser | None:
    """The reverse of `pack_parser`. A file alone never gets any code run."""
    if _PART in header:
        return TrainedParser.unpack(header[_PART], within(arrays, _PART))
    name = header["name"]
    if name == GRAMMAR:
        return None
    if name in os.environ.get(TRUSTED, "").split(","):
        return load_parser(name)
    if name.startswith(_SPACY) and name.removeprefix(_SPACY) in _installed_pipelines():
        return SpacyParser(name.removeprefix(_SPACY))
    install = "install that pipeline, or " if name.startswith(_SPACY) else ""
    raise InputError(
        f"the model's parser is {name!r:.200}, and loading that runs its code; "
        f"{install}if you trust it, add that name to the environment variable {TRUSTED}"
    )


def _installed_pipelines() -> list[str]:
    return sorted(point.name for point in entry_points(group="spacy_models"))


class SpacyParser:
    """An installed spaCy pipeline, or the folder of one. It parses each prefix afresh."""

    def __init__(self, pipeline: str) -> None:
        self.name = _SPACY + pipeline
        try:
            import spacy
        except ImportError:
            raise InputError("spaCy is not installed; run: pip install spacy") from None
        try:
            self._pipeline = spacy.load(pipeline, exclude=["ner", "lemmatizer"])
        except (OSError, ValueError, AttributeError, TypeError, ImportError) as error:
            installed = ", ".join(_installed_pipelines()) or "none"
            raise InputError(
                f"cannot load the spaCy pipeline {pipeline!r} (installed: {installed}); "
                f"get one with: python -m spacy download en_core_web_sm. spaCy says: {error!s:.80}"
            ) from None
        metas = map(self._pipeline.get_pipe_meta, self._pipeline.pipe_names)
        if not any("token.head" in meta.assigns for meta in metas):
            raise InputError(f"the spaCy pipeline {pipeline!r} has no dependency parser")

    def parse(self, tokens: tuple[str, ...]) -> DependencyTree:
        from spacy.tokens import Doc

        # The tokens are ours and they are one utterance: spaCy is to split neither.
        starts: list[bool | int | None] = [index == 0 for index in range(len(tokens))]
        parsed = self._pipeline(Doc(self._pipeline.vocab, list(tokens), sent_starts=starts))
        if len(parsed) != len(tokens):
            raise InputError("the spaCy pipeline merges or splits tokens; remove that component")
        return DependencyTree(
            tokens,
            tuple(token.tag_ or token.pos_ or "_" for token in parsed),
            tuple(0 if token.head.i == token.i else token.head.i + 1 for token in parsed),
            tuple("root" if token.head.i == token.i else token.dep_ for token in parsed),
        )


class FunctionParser:
    """A user's function from tokens to a tree, or to one `(tag, head, label)` for each token."""

    def __init__(self, function: Callable[[tuple[str, ...]], object], name: str) -> None:
        self._function = function
        self.name = name

    def parse(self, tokens: tuple[str, ...]) -> Tree:
        if not tokens:
            return DependencyTree((), (), (), ())
        with located(f"{self.name}, on {' '.join(tokens)!r:.60}"):
            try:
                result = self._function(tokens)
            except Exception as error:
                raise InputError(f"raised {error!r}") from error
            tree = _as_tree(tokens, result)
            tree.check()
        return tree


def _as_tree(tokens: tuple[str, ...], result: object) -> Tree:
    if isinstance(result, DependencyTree | ConstituentTree):
        if tuple(result.words) != tokens:
            raise InputError("the tree's words must be the tokens that were given")
        return result
    try:
        tags, heads, labels = zip(*result, strict=True)  # type: ignore[misc]
        return DependencyTree(
            tokens, tuple(map(str, tags)), tuple(map(int, heads)), tuple(map(str, labels))
        )
    except (TypeError, ValueError):
        raise InputError(
            "must return a DependencyTree, a ConstituentTree or one (tag, head, label) a token, "
            f"not {result!r:.60}"
        ) from None


def _imported(spec: str) -> Callable[[tuple[str, ...]], object]:
    module, name = spec.split(":")
    try:
        found: object = reduce(getattr, name.split("."), import_module(module))
    except ModuleNotFoundError as error:
        raise InputError(f"{spec}: {error}; install it, or add its folder to PYTHONPATH") from None
    except Exception as error:
        raise InputError(f"{spec}: importing it raised {error!r}") from error
    if not callable(found):
        raise InputError(f"{spec}: {name} is not a function")
    return found
