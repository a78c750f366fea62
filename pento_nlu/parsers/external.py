"""The parsers from outside: spaCy's pipelines and users' own functions."""

from collections.abc import Callable
from functools import reduce
from importlib import import_module
from importlib.metadata import entry_points

from pento_nlu.errors import InputError, located, needs_extra
from pento_nlu.syntax.trees import ConstituentTree, DependencyTree, Tree

SPACY = "spacy:"


def installed_pipelines() -> list[str]:
    return sorted(point.name for point in entry_points(group="spacy_models"))


class SpacyParser:
    """An installed spaCy pipeline, or the folder of one. It parses each prefix afresh."""

    def __init__(self, pipeline: str) -> None:
        self.name = SPACY + pipeline
        with needs_extra("spacy"):
            import spacy
        try:
            self._pipeline = spacy.load(pipeline, exclude=["ner", "lemmatizer"])
        except (OSError, ValueError, AttributeError, TypeError, ImportError) as error:
            installed = ", ".join(installed_pipelines()) or "none"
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


def imported_parser(spec: str) -> FunctionParser:
    """Imports the function that `module:callable` names."""
    module, name = spec.split(":")
    try:
        found: object = reduce(getattr, name.split("."), import_module(module))
    except ModuleNotFoundError as error:
        raise InputError(f"{spec}: {error}; install it, or add its folder to PYTHONPATH") from None
    except Exception as error:
        raise InputError(f"{spec}: importing it raised {error!r}") from error
    if not callable(found):
        raise InputError(f"{spec}: {name} is not a function")
    return FunctionParser(found, spec)
