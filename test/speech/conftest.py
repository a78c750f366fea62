"""Synthetic speech, and the default recogniser's model."""

import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def speak(tmp_path_factory):
    """Gives a WAV file in which one of flite's voices says a text."""
    if not shutil.which("flite"):
        pytest.skip("the speech synthesiser flite is not installed")
    folder = tmp_path_factory.mktemp("spoken")

    def speak(text, voice="rms"):
        path = folder / f"{text}.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        return path

    return speak


@pytest.fixture(scope="session")
def parakeet():
    """The folder of the real model, which the first run downloads and converts."""
    pytest.importorskip("onnxruntime")
    from pento_nlu.errors import InputError
    from pento_nlu.speech.parakeet.files import converted_model
    from pento_nlu.speech.settings import RecogniserSettings

    try:
        with converted_model(RecogniserSettings().parakeet_model) as folder:
            yield folder
    except InputError as error:
        if "cannot download" not in str(error):
            raise
        pytest.skip(str(error))
