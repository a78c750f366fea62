import pytest

from pento_nlu import Scene, Session
from pento_nlu.dialogue.events import Ask, Execute, Say
from pento_nlu.domain import load_domain
from pento_nlu.model import Model
from pento_nlu.pentomino.board import simulated_robot

GRIDS = {
    "top": """
        green-T   .         red-U     blue-X
        yellow-L  gray-W    .         red-U
        .         orange-I  green-Z   .""",
    "bottom": """
        .         .         .
        yellow-P  blue-F    .
        .         .         gray-V""",
}


def board(selected=None, without=()):
    """Each piece is named for its looks. The red Us are `upper` and `lower`."""
    objects, twins = [], iter(["upper", "lower"])
    for name, grid in load_domain("pentomino-en").grids.items():
        for cell, piece in zip(grid.cells, GRIDS[name].split(), strict=True):
            if piece != ".":
                color, shape = piece.split("-")
                looks = {"color": color, "shape": shape, **cell.properties}
                piece = next(twins) if piece == "red-U" else piece
                objects.append({"id": piece, "x": cell.x, "y": cell.y, "properties": looks})
    objects = [thing for thing in objects if thing["id"] not in without]
    return Scene.from_dict({"width": 4, "height": 7, "selected": selected, "objects": objects})


class Talk:
    """Speaks to a session word by word, and keeps what came of it."""

    def __init__(self, model, scene, robot=simulated_robot, **settings):
        self.session = Session(model, robot, **settings)
        self.now = 0.0
        self.events = self.session.see(self.now, scene)

    def hear(self, text, final=False):
        return self.after(0.3, self.session.hear, text, final)

    def after(self, seconds, method=None, *arguments):
        self.now += seconds
        happened = (method or self.session.tick)(self.now, *arguments)
        self.events += happened
        return happened

    def say(self, turns):
        for turn in turns.split(" / "):
            words = turn.split()
            for count in range(1, len(words) + 1):
                self.hear(" ".join(words[:count]))
            self.hear(turn, final=True)
            self.after(2.5)
        return self

    def of(self, *kinds):
        return [event for event in self.events if isinstance(event, kinds)]

    @property
    def done(self):
        commands = (event.frame.values() for event in self.of(Execute))
        return "; ".join(" ".join(v for v in values if v != "none") for values in commands)

    @property
    def spoken(self):
        return [event.text for event in self.of(Ask, Say) if event.text != "Okay."]


@pytest.fixture(scope="session")
def models():
    return {name: Model.load(name) for name in ("pentomino-en", "pentomino-de", "fetch-en")}


@pytest.fixture
def talk(models):
    def start(selected=None, model="pentomino-en", scene=None, **settings):
        model = models.get(model, model)
        return Talk(model, scene or board(selected), **settings)

    start.board = board
    return start
