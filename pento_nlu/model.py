"""A model: a domain, a network and a parser, kept in one file of JSON and arrays."""

from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from pento_nlu.archive import Arrays, read_archive, refusing_damage, write_archive
from pento_nlu.domain import Domain, bundled_domains, load_domain, stored_domain
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import DATA, Json
from pento_nlu.grounding.evidence import SceneStatistics, signature_of
from pento_nlu.grounding.grounder import Grounding
from pento_nlu.grounding.slots import FrameSlot, frame_slots
from pento_nlu.grounding.usage import Usage
from pento_nlu.mln import Network, Template, Weights, compile_template
from pento_nlu.scene.values import read_number
from pento_nlu.syntax.tree_parsers import pack_parser, unpack_parser
from pento_nlu.syntax.trees import TreeParser

_KIND = "model"
_VERSION = 1
_YAML = (".yaml", ".yml")
_LARGEST_WEIGHT = 1000


@dataclass(frozen=True, eq=False)
class Model(Grounding):
    """All that the robot needs to understand its domain."""

    parser: TreeParser | None = None
    """A parser whose trees guide the grammar, or None for the grammar alone."""

    @classmethod
    def of(cls, domain: Domain, parser: TreeParser | None = None) -> "Model":
        """Makes a model with no training: its weights are the priors of the `domain` template."""
        if not domain.actions:
            raise InputError(f"{domain.name} has no actions; give it some, or train on a corpus")
        slots = frame_slots(domain)
        template = Template.read(DATA / "templates" / "domain.mln")
        network = Network.untrained(compile_template(template, signature_of(slots)))
        return cls(domain, slots, SceneStatistics(), network, parser)

    @classmethod
    def load(cls, name: str | Path) -> "Model":
        """Loads a bundled robot by its name, a domain file, or a model file."""
        path, bundled = Path(name), bundled_domains()
        if name in bundled or path.suffix.lower() in _YAML:
            return cls.of(load_domain(name))
        if not path.exists():
            raise InputError(f"{name}: no such file or model{suggestion(str(name), bundled)}")
        header, arrays = read_archive(path, _KIND, _VERSION)
        with refusing_damage(path, _KIND):
            slots = {slot.name: slot for slot in map(_slot, header["slots"])}
            return cls(
                stored_domain(header["domain"]),
                slots,
                SceneStatistics(
                    {name: _knots(knots) for name, knots in header["scales"].items()},
                    {name: _texts(others) for name, others in header["synonyms"].items()},
                ),
                _network(header, arrays, slots),
                unpack_parser(header["parser"], arrays),
                usage=_usage(header),
            )

    def save(self, path: str | Path) -> None:
        parser, parser_arrays = pack_parser(self.parser)
        weights = self.network.weights
        header = {
            "domain": self.domain.sources,
            "slots": [asdict(slot) for slot in self.slots.values()],
            "scales": self.statistics.scales,
            "synonyms": self.statistics.synonyms,
            "template": self.network.structure.template.text,
            "keys": [{"rows": each.rows, "columns": each.columns} for each in weights],
            "parser": parser,
            "words": sorted(self.usage.words),
            "confusions": sorted(self.usage.confusions),
        }
        arrays = {f"weights/{n}": each.matrix.astype(np.float32) for n, each in enumerate(weights)}
        write_archive(Path(path), _KIND, _VERSION, header, {**arrays, **parser_arrays})


def _slot(data: Json) -> FrameSlot:
    name, group = _texts([data["name"], data["group"]])
    threshold = read_number(data["threshold"], "a threshold")
    return FrameSlot(name, group, _texts(data["values"]), _texts(data["actions"]), threshold)


def _usage(header: Json) -> Usage:
    """Reads how the recorded speakers talk. Files of the first release lack it."""
    confusions = (_texts([said, meant]) for said, meant in header.get("confusions", []))
    return Usage(frozenset(_texts(header.get("words", []))), frozenset(confusions))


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
