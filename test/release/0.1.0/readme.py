from pento_nlu import Interpreter, Scene

nlu = Interpreter.load("pentomino-en")
nlu.see(
    Scene.from_dict(
        {
            "objects": [
                {"id": "a1", "properties": {"color": "red", "shape": "X"}},
                {"id": "a2", "properties": {"color": "blue", "shape": "X"}},
            ]
        }
    )
)
print(nlu.hear("take the red")["argument"].value)  # a1, before the noun
