"""`pento-nlu explain`: how a sentence is understood, word by word, and why."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pento_nlu.bags import is_bag
from pento_nlu.cli.bag_options import BAGS_MODEL, add_bag_options, bag_options, model_for
from pento_nlu.cli.options import add_model
from pento_nlu.corpus import Row, rows_by_id, words_of
from pento_nlu.dialogue.events import Ask, Execute, Ignore, Say, Stop
from pento_nlu.errors import InputError
from pento_nlu.frame import NONE, Command, Frame, as_text
from pento_nlu.interpreter import Interpreter
from pento_nlu.messages.events import EventKind
from pento_nlu.model import Model
from pento_nlu.parsers.grammar_trees import GrammarParser
from pento_nlu.pentomino.board import simulated_robot
from pento_nlu.printing import printable
from pento_nlu.scene import Scene, read_scene
from pento_nlu.semantics import rmrs
from pento_nlu.session import Session
from pento_nlu.syntax.tree_parsers import PARSER_HELP, load_parser
from pento_nlu.syntax.trees import ConstituentTree
from pento_nlu.training.scenes import scene_for

_RIVALS = 3  # readings that are shown
_LISTED = 20  # objects that are shown
_HEARD_AGAIN = "Below it is heard again by itself, without an open question or what was taught."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TEXT_OR_FILE", help="a sentence, a bag or a corpus")
    parser.add_argument(
        "utterance",
        nargs="?",
        metavar="UTTERANCE",
        help="in a bag its number or some of its words, in a corpus its id",
    )
    parser.add_argument(
        "--scene",
        type=Path,
        metavar="FILE.json",
        help="default: the recorded one, or one that is made up",
    )
    parser.add_argument("--parser", help=f"{PARSER_HELP}; default: the model's own")
    add_model(parser, otherwise=BAGS_MODEL)
    add_bag_options(parser, gold=False)


def run(arguments: argparse.Namespace) -> None:
    source, name = arguments.source, arguments.utterance
    _check(source, name)
    is_sentence = name is None
    model = Model.load(model_for(None if is_sentence else Path(source), arguments))
    if arguments.parser:
        model = replace(model, parser=load_parser(arguments.parser))
    row, recorded = _utterance(arguments)
    if arguments.scene:
        row = replace(row, scene=read_scene(arguments.scene))
    elif is_sentence and model.domain.properties:  # without any, made-up objects would be blank
        row = replace(row, scene=scene_for(model.domain, source))
    for line in (*recorded, *_explained(model, row)):
        print(printable(line))


def _check(source: str, name: str | None) -> None:
    """Refuses a file without an utterance, and a sentence without quotes."""
    if not source.strip():
        raise InputError("give a sentence, or a bag or a corpus and one of its utterances")
    path = Path(source)
    if name is None and " " not in source and (path.is_dir() or (path.suffix and path.exists())):
        raise InputError(f"{source}: also name the utterance to explain")
    if name is not None and not path.exists():
        raise InputError(f"{source}: no such bag or corpus; put quotes around a sentence")


def _utterance(arguments: argparse.Namespace) -> tuple[Row, list[str]]:
    """Returns what to explain and, for a bag, the lines that say what became of it."""
    source, name = arguments.source, arguments.utterance
    if name is None:
        return Row("", "", words_of(source), Scene()), []
    if not is_bag(Path(source)):
        return rows_by_id(Path(source), [name])[0], []
    from pento_nlu.bags.utterances import read_recording  # a robot may lack rosbags

    utterance = read_recording(Path(source), bag_options(arguments)).find(name)
    events = [
        f"  {event.kind.name.lower()} {_command(event.command) or event.text}".rstrip()
        for event in utterance.events
        if event.kind is not EventKind.IGNORE
    ]
    reason = [f"  Not carried out: {utterance.reason}"] if utterance.reason else []
    return utterance.row, ["As recorded", *events, *reason, "", _HEARD_AGAIN, ""]


def _explained(model: Model, row: Row) -> Iterator[str]:
    interpreter, trees = Interpreter(model), GrammarParser(model.domain, ConstituentTree)
    interpreter.see(row.scene)
    interpreter.previous = row.previous
    yield from _scene(interpreter.resolver.scene)
    for count in range(1, len(row.words) + 1):
        text = " ".join(word.text for word in row.words[:count])
        frame = interpreter.hear(text)
        analysis = interpreter.analysis
        reading = interpreter.grounder.reading(analysis, row.previous)
        yield f"\n{text}"
        if analysis.tokens:
            parser = model.parser
            tree = parser.parse(analysis.tokens) if parser else trees.tree_of(analysis, reading)
            yield f"  tree   {tree}"
        yield f"  form   {reading}"
        yield f"  atoms  {' '.join(map(str, rmrs.atoms(reading)))}"
        yield f"  frame  {_frame(frame)}"
    analysis = interpreter.analysis
    yield "\nReadings, by their cost"
    yield from (f"  {r.cost:5.1f}  {r}" for r in analysis.readings[:_RIVALS])
    yield "\nWhy"
    for explanation in interpreter.grounder.explain(analysis, row.previous):
        yield from (f"  {line}" for line in str(explanation).splitlines())
    yield "\nThe robot"
    yield from _outcome(model, row)


def _scene(scene: Scene) -> Iterator[str]:
    yield "Scene" if scene.objects else "The scene is empty."
    for thing in scene.objects[:_LISTED]:
        looks = " ".join(filter(None, map(thing.likeliest, thing.properties)))
        at = "" if thing.x is None else f" at {thing.x:.3g}, {thing.y:.3g}"
        yield f"  {thing.id}: {looks}{at}{' (selected)' * (thing.id == scene.selected)}"
    if len(scene.objects) > _LISTED:
        yield f"  and {len(scene.objects) - _LISTED} more"


def _frame(frame: Frame) -> str:
    return "  ".join(f"{slot}={b.value or '?'} ({b.probability:.0%})" for slot, b in frame.items())


def _command(command: Command) -> str:
    return " ".join(f"{slot}={as_text(value)}" for slot, value in command.items() if value != NONE)


def _outcome(model: Model, row: Row) -> Iterator[str]:
    session = Session(model, simulated_robot)
    session.reset(row.previous)
    session.see(0, row.scene)
    for event in session.hear(0, row.text, final=True):
        if isinstance(event, Execute):
            yield f"  executes {_command(event.frame)}"
        elif isinstance(event, Ask | Say):
            yield f"  {type(event).__name__.lower()}s: {event.text}"
        elif isinstance(event, Ignore):
            yield f"  ignores it: {event.reason}"
        elif isinstance(event, Stop):
            yield "  stops"
