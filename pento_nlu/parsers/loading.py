"""Loads a parser by its name, and stores it in a model file."""

import os
import re
from pathlib import Path

from pento_nlu.archive import Arrays, nested, within
from pento_nlu.errors import InputError
from pento_nlu.files import Json
from pento_nlu.parsers.external import (
    SPACY,
    FunctionParser,
    SpacyParser,
    imported_parser,
    installed_pipelines,
)
from pento_nlu.parsers.trained.parser import TrainedParser
from pento_nlu.syntax.trees import TreeParser

TRUSTED = "PENTO_NLU_TRUSTED_PARSERS"
"""The environment variable with the parsers, separated by commas, that a model file may name."""

_PART = "parser"
_CALLABLE = re.compile(r"\w+(\.\w+)*:\w+(\.\w+)*")


def load(spec: str) -> TreeParser:
    if Path(spec).exists():
        return TrainedParser.load(Path(spec))
    if spec.startswith(SPACY):
        return SpacyParser(spec.removeprefix(SPACY))
    if _CALLABLE.fullmatch(spec):
        return imported_parser(spec)
    raise InputError(
        f"{spec}: no such file; a parser is a trained file, grammar, spacy:PIPELINE "
        "or module:callable"
    )


def pack(parser: TreeParser) -> tuple[Json, Arrays]:
    if isinstance(parser, TrainedParser):
        return nested({_PART: parser.pack()})
    if isinstance(parser, SpacyParser | FunctionParser):
        return {"name": parser.name}, {}
    raise InputError(f"a model cannot store {parser!r:.60}; give the parser as module:callable")


def unpack(header: Json, arrays: Arrays) -> TreeParser:
    if _PART in header:
        return TrainedParser.unpack(header[_PART], within(arrays, _PART))
    name = header["name"]
    if name in os.environ.get(TRUSTED, "").split(","):
        return load(name)
    if name.startswith(SPACY) and name.removeprefix(SPACY) in installed_pipelines():
        return SpacyParser(name.removeprefix(SPACY))
    install = "install that pipeline, or " if name.startswith(SPACY) else ""
    raise InputError(
        f"the model's parser is {name!r:.200}, and loading that runs its code; "
        f"{install}if you trust it, add that name to the environment variable {TRUSTED}"
    )
