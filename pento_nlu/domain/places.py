"""Reads and checks the `places` and the `grids` of a domain file."""

from pento_nlu.domain.documents import fault
from pento_nlu.domain.slots import read_decimal
from pento_nlu.errors import suggestion
from pento_nlu.files import Json
from pento_nlu.frame import NONE, SPEAKER
from pento_nlu.scene.grids import Grid
from pento_nlu.scene.places import Place


def read_places(section: Json) -> dict[str, Place]:
    places = {str(name): _place(name, entry or {}) for name, entry in section.items()}
    for name, entry in section.items():
        inner, outer = [name], (entry or {}).get("in")
        while outer:
            if outer not in places:
                raise fault(outer, f"there is no place {outer!r}{suggestion(outer, places)}")
            if outer in inner:
                raise fault(outer, f"{outer!r} would be in itself")
            inner.append(outer)
            outer = (section[outer] or {}).get("in")
    return places


def read_grids(section: Json) -> dict[str, Grid]:
    return {str(name): _grid(name, entry) for name, entry in section.items()}


def _place(name: str, entry: Json) -> Place:
    if name in (NONE, SPEAKER):
        raise fault(name, f"{name!r} is reserved; give the place another id")
    within = str(entry["in"]) if entry.get("in") else None
    if (pose := entry.get("pose")) is None:
        return Place(str(name), None, within)
    if not (
        isinstance(pose, list) and len(pose) in (2, 3) and all(isinstance(n, str) for n in pose)
    ):
        raise fault(name, f"write the pose of {name!r} as [x, y, yaw], in metres and radians")
    x, y, yaw = (*map(read_decimal, pose), 0.0)[:3]
    if abs(yaw) > 7:
        raise fault(pose[2], f"a yaw of {pose[2]} is over a full turn; give it in radians")
    return Place(str(name), (float(x), float(y), float(yaw)), within)


def _grid(name: str, entry: Json) -> Grid:
    if not (entry.get("columns") and entry.get("rows")):
        raise fault(name, f"give the grid {name!r} its columns and rows")
    x, y = map(float, entry.get("origin") or (0, 0))
    return Grid(
        str(name), int(entry["columns"]), int(entry["rows"]), (x, y), float(entry.get("cell") or 1)
    )
