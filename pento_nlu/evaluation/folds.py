"""Cross-validation: each row is predicted by a model that saw nothing of its group."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256

from pento_nlu.corpus import Row
from pento_nlu.errors import InputError
from pento_nlu.evaluation.predictions import Prediction

GROUPINGS = ("dialogue", "speaker", "row")

Fold = list[int]
"""The places in the corpus of the rows that are held out together."""


def default_grouping(rows: Sequence[Row]) -> str:
    """The widest unit that every row names, so that a speaker's habits do not leak into tests."""
    for by in ("speaker", "dialogue"):
        names = {getattr(row, by) for row in rows}
        if None not in names and len(names) > 1:
            return by
    return "row"


def split(rows: Sequence[Row], count: int, by: str) -> list[Fold]:
    """At most `count` folds of about equal size. The order of the rows does not matter."""
    groups: dict[str, Fold] = {}
    for place, row in enumerate(rows):
        name = row.id if by == "row" else getattr(row, by)
        if name is None:
            raise InputError(f"row {row.id!r} has no {by!r}; add it, or split --by row")
        groups.setdefault(name, []).append(place)
    if len(groups) < 2:
        raise InputError(f"cross-validation by {by} needs at least two {by}s; the corpus has one")
    folds: list[Fold] = [[] for _ in range(min(count, len(groups)))]
    for name in sorted(groups, key=lambda g: (-len(groups[g]), sha256(ascii(g).encode()).digest())):
        min(folds, key=len).extend(groups[name])
    return folds


def cross_validate(
    rows: Sequence[Row],
    folds: Iterable[Fold],
    train_and_predict: Callable[[list[Row], list[Row]], Iterable[Prediction]],
) -> list[Prediction]:
    """The held-out predictions, in the order of the rows."""
    predictions: dict[int, Prediction] = {}
    for fold in folds:
        held_out = set(fold)
        training = [row for place, row in enumerate(rows) if place not in held_out]
        results = train_and_predict(training, [rows[place] for place in fold])
        predictions.update(zip(fold, results, strict=True))
    return [predictions[place] for place in sorted(predictions)]
