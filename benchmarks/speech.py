"""What the default recogniser and the whole stack make of sentences in synthetic voices."""

from collections.abc import Iterator

from benchmarks.figures import Figure, share
from benchmarks.listening import Listener, values_of
from benchmarks.voices import VOICES, board, in_quiet, sentences


def measure() -> Iterator[Figure]:
    listener = Listener("pentomino-en")
    outcomes = [
        (wanted, values_of(listener.recorded(in_quiet(text, voice), board())))
        for text, wanted in sentences()
        for voice in VOICES
    ]
    commands = [(wanted, done) for wanted, done in outcomes if wanted]
    yield share("commands right", [done == wanted for wanted, done in commands], "≥ 85")
    yield share("commands wrong", [done not in ([], wanted) for wanted, done in commands], "≤ 1")
    acted = [bool(done) for wanted, done in outcomes if not wanted]
    yield share("other talk carried out", acted, "≤ 0.5")
