"""What the demo says, and on which board."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from pento_nlu.corpus import Row, words_of
from pento_nlu.errors import InputError
from pento_nlu.files import DATA, Json, read_text
from pento_nlu.frame import ACTION, Command
from pento_nlu.model import Model
from pento_nlu.scene import Scene, read_scene
from pento_nlu.words.tokens import tokenise

_SAMPLES = 300


@dataclass(frozen=True, slots=True)
class Step:
    """One sentence of the demo, and its meaning if known. Without a `scene` the board stays."""

    say: str
    shows: str = ""
    meant: Command | None = None
    scene: Scene | None = None

    def row(self, name: str) -> Row:
        row = Row(name, "", words_of(self.say), self.scene or Scene())
        return row.labelled(dict(self.meant or {}) or [])


def opening(
    model: Model, texts: Sequence[str], path: Path | None
) -> tuple[Scene | None, list[Step]]:
    """Returns the first scene, or None for the board's own, and `texts` or a tour as steps."""
    for text in texts:
        if not tokenise(text):
            raise InputError(f"there is no word in {text!r}")
    steps = [Step(text) for text in texts]
    if path is None:
        tour = _tour(model)
        return tour[0].scene if tour else None, steps or tour
    if not (scene := read_scene(path)).objects:
        raise InputError(f"{path}: the scene is empty; list its 'objects'")
    return scene, steps


def _tour(model: Model) -> list[Step]:
    """Returns a written tour that fits the model, or else sentences made from its domain."""
    known = set(model.slots[ACTION].values if ACTION in model.slots else ())
    paths = sorted((DATA / "tours").glob(f"*-{model.domain.language.code}.yaml"))
    for path in sorted(paths, key=lambda path: path.stem != model.domain.name):
        steps = list(map(_step, yaml.safe_load(read_text(path))))
        if all(step.meant[ACTION] in known for step in steps if step.meant):
            return steps
    if not model.domain.actions:
        return []
    from pento_nlu.training.generator import generate  # brings scipy, which takes a while

    rows = filter(_stands_alone, generate(model.domain, _SAMPLES, seed=1))
    by_action = {row.gold[ACTION]: row for row in sorted(rows, key=_merit)}
    shows = "A sentence made from the domain file"
    return [Step(row.text, shows, row.gold, row.scene) for row in by_action.values()]


def _step(data: Json) -> Step:
    scene = Scene.from_dict(data["scene"]) if "scene" in data else None
    return Step(data["say"], data["shows"], data.get("meant"), scene)


def _stands_alone(row: Row) -> bool:
    return ACTION in row.gold and len(row.words) > 3 and not (row.previous or row.scene.selected)


def _merit(row: Row) -> tuple[bool, int]:
    """Prefers a sentence that picks out an object, and then a short one, which is plainer."""
    return any(value in row.scene.index for value in row.gold.values()), -len(row.words)
