"""The kinds of `DialogueEvent`, for code that runs without the generated messages."""

from enum import IntEnum


class EventKind(IntEnum):
    PREPARE = 0
    CANCEL = 1
    EXECUTE = 2
    SUCCEEDED = 3
    FAILED = 4
    STOP = 5
    ASK = 6
    SAY = 7
    IGNORE = 8
