"""How the nodes agree on one model, also while it is being swapped.

The interpreter announces its model's tag on the topic `model`. The parser changes over between two
utterances, and marks every analysis with the tag; the nodes after it use the model so marked.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from pento_nlu.errors import InputError
from pento_nlu.model import Model
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.settings import setting


@dataclass(frozen=True)
class ModelSettings:
    model: str = setting(
        "pentomino-en",
        "A model file, or pentomino-en, pentomino-de or fetch-en. To swap it while running, "
        "set it on the interpreter node.",
    )


class ModelNode(StackNode):
    """A node that needs the model. Its `SETTINGS` include `ModelSettings`."""

    model: Model
    model_tag: str

    def load(self) -> None:
        self.use_model(tag_of(self.settings(ModelSettings).model))

    def use_model(self, tag: str) -> None:
        self.model, self.model_tag = load_model(tag), tag

    def follow_model(self, changed: Callable[[], None] = lambda: None) -> None:
        """In `connect`: keep `model` as the interpreter announces it, and call `changed` then."""

        def on_model(message: Any) -> None:
            if message.data != self.model_tag:
                self.use_model(message.data)
                changed()

        self.subscribe(topics.MODEL, on_model)

    def change(self, name: str, value: Any) -> None:
        if name == "model":
            raise InputError("set model on the interpreter node; the others follow it")
        super().change(name, value)


def tag_of(name: str) -> str:
    """A bundled model's name, or a file's path and checksum, so that a retrained file is new."""
    path = Path(name).expanduser()
    if not path.is_file():
        return name
    digest = sha256()
    try:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return f"{path.resolve()}#{digest.hexdigest()[:12]}"


@lru_cache(maxsize=3)
def load_model(tag: str) -> Model:
    """The nodes of a process share each model."""
    name = tag.rpartition("#")[0] or tag
    model = Model.load(name)
    if tag_of(name) != tag:
        raise InputError(
            f"{name} differs from the interpreter's copy; give all hosts the same file"
        )
    return model
