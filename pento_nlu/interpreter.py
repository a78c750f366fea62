"""Joins the stages: words in, a frame out."""

from pathlib import Path

from pento_nlu.frame import Command, Frame
from pento_nlu.grounding.grounder import Grounder
from pento_nlu.model import Model
from pento_nlu.scene import Scene
from pento_nlu.semantics.analyser import Analyser


class Interpreter:
    """A frame depends on the words that stand, the scene and `previous`, and on nothing else.

    It only understands. To decide whether to act, ask or ignore, use `Session`.
    """

    def __init__(self, model: Model) -> None:
        self.model = model
        self.analyser = Analyser(model.domain, model.parser)
        self.grounder = Grounder(model)
        self.previous: Command | None = None
        """The last command carried out, which "again" and "the other way" refer to."""
        self.analysis = self.analyser.analyse("")
        """Of the words heard last."""
        self._is_open = False

    @classmethod
    def load(cls, name: str | Path = "pentomino-en") -> "Interpreter":
        """With a bundled model by its name, or a model file."""
        return cls(Model.load(name))

    def see(self, scene: Scene) -> Frame | None:
        """Replace the scene. If an utterance is under way, this gives its frame in the new one."""
        self.grounder.see(scene)
        return self.grounder.ground(self.analysis, self.previous) if self._is_open else None

    def hear(self, text: str, final: bool = False) -> Frame:
        """`text` is the whole hypothesis so far, and `final` ends the utterance."""
        self.analysis = self.analyser.analyse(text)
        self._is_open = bool(text) and not final
        return self.grounder.ground(self.analysis, self.previous)
