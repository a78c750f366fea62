"""What the demo says, and on which board."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from pento_nlu.corpus import Row, words_of
from pento_nlu.errors import InputError, located
from pento_nlu.files import DATA, read_json, read_text
from pento_nlu.frame import ACTION, Command
from pento_nlu.model import Model
from pento_nlu.scene import Scene
from pento_nlu.words.tokens import tokenise

_SAMPLES = 6


@dataclass(frozen=True, slots=True)
class Step:
    """`meant` is None where nobody knows it. Without a `scene`, the board stays as it is."""

    say: str
    shows: str = ""
    meant: Command | None = None
    scene: Scene | None = None

    def row(self, name: str) -> Row:
        return Row(name, "", words_of(self.say), self.scene or Scene(), self.meant or {})


def opening(
    model: Model, texts: Sequence[str], path: Path | None
) -> tuple[Scene | None, list[Step]]:
    """The scene, or None for the simulated board's own, and the steps: `texts`, or else a tour."""
    for text in texts:
        if not tokenise(text):
            raise InputError(f"there is no word in {text!r}")
    steps = [Step(text) for text in texts]
    if path is None:
        tour = _tour(model)
        return tour[0].scene if tour else None, steps or tour
    data = read_json(path)
    with located(path):
        if not (scene := Scene.from_dict(data)).objects:
            raise InputError("the scene is empty; list its 'objects'")
    return scene, steps


def _tour(model: Model) -> list[Step]:
    """The written tour if the model plays Pentomino, or else sentences made from its domain."""
    path = DATA / "tours" / f"pentomino-{model.domain.language.code}.yaml"
    steps = [Step(**step) for step in yaml.safe_load(read_text(path))] if path.exists() else []
    actions = {step.meant[ACTION] for step in steps if step.meant}
    if steps and ACTION in model.slots and actions <= set(model.slots[ACTION].values):
        return steps
    if not model.domain.actions:
        return []
    from pento_nlu.training.generator import generate  # brings scipy, which takes a while

    rows = [row for row in generate(model.domain, 20 * _SAMPLES, seed=1) if _stands_alone(row)]
    shows = "A sentence made from the domain file"
    return [Step(row.text, shows, row.gold, row.scene) for row in rows[:_SAMPLES]]


def _stands_alone(row: Row) -> bool:
    names_object = any(value in row.scene.index for value in row.gold.values())
    return names_object and not row.previous and len(row.scene.objects) > 3
