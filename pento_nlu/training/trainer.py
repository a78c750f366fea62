"""From rows, a domain or both to a calibrated model."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from pathlib import Path

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.corpus import Row
from pento_nlu.domain import Domain
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import DATA
from pento_nlu.frame import ACTION, Frame
from pento_nlu.grounding.grounder import Grounder, Grounding
from pento_nlu.grounding.slots import FrameSlot
from pento_nlu.mln import Template
from pento_nlu.model import Model
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.training.generator import generate
from pento_nlu.training.inventory import domain_for
from pento_nlu.training.lessons import Lessons
from pento_nlu.training.thresholds import choose_threshold

GENERATED = 800  # rows, for a domain

_PARTS = 5
_TRIALS = 3
_HELD_OUT = 200  # rows; further parts are held out in turn until there are this many
_FEWEST_TO_TUNE = 50  # rows
_TUNING_WORDS = 1500


def load_template(name: str) -> Template:
    """A file, or a bundled one: `corpus` and `domain` are the defaults, `paper` is that of 2012."""
    bundled = {path.stem: path for path in (DATA / "templates").glob("*.mln")}
    path = bundled.get(name, Path(name))
    if not path.exists():
        raise InputError(f"{name}: no such file or template{suggestion(name, bundled)}")
    return Template.read(path)


def train(
    rows: Sequence[Row] = (),
    domain: Domain | None = None,
    template: Template | None = None,
    parser: TreeParser | None = None,
    report: Callable[[str], object] = lambda message: None,
    tune: bool = True,
) -> Model:
    """Given a domain, the model also learns from sentences that are generated from it.

    Unless `tune`, no rows are held out, so probabilities and thresholds stay uncalibrated.
    """
    from pento_nlu.mln.learning import Learner  # scipy is slow to import

    is_recorded = bool(rows)
    rows, domain = _material(rows, domain)
    template = template or _default_template(rows, domain, is_recorded)
    lessons = Lessons(rows, domain, template, parser)
    slots, habits = lessons.slots, lessons.habits
    report(f"Learning {', '.join(slots)} from {len(rows)} rows, with the words of {domain.name}")
    whole = {id(row): lessons.examples(row) for row in rows}
    begun = {id(row): lessons.beginnings(row) for row in rows}
    learner = Learner(lessons.vocabulary, [*chain(*whole.values(), *begun.values())])

    def fit(chosen: Sequence[Row], start: FloatArray | None = None) -> FloatArray:
        examples = [example for row in chosen for example in whole[id(row)] + begun[id(row)]]
        return learner.fit(learner.batch(examples), start)

    trials: list[tuple[list[Row], FloatArray]] = []
    for part in _held_out_parts(rows) if tune else ():
        report(f"Learning without {len(part)} rows, to calibrate on them (part {len(trials) + 1})")
        held = set(map(id, part))
        trials.append((part, fit([row for row in rows if id(row) not in held])))
    report("Learning from all rows")
    weights = fit(rows, trials[0][1] if trials else None)
    if trials:
        factors = learner.calibration(
            [([e for r in part for e in whole[id(r)]], w) for part, w in trials]
        )
        weights *= factors
        courses = []
        for part, fitted in trials:
            grounder = Grounder(Grounding(domain, slots, habits, learner.network(fitted * factors)))
            courses += _courses(grounder, lessons, part, _TUNING_WORDS // len(trials))
        slots = {name: _tuned(slot, courses) for name, slot in slots.items()}
    # Rounded as in the file, so that a model gives the same frames before and after it is saved.
    network = learner.network(weights.astype(np.float32).astype(np.float64))
    return Model(domain, slots, habits, network, parser)


def _material(rows: Sequence[Row], domain: Domain | None) -> tuple[list[Row], Domain]:
    """The rows in an order of their own, so that the order of a file changes nothing."""
    if domain is None and not rows:
        raise InputError("there is nothing to learn from; give a corpus, a domain or both")
    rows = sorted(rows, key=lambda row: row.id)
    if domain is None:
        domain = domain_for(rows)
    elif domain.actions and {name for row in rows for name in row.gold} <= domain.slots.keys():
        rows += generate(domain, GENERATED, seed=0)
    if not any(row.gold for row in rows):
        raise InputError(
            "there is nothing to learn from; give the domain actions, or rows their gold"
        )
    return rows, domain


def _default_template(rows: Sequence[Row], domain: Domain, is_recorded: bool) -> Template:
    template = load_template("corpus" if is_recorded else "domain")
    # Where the actions are not the domain's, the logical form adds time and nothing else.
    is_understood = any(row.gold.get(ACTION) in domain.actions for row in rows)
    return template if is_understood else template.without({"Denotes", "Parse"})


def _held_out_parts(rows: Sequence[Row]) -> list[list[Row]]:
    """Whole speakers, or else whole dialogues, since the model will meet new ones."""
    if len(rows) < _FEWEST_TO_TUNE:
        return []
    for unit in "speaker", "dialogue", "id":
        groups = defaultdict(list)
        for row in rows:
            groups[getattr(row, unit) or row.id].append(row)
        if max(map(len, groups.values())) < len(rows) / 2:
            break
    parts: list[list[Row]] = [[] for _ in range(min(_PARTS, len(groups)))]
    for group in groups.values():
        min(parts, key=len).extend(group)
    before = accumulate(map(len, parts), initial=0)
    return [part for part, n in zip(parts[:_TRIALS], before, strict=False) if n < _HELD_OUT]


def _courses(
    grounder: Grounder, lessons: Lessons, rows: Sequence[Row], words: int
) -> list[tuple[Row, list[Frame]]]:
    """The frames after each word, for a sample of the rows with about so many words."""
    courses = []
    for row in rows[:: sum(len(row.words) for row in rows) // words + 1]:
        grounder.see(row.scene)
        courses.append((row, [grounder.ground(a, row.previous) for a in lessons.prefixes(row)]))
    return courses


def _tuned(slot: FrameSlot, courses: Sequence[tuple[Row, list[Frame]]]) -> FrameSlot:
    beliefs = [([f[slot.name] for f in frames], row.gold.get(slot.name)) for row, frames in courses]
    return replace(slot, threshold=choose_threshold(beliefs))
