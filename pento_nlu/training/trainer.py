"""From rows, a domain or both to a calibrated model."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path

import numpy as np

from pento_nlu.arrays import FloatArray
from pento_nlu.corpus import Row
from pento_nlu.domain import Domain
from pento_nlu.errors import InputError, suggestion
from pento_nlu.files import DATA
from pento_nlu.frame import ACTION
from pento_nlu.grounding.grounder import Grounder, Grounding
from pento_nlu.grounding.slots import FrameSlot
from pento_nlu.grounding.usage import Usage
from pento_nlu.mln import Network, Template
from pento_nlu.model import Model
from pento_nlu.syntax.trees import TreeParser
from pento_nlu.training.generator import generate
from pento_nlu.training.inventory import domain_for
from pento_nlu.training.lessons import Lessons
from pento_nlu.training.thresholds import choose_threshold

GENERATED = 800  # rows that a domain brings, less one for each recorded row

_FEWEST_GENERATED = 300
_PARTS = 5
_TRIALS = 3
_HELD_OUT = 260  # rows; further parts are held out in turn until there are this many
_FEWEST_TO_TUNE = 50  # rows
_TUNING_WORDS = 1200


def load_template(name: str) -> Template:
    """Loads a template file, or a bundled one: `corpus`, `domain` or `paper`."""
    bundled = {path.stem: path for path in (DATA / "templates").glob("*.mln")}
    path = bundled.get(name, Path(name))
    if not path.exists():
        raise InputError(f"{name}: no such file or template{suggestion(name, bundled)}")
    template = Template.read(path)
    if not template.formulas:
        raise InputError(f"{path}: the template has no formula, such as Word(+w) => Action(+a)")
    return template


def train(
    rows: Sequence[Row] = (),
    domain: Domain | None = None,
    template: Template | None = None,
    parser: TreeParser | None = None,
    report: Callable[[str], object] = lambda message: None,
    tune: bool = True,
) -> Model:
    """Fits a model to the rows and, given a domain, to sentences generated from it.

    A domain alone needs no learning, unless it comes with a template. Unless `tune`, no rows are
    held out, so probabilities and thresholds stay uncalibrated.
    """
    # A frame holds one command, so a row with none or several has nothing to teach it.
    framed = (row for row in rows if row.gold or row.commands is None)
    recorded = sorted(framed, key=lambda row: row.id)  # the order of a file changes nothing
    if domain and not (recorded or template):
        return Model.of(domain, parser)
    from pento_nlu.mln.learning import Learner  # scipy is slow to import

    rows, domain = _material(recorded, domain)
    lessons = Lessons(rows, domain, template or _default_template(recorded, domain), parser)
    slots, statistics = lessons.slots, lessons.statistics
    report(f"Learning {', '.join(slots)} from {len(rows)} rows, with the words of {domain.name}")
    generated = rows[len(recorded) :] if len(recorded) >= _FEWEST_TO_TUNE else ()
    taught = {id(row): lessons.lesson(row) for row in rows[: len(rows) - len(generated)]}
    taught |= {id(row): lessons.lesson(row, is_generated=True) for row in generated}
    learner = Learner(lessons.encoder, [e for each in taught.values() for e in each.examples])

    def fit(left_out: Sequence[Row], start: FloatArray | None = None) -> FloatArray:
        skipped = set(map(id, left_out))
        kept = [e for key, each in taught.items() if key not in skipped for e in each.examples]
        return learner.fit(learner.batch(kept), start)

    # Generated rows are too easy to calibrate on, unless there is little else.
    candidates = recorded if len(recorded) >= _FEWEST_TO_TUNE else rows
    trials: list[tuple[list[Row], FloatArray]] = []
    for part in _held_out_parts(candidates) if tune else ():
        report(f"Learning without {len(part)} rows, to calibrate on them (part {len(trials) + 1})")
        trials.append((part, fit(part)))
    report("Learning from all rows")
    weights = fit((), trials[0][1] if trials else None)
    if trials:
        held_out = [([e for row in part for e in taught[id(row)].whole], w) for part, w in trials]
        factors = learner.calibration(held_out)
        weights *= factors
        slots = _tuned(lessons, [(part, learner.network(w * factors)) for part, w in trials])
    # Rounded as in the file, so that a model gives the same frames before and after it is saved.
    network = learner.network(weights.astype(np.float32).astype(np.float64))
    usage = lessons.usage(recorded) if trials and candidates is recorded else Usage()
    return Model(domain, slots, statistics, network, parser, usage=usage)


def _material(rows: list[Row], domain: Domain | None) -> tuple[list[Row], Domain]:
    if domain is None and not rows:
        raise InputError("there is nothing to learn from; give a corpus, a domain or both")
    if domain is None:
        domain = domain_for(rows)
    elif domain.actions and {name for row in rows for name in row.gold} <= domain.slots.keys():
        rows = rows + generate(domain, max(GENERATED - len(rows), _FEWEST_GENERATED), seed=0)
    if not any(row.gold for row in rows):
        raise InputError("there is nothing to learn from; the domain needs actions, or rows gold")
    return rows, domain


def _default_template(recorded: Sequence[Row], domain: Domain) -> Template:
    # Where the actions are not the domain's, the logical form adds time and nothing else.
    actions = {row.gold[ACTION] for row in recorded if ACTION in row.gold}
    is_understood = not actions.isdisjoint(domain.actions) if actions else bool(domain.properties)
    return load_template("corpus").without(() if is_understood else ("Denotes", "Parse"))


def _held_out_parts(rows: Sequence[Row]) -> list[list[Row]]:
    """Holds out whole speakers, or else whole dialogues, since the model will meet new ones."""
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


def _tuned(
    lessons: Lessons, trials: Sequence[tuple[Sequence[Row], Network]]
) -> dict[str, FrameSlot]:
    """Sets the slots' thresholds, from a sample of rows heard by networks that never saw them."""
    stride = sum(len(row.words) for rows, _ in trials for row in rows) // _TUNING_WORDS + 1
    courses = defaultdict(list)
    for rows, network in trials:
        grounder = Grounder(Grounding(lessons.domain, lessons.slots, lessons.statistics, network))
        for row in rows[::stride]:
            grounder.see(row.scene)
            frames = [grounder.ground(prefix, row.previous) for prefix in lessons.prefixes(row)]
            for name in lessons.slots:
                courses[name].append(([frame[name] for frame in frames], row.gold.get(name)))
    return {
        name: replace(slot, threshold=choose_threshold(courses[name]))
        for name, slot in lessons.slots.items()
    }
