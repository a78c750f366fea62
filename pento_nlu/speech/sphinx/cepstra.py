"""The features that pocketsphinx's English model takes, normalised for the voice and the room.

They are its own mel cepstra, but its front end cannot be told about three things that decide
whether a short command is understood: a high voice, steady noise, and sound without treble.
"""

from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from pento_nlu.arrays import FloatArray
from pento_nlu.speech.audio import RATE, Samples

HOP = 160  # samples from one frame to the next
_WINDOW = np.hamming(410)
_FREQUENCIES = np.fft.rfftfreq(512, 1 / RATE)
_BANDS, _CEPSTRA = 25, 13
_EDGES = np.geomspace(700 + 130, 700 + 6800, _BANDS + 2) - 700  # evenly spaced in mel
_ORDERS = np.arange(_CEPSTRA)
_TRANSFORM = (  # the unitary DCT, liftered by 22
    np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, _ORDERS))
    * np.sqrt(np.where(_ORDERS, 2, 1) / _BANDS)
    * (1 + 11 * np.sin(np.pi / 22 * _ORDERS))
)
_NEIGHBOURS = np.abs(np.subtract.outer(np.arange(_BANDS), np.arange(_BANDS))) <= 2
_SMOOTHING = _NEIGHBOURS / _NEIGHBOURS.sum(axis=0)
_HISS = np.random.default_rng(0).standard_normal(RATE)  # the model has never met pure silence
_HISS_LEVEL = 1e-3  # of the loudest sample
_SUBTRACTION, _LEAST_GAIN = 2.0, 0.02
_PAUSE_SHARE = 0.25  # of an utterance, as the model expects it
_HIGHEST_WARP = 1.22


class FrontEnd:
    """Turns sound into cepstra. It is fitted to some speech, and serves for what follows too."""

    def __init__(self, speech: Samples, acoustic_model: Path) -> None:
        speech = np.pad(speech, (0, max(0, RATE // 10 - len(speech))))
        self._scale = 1 / max(float(np.abs(speech).max()), 1e-9)
        frames = sliding_window_view(speech * self._scale, 640)[::320] * np.hanning(640)
        spectra = np.abs(np.fft.rfft(frames, 1024))
        # Higher voices come from shorter throats, whose resonances are all higher too.
        warp = np.clip(1 + 0.4 * np.log(_pitch(spectra) / 125), 0.97, _HIGHEST_WARP)
        edges = np.interp(_EDGES, [0, 5000, 6800], [0, 5000 * warp, min(6800 * warp, 7700)])
        self._filters = _filters(edges)
        heard = max(int((edges[1:-1] < _bandwidth(spectra)).sum()), _BANDS // 2)
        self._transform = _completion(acoustic_model, heard) @ _TRANSFORM
        energies = self._energies(speech, 0)
        self._noise = np.percentile(_steadied(energies), 10, axis=0)
        logs = self._logarithms(energies)
        level = logs.mean(axis=1)
        loud = level >= 0.65 * level.min() + 0.35 * level.max() - 1e-9
        quiet = logs[level <= np.percentile(level, 10)].mean(axis=0)
        self._mean = (1 - _PAUSE_SHARE) * logs[loud].mean(axis=0) + _PAUSE_SHARE * quiet
        self.pause = (quiet - self._mean) @ self._transform
        """A frame in which nothing is said."""

    def cepstra(self, speech: Samples, first: int = 0) -> FloatArray:
        """Returns a row for each frame from the `first` on."""
        margin = min(first, 1)
        if len(speech) < (first - margin) * HOP + len(_WINDOW) + 1:
            return np.zeros((0, _CEPSTRA))
        logs = self._logarithms(self._energies(speech, first - margin))[margin:]
        return np.asarray((logs - self._mean) @ self._transform)

    def _energies(self, speech: Samples, first: int) -> FloatArray:
        hiss = _HISS[np.arange(first * HOP, len(speech)) % len(_HISS)]
        sound = speech[first * HOP :] * self._scale + _HISS_LEVEL * hiss
        frames = sliding_window_view(sound[1:] - 0.97 * sound[:-1], len(_WINDOW))[::HOP]
        return np.asarray(np.square(np.abs(np.fft.rfft(frames * _WINDOW, 512))) @ self._filters)

    def _logarithms(self, energies: FloatArray) -> FloatArray:
        gain = np.maximum(1 - _SUBTRACTION * self._noise / _steadied(energies), _LEAST_GAIN)
        return np.asarray(np.log(energies * (gain @ _SMOOTHING)))


def _steadied(energies: FloatArray) -> FloatArray:
    padded = np.concatenate([energies[:1], energies, energies[-1:]])
    return np.asarray((padded[:-2] + energies + padded[2:]) / 3)


def _filters(edges: FloatArray) -> FloatArray:
    triangles = sliding_window_view(edges, 3)
    return np.array([np.interp(_FREQUENCIES, t, [0, 2 / (t[2] - t[0]), 0]) for t in triangles]).T


def _pitch(spectra: FloatArray) -> float:
    """Returns the median pitch of the loud frames in Hz, by autocorrelation of low harmonics."""
    frequencies = np.fft.rfftfreq(1024, 1 / RATE)
    correlation = np.fft.irfft(spectra * ((frequencies > 60) & (frequencies < 1250)))
    loud = correlation[correlation[:, 0] >= correlation[:, 0].max() / 2]
    shortest, longest = RATE // 400, RATE // 70
    return RATE / float(np.median(shortest + loud[:, shortest:longest].argmax(axis=1)))


def _bandwidth(spectra: FloatArray) -> float:
    power = np.square(spectra).mean(axis=0)
    return float(np.flatnonzero(power >= power.max() * 1e-7)[-1] * RATE / 1024 - 200)


@lru_cache(maxsize=_BANDS)
def _completion(acoustic_model: Path, heard: int) -> FloatArray:
    """Predicts all bands from the lowest ones, by regression over the model's own means."""
    completion = np.eye(_BANDS)
    if heard < _BANDS:
        body = (acoustic_model / "means").read_bytes().partition(b"endhdr\n")[2]
        shape = np.frombuffer(body, "<i4", 3, offset=4)  # phones, streams, Gaussians
        means = np.frombuffer(body, "<f4", int(shape.prod()) * _CEPSTRA, offset=32)
        bands = means.reshape(*shape, -1)[:, 0].reshape(-1, _CEPSTRA) @ np.linalg.pinv(_TRANSFORM)
        covariance = bands.T @ bands / len(bands) + 0.1 * np.eye(_BANDS)
        completion[:heard] = np.linalg.solve(covariance[:heard, :heard], covariance[:heard])
        completion[heard:] = 0
    return completion
