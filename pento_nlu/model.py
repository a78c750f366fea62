"""A model: a domain, a trained network and a parser, kept in one file of JSON and arrays."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from pento_nlu.archive import Arrays, read_archive, refusing_damage, write_archive
from pento_nlu.domain import Domain, bundled_domains, load_domain, stored_domain
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import DATA, Json
from pento_nlu.frame import ACTION, NONE
from pento_nlu.grounding.evidence import SceneHabits, signature_of
from pento_nlu.grounding.grounder import Grounding
from pento_nlu.grounding.slots import FrameSlot
from pento_nlu.mln import Network, Template, Weights, compile_template
from pento_nlu.scene.objects import read_number
from pento_nlu.syntax.tree_parsers import pack_parser, unpack_parser
from pento_nlu.syntax.trees import TreeParser

_KIND = "model"
_VERSION = 1
_YAML = (".yaml", ".yml")
_LARGEST_WEIGHT = 1000


def bundled_models() -> dict[str, Path]:
    return {path.stem: path for path in sorted((DATA / "models").glob("*.model"))}


@dataclass(frozen=True, eq=False)
class Model(Grounding):
    parser: TreeParser | None = None
    """None for the grammar parser."""

    @classmethod
    def of(cls, domain: Domain) -> "Model":
        """A model that needs no training: its weights are the template's priors."""
        slots = {slot.name: slot for slot in _slots_of(domain)}
        template = Template.read(DATA / "templates" / "domain.mln")
        structure = compile_template(template, signature_of(slots))
        weights = [
            Weights([], [], np.zeros((0, 0)))
            if term.bag.plus or term.table.plus
            else Weights([()], [()], np.full((1, 1), term.rule.formula.mean))
            for term in structure.terms
        ]
        return cls(domain, slots, SceneHabits({}, {}), Network(structure, weights))

    @classmethod
    def load(cls, name: str | Path) -> "Model":
        """A bundled robot by its name, a domain file, or a model file."""
        bundled = bundled_models()
        if name not in bundled and (name in bundled_domains() or Path(name).suffix in _YAML):
            return cls.of(load_domain(name))
        path = bundled.get(name, Path(name)) if isinstance(name, str) else name
        if not path.exists():
            raise InputError(f"{name}: no such file or model{suggestion(str(name), bundled)}")
        header, arrays = read_archive(path, _KIND, _VERSION)
        with refusing_damage(path, _KIND):
            slots = {slot.name: slot for slot in map(_slot, header["slots"])}
            return cls(
                stored_domain(header["domain"]),
                slots,
                SceneHabits(
                    {name: _knots(knots) for name, knots in header["scales"].items()},
                    {name: _texts(others) for name, others in header["synonyms"].items()},
                ),
                _network(header, arrays, slots),
                unpack_parser(header["parser"], arrays),
            )

    def save(self, path: str | Path) -> None:
        parser, parser_arrays = pack_parser(self.parser)
        weights = self.network.weights
        header = {
            "domain": self.domain.sources,
            "slots": [asdict(slot) for slot in self.slots.values()],
            "scales": self.habits.scales,
            "synonyms": self.habits.synonyms,
            "template": self.network.structure.template.text,
            "keys": [{"rows": each.rows, "columns": each.columns} for each in weights],
            "parser": parser,
        }
        arrays = {f"weights/{n}": each.matrix.astype(np.float32) for n, each in enumerate(weights)}
        write_archive(Path(path), _KIND, _VERSION, header, {**arrays, **parser_arrays})


def _slots_of(domain: Domain) -> Iterator[FrameSlot]:
    for slot in domain.slots.values():
        users = tuple(
            a.name for a in domain.actions.values() if slot.name in (s.name for s in a.slots)
        )
        if slot.refers:
            yield FrameSlot(slot.name, "Role", (NONE,), users)
        elif slot.values:
            yield FrameSlot(
                slot.name, "Action" if slot.name == ACTION else "Choice", slot.values, users
            )


def _slot(data: Json) -> FrameSlot:
    name, group = _texts([data["name"], data["group"]])
    threshold = read_number(data["threshold"], "a threshold")
    return FrameSlot(name, group, _texts(data["values"]), _texts(data["actions"]), threshold)


def _knots(numbers: list[object]) -> list[float]:
    first, *others = (read_number(number, "a scale's value") for number in numbers)
    return [first, *others]


def _network(header: Json, arrays: Arrays, slots: dict[str, FrameSlot]) -> Network:
    template = Template.parse(header["template"], "its template")
    structure = compile_template(template, signature_of(slots))
    weights = []
    for number, (_, keys) in enumerate(zip(structure.terms, header["keys"], strict=True)):
        rows, columns = ([*map(_texts, keys[side])] for side in ("rows", "columns"))
        matrix = arrays[f"weights/{number}"].astype(np.float64).reshape(len(rows), len(columns))
        if np.abs(matrix).max(initial=0) > _LARGEST_WEIGHT:
            raise ValueError("a weight is too large")
        weights.append(Weights(rows, columns, matrix))
    if not slots:
        raise ValueError("it has no slots")
    return Network(structure, weights)


def _texts(items: list[str]) -> tuple[str, ...]:
    if not all(isinstance(item, str) for item in items):
        raise TypeError("a name is not text")
    return tuple(items)
