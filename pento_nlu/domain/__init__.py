"""Language and domain files: the words, the properties of objects, and the actions."""

from pento_nlu.domain.reader import bundled_domains, general_domain, load_domain
from pento_nlu.domain.world import LANDMARK, Action, Domain, Slot

__all__ = [
    "LANDMARK",
    "Action",
    "Domain",
    "Slot",
    "bundled_domains",
    "general_domain",
    "load_domain",
]
