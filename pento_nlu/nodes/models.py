"""How the nodes agree on one model, also while it is being swapped.

The interpreter announces its model's tag on the topic `model`. The parser changes over between two
utterances, and marks every analysis with the tag; the nodes after it use the model so marked.
A node that finds the file changed says so on `model/stale`, and the interpreter reads it again.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from std_msgs.msg import String

from pento_nlu.domain.sources import Sources, bundled
from pento_nlu.errors import InputError
from pento_nlu.model import Model
from pento_nlu.nodes import topics
from pento_nlu.nodes.node import StackNode
from pento_nlu.settings import setting

_RETRY = 1.0  # seconds between attempts to load the announced model
_loading = Lock()


@dataclass(frozen=True)
class ModelSettings:
    model: str = setting(
        "pentomino-en",
        "A domain file, a model file or a bundled name. To swap it while running, set it on the "
        "interpreter node.",
    )


class ModelNode(StackNode):
    """A node that needs the model. Its `SETTINGS` include `ModelSettings`."""

    model: Model
    model_tag: str

    def load(self) -> None:
        self.use_model(tag_of(self.settings(ModelSettings).model))

    def use_model(self, tag: str) -> None:
        self.model, self.model_tag = load_model(tag), tag

    def follow_model(
        self, changed: Callable[[], None] = lambda: None, in_background: bool = False
    ) -> None:
        """In `connect`: keep `model` as the interpreter announces it, and call `changed` then.

        `in_background`, both happen in a thread of their own, while the node works on.
        """
        announced, stale, loader = "", self.advertise(topics.STALE_MODEL), Thread()

        @self.guarded
        def take_up(tag: str) -> None:
            try:
                self.use_model(tag)
            except InputError:
                stale.publish(String(data=tag))
                raise
            changed()

        def catch_up() -> None:
            nonlocal loader
            if announced not in ("", self.model_tag) and not loader.is_alive():
                loader = Thread(target=take_up, args=[announced], daemon=True)
                (loader.start if in_background else loader.run)()

        def on_model(message: Any) -> None:
            nonlocal announced
            announced = message.data
            catch_up()

        self.subscribe(topics.MODEL, on_model)
        self.every(_RETRY, catch_up)

    def change(self, name: str, value: Any) -> None:
        if name == "model":
            raise InputError("set model on the interpreter node; the others follow it")
        super().change(name, value)


def tag_of(name: str) -> str:
    """A bundled model's name, or a file's path and checksum, so that a changed file is new."""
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
    path = path.resolve()
    if path.suffix.lower() in (".yaml", ".yml"):
        digest.update("".join(_included_texts(path)).encode())
    return f"{path}#{digest.hexdigest()[:12]}"


def _included_texts(domain_file: Path) -> list[str]:
    """Returns the texts of the user's other files that a domain extends or has as its language."""
    sources, root = Sources(domain_file.parent), f"./{domain_file.name}"
    with suppress(InputError):  # loading the model reports it
        language = sources.document(root, "domain").get("language")
        if language and language not in bundled("language"):
            sources.document(language, "language")
    return [text for name, text in sources.texts.items() if name not in (root, *bundled("domain"))]


def source_of(tag: str) -> str:
    """The name or the path in a tag."""
    return re.sub(r"#[0-9a-f]{12}$", "", tag)


def load_model(tag: str) -> Model:
    """Loads a model once for all nodes of the process, whichever thread asks first."""
    with _loading:
        return _loaded(tag)


@lru_cache(maxsize=3)
def _loaded(tag: str) -> Model:
    name = source_of(tag)
    # Looked at before, which is quick, and after, since the file may be being written.
    if tag_of(name) in (tag, name):
        model = Model.load(name)
        if tag_of(name) == tag:
            return model
    raise InputError(f"{name} differs from the interpreter's copy; give all hosts the same file")
