"""The pretrained models that the tables are distilled from, and what they say of single words."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from pento_nlu.learned.vectors import Vectors, normalised

TEACHERS = {
    "en": "sentence-transformers/all-mpnet-base-v2",
    "de": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
BUILD = Path("build/distil")
_BATCH = 256


def teacher_vectors(language_code: str, words: Sequence[str]) -> Vectors:
    """Returns the vector that the language's teacher gives each word, cached in `build/`."""
    path = BUILD / f"{language_code}.npz"
    known: dict[str, Vectors] = {}
    if path.exists():
        with np.load(path) as kept:
            known = dict(zip(kept["words"].tolist(), kept["vectors"], strict=True))
    if missing := sorted(set(words) - known.keys()):
        known |= zip(missing, _encode(TEACHERS[language_code], missing), strict=True)
        BUILD.mkdir(parents=True, exist_ok=True)
        np.savez(path, words=list(known), vectors=np.array(list(known.values())))
    return np.array([known[word] for word in words])


def _encode(name: str, words: list[str]) -> Vectors:
    from transformers import AutoModel, AutoTokenizer  # slow to import, and seldom needed

    model = AutoModel.from_pretrained(name).to(torch.bfloat16).eval()
    pieces = AutoTokenizer.from_pretrained(name)(words)["input_ids"]
    lengths = np.array([len(ids) for ids in pieces])
    vectors = np.zeros((len(words), model.config.hidden_size), np.float32)
    with torch.inference_mode():
        for length in np.unique(lengths):
            rows = np.flatnonzero(lengths == length)
            for batch in np.array_split(rows, len(rows) // _BATCH + 1):
                states = model(torch.tensor([pieces[row] for row in batch])).last_hidden_state
                vectors[batch] = states.float().mean(dim=1).numpy()
    return normalised(vectors)
