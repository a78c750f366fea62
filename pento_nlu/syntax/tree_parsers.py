"""Chooses and stores a model's parser. This is the one way into `pento_nlu.parsers`.

That package is imported only once a user or a model names another parser than the grammar.
"""

from pento_nlu.archive import Arrays
from pento_nlu.files import Json
from pento_nlu.syntax.trees import TreeParser

GRAMMAR = "grammar"
"""The default parser. The lexicon drives it, so it needs no `TreeParser`."""

PARSER_HELP = "a trained file, grammar, spacy:PIPELINE or module:callable"


def load_parser(spec: str) -> TreeParser | None:
    """Returns the parser that the user names, or None for `grammar`.

    `module:callable` and `spacy:PIPELINE` run the code that they name, so `spec` must come from
    the user and never from a file.
    """
    if spec == GRAMMAR:
        return None
    from pento_nlu.parsers import loading

    return loading.load(spec)


def pack_parser(parser: TreeParser | None) -> tuple[Json, Arrays]:
    """Returns a parser as part of a model file: a trained one whole, any other by its name."""
    if parser is None:
        return {"name": GRAMMAR}, {}
    from pento_nlu.parsers import loading

    return loading.pack(parser)


def unpack_parser(header: Json, arrays: Arrays) -> TreeParser | None:
    """Reverses `pack_parser`. A file alone never gets any code run."""
    if header == {"name": GRAMMAR}:
        return None
    from pento_nlu.parsers import loading

    return loading.unpack(header, arrays)
