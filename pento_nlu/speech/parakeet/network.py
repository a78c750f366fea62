"""Running a converted Parakeet model: sound becomes frames, and frames score the next piece."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pento_nlu.errors import InputError, needs_extra
from pento_nlu.files import read_json
from pento_nlu.speech.audio import RATE, Samples

with needs_extra("speech"):
    import onnxruntime

Matrix = NDArray[np.float32]

FRAME = 0.08  # seconds
_HOP, _FFT = 160, 512  # samples
_WINDOW = np.pad(np.hanning(400), 56)


class Network:
    """A transducer. Its text is made of `pieces` of words, and "▁" begins a word."""

    def __init__(self, folder: Path, threads: int) -> None:
        self._shape = read_json(folder / "model.json")
        self.pieces: list[str] = self._shape["pieces"]
        self.blank = len(self.pieces)
        """The piece that says that nothing more was said in a frame."""
        self.durations: list[int] = self._shape["durations"]
        """The numbers of frames by which a step may advance."""
        self.first_state = np.zeros(self._shape["state"], np.float32)
        self._encoder = _session(folder / "encoder.onnx", threads)
        self._predictor = _session(folder / "predictor.onnx", 1)
        self._joint = _session(folder / "joint.onnx", 1)

    def encode(self, speech: Samples) -> Matrix:
        """Returns a row for each `FRAME` of the sound."""
        features = _features(speech, self._shape["bands"])
        count, width = -(-len(features) // 8), self._shape["width"]
        angles = np.outer(np.arange(1 - count, count), 1e4 ** (-np.arange(0, width, 2) / width))
        distances = np.stack([np.sin(angles), np.cos(angles)], axis=-1).reshape(-1, width)
        pairs = np.subtract.outer(np.arange(count), np.arange(count)) + count - 1
        inputs = {
            "features": features,
            "distances": distances.astype(np.float32),
            "pairs": np.tile(pairs.astype(np.int64), (self._shape["heads"], 1, 1)),
        }
        return np.asarray(self._encoder.run(None, inputs)[0])

    def predict(self, pieces: list[int], states: Matrix) -> tuple[Matrix, Matrix]:
        """Returns each text's prediction and its state after one more piece."""
        inputs = {"pieces": np.array(pieces, np.int64), "states": states}
        predictions, following = self._predictor.run(None, inputs)
        return predictions, following

    def join(self, frame: Matrix, predictions: Matrix) -> tuple[Matrix, Matrix]:
        """Returns the log probabilities of the pieces and the durations, for each prediction."""
        pieces, durations = self._joint.run(None, {"sums": frame + predictions})
        return pieces, durations


def _session(path: Path, threads: int) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3  # errors only
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    except Exception as error:  # the runtime's errors share no other base
        raise InputError(f"{path} is damaged; delete its folder ({error})") from None


def _features(speech: Samples, bands: int) -> Matrix:
    """Returns the log mel spectrogram, with each band normalised over the utterance."""
    speech = np.pad(speech, (0, max(2 * _HOP - len(speech), 0)))
    speech = speech * (0.5 / max(float(np.abs(speech).max()), 1e-9))
    emphasised = np.append(speech[0], speech[1:] - 0.97 * speech[:-1])
    frames = sliding_window_view(np.pad(emphasised, _FFT // 2), _FFT)[::_HOP][:-1]
    power = np.square(np.abs(np.fft.rfft(frames * _WINDOW)))
    logs = np.log(_mel_filters(bands).dot(power.T).T + 2**-24)
    return np.asarray((logs - logs.mean(axis=0)) / (logs.std(axis=0, ddof=1) + 1e-5), np.float32)


@cache
def _mel_filters(bands: int) -> Any:
    """Returns triangles of equal area on Slaney's scale, which is linear up to 15 mel (1 kHz)."""
    from scipy.sparse import csr_matrix  # a dense product would wake the threads of BLAS

    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    frequencies = np.fft.rfftfreq(_FFT, 1 / RATE)
    triangles = sliding_window_view(edges, 3)
    return csr_matrix([np.interp(frequencies, t, [0, 2 / (t[2] - t[0]), 0]) for t in triangles])
