"""What can be set about the dialogue."""

from dataclasses import dataclass

from pento_nlu.settings import check_settings, setting


@dataclass(frozen=True)
class DialogueSettings:
    answer_timeout: float = setting(
        15.0, "Seconds that a question waits for its answer.", 1.0, 600.0
    )
    command_timeout: float = setting(
        60.0, "Seconds that the robot may take for one command before it is stopped.", 0.1, 3600.0
    )
    context_timeout: float = setting(
        120.0,
        'Seconds for which "again" and "and the blue one" refer to the last command.',
        0.0,
        3600.0,
    )
    queue_length: int = setting(16, "Clauses that may wait while the robot is busy.", 1, 1000)
    acknowledge: bool = setting(True, 'Whether the robot says "Okay" when it takes on a command.')
    needs_name: bool = setting(
        False, 'Whether the robot obeys only if its name is said. "Stop" and answers need none.'
    )
    taught_file: str = setting(
        "", "The file that keeps the words and places that the robot is taught. Empty: none."
    )

    def __post_init__(self) -> None:
        check_settings(self)
