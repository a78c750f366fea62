"""Python's garbage collector, set for a program that understands words for a long time."""

import gc

_THRESHOLD = 20_000  # objects, which is more than an utterance makes


def collect_seldom() -> None:
    """Call it once the model is loaded. It affects the whole process, so the library never does.

    What an utterance makes has next to no cycles, and is freed without the collector. As Python
    sets it, the collector looks through all that in vain, and now and then through the model too.
    """
    gc.freeze()
    gc.set_threshold(_THRESHOLD)
