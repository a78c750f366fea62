"""Language and domain files: the words, the properties of objects, and the actions."""

from pento_nlu.domain.reader import bundled_domains, general_domain, load_domain, stored_domain
from pento_nlu.domain.world import LANDMARK, Action, Domain, Example, Slot, SlotKind

__all__ = [
    "LANDMARK",
    "Action",
    "Domain",
    "Example",
    "Slot",
    "SlotKind",
    "bundled_domains",
    "general_domain",
    "load_domain",
    "stored_domain",
]
