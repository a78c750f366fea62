"""`pento-nlu listen`: speech through the whole stack and the simulated board."""

import argparse
from collections.abc import Iterator
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from pento_nlu.cli.events import print_event
from pento_nlu.cli.options import add_model
from pento_nlu.dialogue import DialogueSettings
from pento_nlu.errors import InputError
from pento_nlu.pentomino.board import random_scene, simulated_robot
from pento_nlu.printing import tell
from pento_nlu.scene import Scene, read_scene
from pento_nlu.session import Session
from pento_nlu.speech.settings import RecogniserSettings

if TYPE_CHECKING:
    from pento_nlu.speech.recogniser import Heard, Recogniser


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE.wav", help="without one, the microphone"
    )
    parser.add_argument(
        "--scene",
        type=Path,
        metavar="FILE.json",
        help="without it, a Pentomino board if the domain has shapes, or else an empty scene",
    )
    add_model(parser)
    parser.add_argument("--microphone", default="", help="its number or a part of its name")
    parser.add_argument(
        "--needs-name", action="store_true", help="obey only when the robot's name is said"
    )
    for field in fields(RecogniserSettings):
        default = f" (default: {field.default})" if field.default else ""
        parser.add_argument(
            f"--{field.name.replace('_', '-')}",
            type=type(field.default),
            default=field.default,
            choices=field.metadata["choices"] or None,
            help=field.metadata["description"] + default,
        )


def run(arguments: argparse.Namespace) -> None:
    from pento_nlu.speech.audio import read_audio  # so that --help works without the extra
    from pento_nlu.speech.choice import Situation
    from pento_nlu.speech.engines import load_recogniser

    names = [field.name for field in fields(RecogniserSettings)]
    settings = RecogniserSettings(**{name: getattr(arguments, name) for name in names})
    scene = read_scene(arguments.scene) if arguments.scene else None
    for path in arguments.files:
        next(read_audio(path), None)  # a bad file is refused before anything is carried out
    session = Session(
        arguments.model, simulated_robot, dialogue=DialogueSettings(needs_name=arguments.needs_name)
    )
    model = session.interpreter.model
    if scene is None:
        scene = random_scene(0) if "shape" in model.domain.properties else Scene()
    recogniser = load_recogniser(model, settings, lambda: Situation.of(session))
    sources = [(path.stem, recogniser.transcribe(path)) for path in arguments.files]
    for name, hypotheses in sources or [("microphone", _live(recogniser, arguments.microphone))]:
        session.reset()
        session.see(0.0, scene)
        for heard in hypotheses:
            _pass_on(heard, session, name)


def _live(recogniser: "Recogniser", device: str) -> Iterator["Heard"]:
    """Yields what the microphone hears. Between utterances an empty hypothesis lets time pass."""
    from pento_nlu.speech.live import from_microphone
    from pento_nlu.speech.microphone import record
    from pento_nlu.speech.recogniser import Heard, shifted

    start = monotonic()
    fault: str | None = None
    for moment in from_microphone(recogniser, partial(record, device)):
        if moment.fault and fault is None:
            raise InputError(moment.fault)
        if moment.fault != fault:
            tell(moment.fault or "listening; Ctrl-C ends it")
        fault = moment.fault
        for heard in moment.heard:
            yield replace(heard, time=heard.time - start, words=shifted(heard.words, -start))
        if not recogniser.speaking:
            yield Heard(monotonic() - start, ())


def _pass_on(heard: "Heard", session: Session, name: str) -> None:
    now = round(heard.time, 2)
    if heard.final and (heard.words or heard.problem):
        remark = f"ignored, since {heard.problem}" if heard.problem else heard.text
        tell(f"{name} at {now:g} s: {remark}")
    for happening in session.hear(now, heard.words, heard.final):
        print_event(name, now, happening, flush=True)
