"""Fetching a Parakeet model and converting it, once. After that it needs no network."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from pento_nlu.errors import InputError, needs_extra
from pento_nlu.files import read_json
from pento_nlu.speech.cache import cache_folder

_FORMAT = 1  # of the converted files; raise it when the graphs change
_PUBLISHED = ("config.json", "tokenizer.json", "model.safetensors")


@contextmanager
def converted_model(name: str) -> Iterator[Path]:
    """Gives the folder of the model's ONNX files. `name` is on the Hugging Face hub, or a folder.

    That folder may hold the publisher's files, or be a converted one from another computer.
    """
    given = Path(name).expanduser()
    if (given / "model.json").is_file():
        if read_json(given / "model.json").get("format") != _FORMAT:
            raise InputError(f"{given} was converted by another version of pento_nlu; do it anew")
        yield given
        return
    if name.startswith((".", "/", "~")) and not given.is_dir():
        raise InputError(f"{given}: no such folder, so there is no Parakeet model in it")
    with cache_folder() as cache:
        folder = cache / f"{given.resolve().name}-{_fingerprint(name, given)}"
        if not folder.is_dir():
            _install(given if given.is_dir() else _download(name), folder)
        yield folder


def _fingerprint(name: str, folder: Path) -> str:
    """Returns a hash that changes if the weights in a folder are replaced."""
    weights = folder.resolve() / "model.safetensors"
    source = (str(weights), weights.stat().st_mtime_ns) if weights.is_file() else name
    return sha256(json.dumps([_FORMAT, source]).encode()).hexdigest()[:8]


def _download(name: str) -> Path:
    with needs_extra("speech"):
        from huggingface_hub import hf_hub_download

    try:
        config = Path(hf_hub_download(name, _PUBLISHED[0]))
        _check_kind(config)  # before gigabytes are fetched
        for file in _PUBLISHED[1:]:
            hf_hub_download(name, file, revision=config.parent.name)
    except InputError:
        raise
    except Exception as error:  # the hub's client passes on those of its HTTP library
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise InputError(
            f"cannot download the speech model {name!r} ({cause}); set parakeet_model to a "
            "folder that holds it, or use engine pocketsphinx, which needs no download"
        ) from None
    return config.parent


def _check_kind(config: Path) -> None:
    if (kind := read_json(config).get("model_type")) != "parakeet_tdt":
        raise InputError(f"{config}: the model's type is {kind!r}, not 'parakeet_tdt'")


def _install(source: Path, folder: Path) -> None:
    """Converts into a folder that appears whole or not at all, even if two processes race."""
    try:
        with TemporaryDirectory(prefix=".converting-", dir=folder.parent) as scratch:
            (written := Path(scratch, folder.name)).mkdir()
            _convert(source, written)
            written.rename(folder)
    except OSError as error:
        if not folder.is_dir():
            raise InputError(f"cannot convert {source} into {folder}: {error}") from None


def _convert(source: Path, folder: Path) -> None:
    with needs_extra("speech"):
        from safetensors import SafetensorError, safe_open

        from pento_nlu.speech.parakeet import graphs

    _check_kind(source / "config.json")
    config, tokeniser = read_json(source / "config.json"), read_json(source / "tokenizer.json")
    try:
        encoder, numbers = config["encoder_config"], tokeniser["model"]["vocab"]
        description = {
            "format": _FORMAT,
            "pieces": sorted(numbers, key=numbers.get)[: config["blank_token_id"]],
            "durations": config["durations"],
            "bands": encoder["num_mel_bins"],
            "width": encoder["hidden_size"],
            "heads": encoder["num_attention_heads"],
            "state": 2 * config["num_decoder_layers"] * config["decoder_hidden_size"],
        }
        with safe_open(source / "model.safetensors", "numpy") as file:
            weights = file.get_tensor
            layers = tqdm(range(encoder["num_hidden_layers"]), "converting the speech model")
            for name, graph in (
                ("encoder", graphs.encoder(weights, layers)),
                ("predictor", graphs.predictor(weights, config["num_decoder_layers"])),
                ("joint", graphs.joint(weights, config["vocab_size"])),
            ):
                (folder / f"{name}.onnx").write_bytes(graph)
    except (KeyError, TypeError, SafetensorError) as error:
        raise InputError(f"{source}: not a whole Parakeet model ({error})") from None
    (folder / "model.json").write_text(json.dumps(description), "utf-8")
