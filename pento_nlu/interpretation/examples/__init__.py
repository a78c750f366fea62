"""Understands utterances by their likeness to the `examples` of a domain file."""

from pento_nlu.interpretation.examples.arbiter import Examples, examples_of
from pento_nlu.interpretation.examples.checking import check_examples

__all__ = ["Examples", "check_examples", "examples_of"]
