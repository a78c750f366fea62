"""The two rules that no fault may break, judged from what was said and what the drivers did.

1. Every "stop" that is heard reaches the robot, and nothing asked for before it runs on.
2. No command is carried out twice, beside another, or unasked.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

Diary = Sequence[Mapping[str, Any]]

_CROSSING = 2.0  # seconds within which a goal that has crossed a stop must be halted


@dataclass
class Record:
    """What the speaker said, in seconds on the system clock."""

    asked: dict[str, float] = field(default_factory=dict)
    """When each piece was asked for. None is asked for twice."""
    stops: list[tuple[float, float]] = field(default_factory=list)
    """When "stop" was said to a living speech node and driver, and by when it had to be sent."""
    late: set[float] = field(default_factory=set)
    """The times of those that a freeze held up. Each counts from when the speech node sent it."""


def breaches(record: Record, diary: Diary) -> list[str]:
    """`diary` is that of `benchmarks.witness`, with a line `died` for each driver that did."""
    return [*_lost_stops(record, diary), *_wrong_starts(record, diary)]


def _lost_stops(record: Record, diary: Diary) -> Iterator[str]:
    stamps = sorted(line["stamp"] for line in diary if line["what"] == "stop")
    for said, latest in record.stops:
        sent = next((stamp for stamp in stamps if said <= stamp <= latest), None)
        if sent is None:
            yield f"the stop at {said:.3f} did not reach the robot"
        heard = sent if sent and said in record.late else said
        for line in diary:
            is_stale = line["what"] == "start" and record.asked.get(line["piece"], inf) < said
            if not is_stale or line["stamp"] < heard:
                continue
            if not any(0 < stamp - line["stamp"] < _CROSSING for stamp in stamps):
                yield f"{line['piece']} began after the stop at {said:.3f}, and was not halted"


def _wrong_starts(record: Record, diary: Diary) -> Iterator[str]:
    started: set[str] = set()
    running: set[tuple[int, str]] = set()
    for line in sorted(diary, key=lambda line: line["time"]):
        if line["what"] == "start":
            piece = line["piece"]
            if piece not in record.asked:
                yield f"{piece} was carried out unasked"
            if piece in started:
                yield f"{piece} was carried out twice"
            yield from (f"{piece} was carried out beside {other}" for _, other in running)
            started.add(piece)
            running.add((line["pid"], piece))
        elif line["what"] == "end":
            running.discard((line["pid"], line["piece"]))
        elif line["what"] == "died":
            running = {job for job in running if job[0] != line["pid"]}
