"""Every utterance of a run with its outcome, reason and lead time, as JSON or as a table."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from pento_nlu.evaluation.judging import from_text
from pento_nlu.evaluation.outcomes import is_right_after_yes, outcome_of
from pento_nlu.evaluation.predictions import Prediction
from pento_nlu.evaluation.results import Result
from pento_nlu.evaluation.sections import Cell, Table
from pento_nlu.files import Json
from pento_nlu.frame import NONE
from pento_nlu.grounding.slots import UNLISTED


def entries_of(result: Result) -> list[Json]:
    """Returns a JSON object for each prediction, with None for what is not known."""
    return [_entry(p, result.faults.get(p.row.id, [])) for p in result.predictions]


def _entry(prediction: Prediction, faults: Sequence[str]) -> Json:
    row, conduct, outcome = prediction.row, prediction.conduct, outcome_of(prediction)
    is_timed = prediction.ahead and prediction.final and prediction.intended
    lead = prediction.lead(prediction.intended) if is_timed else None
    prepare_lead = conduct.prepare_lead(row.scene.index) if conduct else None
    return {
        "id": row.id,
        "text": row.text,
        "began": prediction.began,
        "gold": row.meant and list(map(dict, row.meant)),
        "outcome": outcome and outcome.value,
        "right_after_yes": outcome and is_right_after_yes(prediction),
        "reaction": conduct and conduct.reaction.value,
        "reason": conduct and conduct.reason,
        "commands": conduct and conduct.commands,
        "lead": lead and round(lead, 3),
        "prepare_lead": prepare_lead and round(prepare_lead, 3),
        "gold_faults": faults,
    }


def listing_table(result: Result) -> Table:
    is_recorded = any(prediction.began is not None for prediction in result.predictions)
    rows: list[list[Cell]] = []
    for entry in entries_of(result):
        lead = entry["lead"] if entry["prepare_lead"] is None else entry["prepare_lead"]
        did = [*map(spell, entry["commands"] or ()), entry["reason"]]
        if entry["outcome"] not in (None, "right"):
            did.append(f"meant: {', then '.join(map(spell, entry['gold'])) or 'nothing'}")
        what = "; ".join(filter(None, [*did, *entry["gold_faults"]]))
        seconds = None if lead is None else f"{lead:.2f}"
        outcome = entry["outcome"] or entry["reaction"]
        time = [f"{datetime.fromtimestamp(entry['began']):%F %T}"] if is_recorded else []
        rows.append([entry["id"], *time, outcome, seconds, f"“{entry['text']}” {what}"])
    columns = "outcome", "lead, s", "words, and what came of them"
    return Table("Utterances", ["id", *["time"] * is_recorded, *columns], rows)


def spell(command: Mapping[str, Any]) -> str:
    """Returns a command for people to read, such as "turn left 90"."""
    return " ".join(spell_value(value) for value in command.values() if value != NONE)


def spell_value(value: object) -> str:
    """Returns a value for people to read: a description without JSON, and a number rounded."""
    if value == UNLISTED:
        return "(not said yet)"
    value = value if isinstance(value, str) and value[:1] != "{" else from_text(value)
    if isinstance(value, Mapping):
        return f"({', '.join(f'{key}: {said}' for key, said in value.items() if key != 'words')})"
    return f"{value:g}" if isinstance(value, float) else str(value)
