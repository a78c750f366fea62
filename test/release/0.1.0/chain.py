# chain.py
def parse(tokens):
    return [("NN", number, "dep") for number in range(len(tokens))]
