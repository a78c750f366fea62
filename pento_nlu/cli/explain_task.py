"""`pento-nlu explain`: how a sentence is understood, word by word, and why."""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pento_nlu.bags import is_bag
from pento_nlu.cli.bag_options import add_bag_options, bag_options
from pento_nlu.cli.options import add_model
from pento_nlu.corpus import Row, read_corpus, words_of
from pento_nlu.dialogue.events import Ask, Execute, Ignore, Say, Stop
from pento_nlu.errors import InputError, suggestion
from pento_nlu.frame import Frame
from pento_nlu.interpreter import Interpreter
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

_RIVALS = 3


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="TEXT_OR_FILE", help="a sentence, a bag or a corpus")
    parser.add_argument(
        "utterance",
        nargs="?",
        metavar="UTTERANCE",
        help="in a bag its number or some of its words, in a corpus its id",
    )
    parser.add_argument("--scene", type=Path, metavar="FILE.json", help="default: a made-up one")
    parser.add_argument("--parser", help=f"{PARSER_HELP}; default: the model's own")
    add_model(parser)
    add_bag_options(parser, gold=False)


def run(arguments: argparse.Namespace) -> None:
    model = Model.load(arguments.model)
    if arguments.parser:
        model = replace(model, parser=load_parser(arguments.parser))
    row, recorded = _utterance(arguments, model)
    for line in (*recorded, *_explained(model, row)):
        print(printable(line))


def _utterance(arguments: argparse.Namespace, model: Model) -> tuple[Row, list[str]]:
    """What to explain, and what a bag says became of it."""
    source, name = arguments.source, arguments.utterance
    if name is None:
        if " " not in source and len(source) < 256 and is_bag(Path(source)):
            raise InputError(f"{source}: also name the utterance to explain")
        scene = read_scene(arguments.scene) if arguments.scene else scene_for(model.domain, source)
        return Row("", "", words_of(source), scene), []
    if is_bag(Path(source)):
        from pento_nlu.bags.utterances import read_recording

        utterance = read_recording(Path(source), bag_options(arguments)).find(name)
        events = [f"  {e.kind.name.lower()} {e.text or dict(e.command)}" for e in utterance.events]
        reason = [f"  Not acted on: {utterance.reason}"] if utterance.reason else []
        return utterance.row, ["As recorded", *events, *reason, ""]
    if not Path(source).exists():
        raise InputError(f"{source}: no such bag or corpus; put quotes around a sentence")
    rows = {row.id: row for row in read_corpus(Path(source), labelled=False)}
    if name not in rows:
        raise InputError(f"{source}: no row has the id {name!r}{suggestion(name, rows)}")
    return rows[name], []


def _explained(model: Model, row: Row) -> Iterator[str]:
    interpreter, trees = Interpreter(model), GrammarParser(model.domain, ConstituentTree)
    interpreter.see(row.scene)
    interpreter.previous = row.previous
    yield from _scene(row.scene)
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
    yield "\nThe robot, with nothing said before"
    yield from _outcome(model, row)


def _scene(scene: Scene) -> Iterator[str]:
    yield "Scene"
    for thing in scene.objects[:20]:
        looks = " ".join(filter(None, map(thing.likeliest, thing.properties)))
        at = "" if thing.x is None else f" at {thing.x:.3g}, {thing.y:.3g}"
        yield f"  {thing.id}: {looks}{at}{' (selected)' * (thing.id == scene.selected)}"
    if len(scene.objects) > 20:
        yield f"  and {len(scene.objects) - 20} more"


def _frame(frame: Frame) -> str:
    return "  ".join(f"{slot}={b.value or '?'} ({b.probability:.0%})" for slot, b in frame.items())


def _outcome(model: Model, row: Row) -> Iterator[str]:
    session = Session(model, simulated_robot)
    session.see(0, row.scene)
    for event in session.hear(0, row.text, final=True):
        if isinstance(event, Execute):
            yield "  executes " + " ".join(f"{slot}={value}" for slot, value in event.frame.items())
        elif isinstance(event, Ask | Say):
            yield f"  {type(event).__name__.lower()}s: {event.text}"
        elif isinstance(event, Ignore | Stop):
            yield f"  ignores it: {event.reason}" if isinstance(event, Ignore) else "  stops"
