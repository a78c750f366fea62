"""Bundled requests of many kinds, which a domain's examples are told apart from."""

from typing import NamedTuple

import numpy as np

from pento_nlu.arrays import IntArray
from pento_nlu.learned.tables import read_table
from pento_nlu.learned.vectors import Vectors, normalised

DIRECTIONS = ("", "ask", "less", "more", "off", "on")


class Background(NamedTuple):
    sentences: list[list[str]]
    intents: IntArray
    """Each sentence's intent, in rising order. Those with the same number mean the same."""
    directions: IntArray
    """For each intent, the number of its direction among the `DIRECTIONS`."""
    decoys: list[tuple[int, str]]
    """Intents, each with a wording that takes any word in place of `_`: "who invented the _"."""
    encoded: Vectors | None = None
    """What the sentence encoder makes of the sentences, if it knows the language."""

    def only(self, intents: IntArray) -> tuple["Background", IntArray]:
        """Returns the part with these intents, which are numbered anew, and its sentences' rows."""
        rows, kept = np.flatnonzero(np.isin(self.intents, intents)), sorted(intents.tolist())
        part = Background(
            [self.sentences[row] for row in rows],
            np.searchsorted(kept, self.intents[rows]),
            self.directions[kept],
            [(kept.index(intent), wording) for intent, wording in self.decoys if intent in kept],
        )
        return part, rows


def bundled_background(language_code: str) -> Background | None:
    if (table := read_table("background", language_code)) is None:
        return None
    header, arrays = table
    return Background(
        [text.split() for text in header["sentences"]],
        arrays["intents"].astype(np.intp),
        arrays["directions"].astype(np.intp),
        header["decoys"],
        normalised(arrays["encoded"].astype(np.float32)) if "encoded" in arrays else None,
    )
