"""`pento-nlu check`: is a domain file sound, and what can be said in it?"""

import argparse
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import zip_longest

from pento_nlu.bindings import read_bindings
from pento_nlu.corpus import Row
from pento_nlu.domain import Domain, load_domain
from pento_nlu.domain.documents import fault, place_of
from pento_nlu.errors import InputError
from pento_nlu.files import DATA, read_text
from pento_nlu.frame import ACTION, NONE
from pento_nlu.interpretation.examples import check_examples
from pento_nlu.interpreter import Interpreter
from pento_nlu.model import Model
from pento_nlu.printing import printable, tell
from pento_nlu.semantics.notation import show_clauses
from pento_nlu.training.generator import generate

_PLAIN_LENGTH = 6  # words: enough to name an object, and too few for much else


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("domain", nargs="?", metavar="NAME_OR_FILE", help="a domain")
    parser.add_argument("-n", type=int, default=12, metavar="COUNT", help="sentences to print")
    parser.add_argument("--schema", action="store_true", help="print the JSON Schema of domains")


def run(arguments: argparse.Namespace) -> None:
    if arguments.schema:
        print(read_text(DATA / "schemas" / "domain.schema.json"), end="")
        return
    if not arguments.domain or not 0 <= arguments.n <= 10_000:
        raise InputError("name a domain to check, and ask for 0 to 10,000 sentences")
    domain = load_domain(arguments.domain)
    bound = _checked_bindings(domain)
    interpreter = Interpreter(Model.of(domain))
    check_examples(domain, interpreter.interpret)
    analyser = interpreter.analyser
    rows = generate(domain, max(arguments.n, 30 * len(domain.actions)))
    said = {row.gold[ACTION] for row in rows}
    said |= {example.frame[ACTION] for example in domain.examples if example.frame}
    if unsaid := next((name for name in domain.actions if name not in said), None):
        advice = "give it words of its own, with the verbs as infinitives"
        raise fault(unsaid, f"no sentence was understood as {unsaid!r}; {advice}")
    for row in _plainest(rows, domain)[: arguments.n]:
        clauses = analyser.analyse(row.text).readings[0].clauses
        named = [clause._replace(verb=clause.action or clause.verb) for clause in clauses]
        print(printable(row.text), printable(f"    {show_clauses(named)}"), sep="\n")
    tell(f"{arguments.domain} is sound: {_summary(domain, bound)}")


def _plainest(rows: Sequence[Row], domain: Domain) -> list[Row]:
    """Orders rows by action in turn, the plain ones with its own verb and most slots first."""

    def oddity(row: Row) -> tuple[bool, bool, int, int]:
        verb = domain.actions[str(row.gold[ACTION])].verb
        # Without properties, the objects of a random scene have names that nobody would say.
        things = set(row.scene.ids) - set(domain.places)
        is_made_up = not domain.properties and any(str(v) in things for v in row.gold.values())
        return (
            is_made_up,
            verb not in row.text,
            [*row.gold.values()].count(NONE),
            abs(len(row.words) - _PLAIN_LENGTH),
        )

    ordered = sorted({row.text: row for row in rows}.values(), key=oddity)
    turns = zip_longest(*([r for r in ordered if r.gold[ACTION] == a] for a in domain.actions))
    return [row for turn in turns for row in turn if row]


def _checked_bindings(domain: Domain) -> int:
    """Checks the bindings and counts them. A slot that one leaves unused gets a note."""
    if any(action.ros for action in domain.actions.values()) and not find_spec("rclpy"):
        tell("ROS 2 is not installed, so the `ros` entries are not checked")
        return 0
    bindings = read_bindings(domain)
    for name, several in bindings.items():
        used = {slot for binding in several for slot in binding.used}
        for slot in domain.actions[name].slots:
            if slot.name not in used:
                where = place_of(several[0].channel.name)
                tell(f"{where}: note: whatever is said for {slot.name!r}, {name!r} sends the same")
    return len(bindings)


def _summary(domain: Domain, bound: int) -> str:
    slots = ", ".join(domain.slots)
    actions = f"{len(domain.actions)} actions" + f" ({bound} bound)" * bool(bound)
    return f"{actions}, {len(domain.lexicon.entries):,} phrases; slots {slots}"
