"""Markov logic networks: templates, exact inference and learning, for any predicates."""

from pento_nlu.mln.compiler import Signature, Structure, compile_template
from pento_nlu.mln.grades import Grades
from pento_nlu.mln.joins import Evidence, Key, Relation
from pento_nlu.mln.network import Network
from pento_nlu.mln.situation import Situation
from pento_nlu.mln.tables import Weights
from pento_nlu.mln.template import Atom, Constant, Formula, Template

__all__ = [
    "Atom",
    "Constant",
    "Evidence",
    "Formula",
    "Grades",
    "Key",
    "Network",
    "Relation",
    "Signature",
    "Situation",
    "Structure",
    "Template",
    "Weights",
    "compile_template",
]
