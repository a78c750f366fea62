"""What a model takes spatial words to mean, on a board where all pieces are alike."""

from collections.abc import Iterator

from pento_nlu.evaluation.sections import HeatMap
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.pentomino.grids import CELLS, HEIGHT, WIDTH
from pento_nlu.scene import Scene, SceneObject

_SIDE = 5
_PHRASES = {"de": ("links", "unten rechts"), "en": ("left", "bottom right")}


def heat_maps(name: str, model: Model) -> Iterator[HeatMap]:
    interpreter = Interpreter(model)
    interpreter.see(_board())
    for phrase in _PHRASES.get(model.domain.language.code, _PHRASES["en"]):
        distribution = interpreter.hear(phrase, final=True)["argument"].distribution
        cells = [[distribution[f"{c}-{r}"] for c in range(_SIDE)] for r in range(_SIDE)]
        yield HeatMap(f"{name}: “{phrase}”", cells)


def _board() -> Scene:
    """Spreads five by five pieces over the area of the grid that pieces are taken from."""
    first, last = CELLS["top.0-0"], CELLS["top.3-2"]
    pieces = []
    for r in range(_SIDE):
        for c in range(_SIDE):
            column, row = last.column * c / (_SIDE - 1), last.row * r / (_SIDE - 1)
            looks = {"color": "red", "shape": "X", "grid": first.grid}
            pieces.append(
                SceneObject(
                    f"{c}-{r}",
                    first.x + column,
                    first.y + row,
                    properties={**looks, "column": column, "row": row},
                )
            )
    return Scene(tuple(pieces), WIDTH, HEIGHT)
