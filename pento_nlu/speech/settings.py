"""What can be set about the embedded recognisers. Importing this needs no extra."""

from dataclasses import dataclass

from pento_nlu.settings import check_settings, setting


@dataclass(frozen=True, slots=True)
class RecogniserSettings:
    engine: str = setting(
        "auto",
        "The recogniser. auto is Parakeet, or Whisper for a language that Parakeet lacks.",
        choices=("auto", "parakeet", "pocketsphinx", "whisper"),
    )
    parakeet_model: str = setting(
        "nvidia/parakeet-tdt-0.6b-v3", "Parakeet's name on the Hugging Face hub, or its folder."
    )
    threads: int = setting(0, "For Parakeet. 0 is one for each core, up to four.", 0, 256)
    whisper_model: str = setting(
        "openai/whisper-base", "Whisper's name on the Hugging Face hub, or its folder."
    )
    pronunciations: str = setting(
        "", "For pocketsphinx: a file of further words, each line a word and its CMU phones."
    )
    endpoint: float = setting(0.7, "Seconds of silence that end an utterance.", 0.2, 3.0)
    hold_back: float = setting(
        0.1, "Seconds for which a word must stay the same before it is passed on.", 0.0, 2.0
    )
    noise_margin: float = setting(
        3.0, "Decibels by which speech must exceed the steady noise.", 0.0, 40.0
    )

    def __post_init__(self) -> None:
        check_settings(self)
