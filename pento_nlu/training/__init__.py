"""Generates utterances from a domain, and fits a model to them or to a corpus."""

from pento_nlu.training.trainer import load_template, train

__all__ = ["load_template", "train"]
