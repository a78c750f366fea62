from pento_nlu import Interpreter, Scene

scene = Scene.from_dict(
    {
        "objects": [
            {"id": "a1", "properties": {"color": "red", "shape": "X"}},
            {"id": "a2", "properties": {"color": "blue", "shape": "X"}},
        ]
    }
)
nlu = Interpreter.load("pentomino-en")
nlu.see(scene)
frame = nlu.hear("take the red")  # the whole hypothesis so far
frame = nlu.hear("take the red cross", final=True)  # ends the utterance
print(frame["argument"].value, frame["argument"].probability, frame["argument"].distribution)

from pento_nlu import Session
from pento_nlu.dialogue.events import Ask, Execute, Say

session = Session("pentomino-en")
session.see(0.0, scene)
for now, text in (1.0, "take the cross"), (4.0, "the blue one"):
    for event in session.hear(now, text, final=True):
        if isinstance(event, Ask | Say):
            print(event.text)
        elif isinstance(event, Execute):
            print(event.frame)  # move the robot, call session.see, and then:
            session.finish(now, event.number)  # returns the next events
