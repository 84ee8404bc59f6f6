"""The table's sounds, built from filtered noise and decaying sine waves."""

import io
import wave
from collections.abc import Callable
from enum import StrEnum, auto

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

_RATE = 44_100


class Sound(StrEnum):
    DEAL = auto()
    FLIP = auto()
    CHIPS = auto()
    CHECK = auto()
    FOLD = auto()
    COLLECT = auto()
    WIN = auto()
    TURN = auto()
    TICK = auto()
    REFUSE = auto()
    SHUFFLE = auto()
    NOTICE = auto()
    BUBBLE = auto()
    FANFARE = auto()


def synthesize(sound: Sound, volume: int = 100) -> bytes:
    """A 16-bit mono WAV file, the same every time. Half the `volume` is 12 dB quieter."""
    peak, make = _RECIPES[sound]
    samples = make()
    samples *= (volume / 100) ** 2 * peak / np.abs(samples).max()
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())
    return file.getvalue()


def _envelope(attack: float, decay: float) -> Samples:
    """A smooth rise and an exponential fall, which starts and ends at exactly zero."""
    time = np.arange(round((attack + 6 * decay) * _RATE)) / _RATE
    rise = np.sin(np.minimum(time / attack, 1) * np.pi / 2) ** 2
    fall = np.exp(-np.maximum(time - attack, 0) / decay)
    return np.asarray(rise * (fall - fall[-1]))


def _noise(pitch: float, attack: float, decay: float) -> Samples:
    """A burst of noise about two octaves wide."""
    envelope = _envelope(attack, decay)
    # A power of two, since the transform is slow at awkward lengths.
    count = 1 << len(envelope).bit_length()
    white = np.random.default_rng(round(pitch)).standard_normal(count)
    octaves = np.log2((np.fft.rfftfreq(count, 1 / _RATE) + 1) / pitch)
    noise = np.fft.irfft(np.fft.rfft(white) * np.exp(-(octaves**2)))[: len(envelope)]
    return np.asarray(envelope * noise / np.abs(noise).max())


def _tone(pitch: float, attack: float, decay: float) -> Samples:
    envelope = _envelope(attack, decay)
    phase = np.arange(len(envelope)) * (2 * np.pi * pitch / _RATE)
    return np.asarray(envelope * np.sin(phase))


def _mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up sounds, each given with its start in seconds and its gain."""
    total = np.zeros(max(round(start * _RATE) + len(part) for start, _, part in parts))
    for start, gain, part in parts:
        total[round(start * _RATE) :][: len(part)] += gain * part
    return total


def _struck(pitch: float, attack: float, decay: float, overtones: tuple[float, ...]) -> Samples:
    """Something struck: its higher partials are quieter and die sooner."""
    partials = enumerate((1, *overtones), 1)
    return _mix(*((0, n**-1.6, _tone(pitch * ratio, attack, decay / n)) for n, ratio in partials))


def _clatter(*starts: float) -> Samples:
    """Clay chips that land on each other, each at a slightly different pitch."""
    pitches = np.random.default_rng(len(starts)).uniform(2300, 3300, len(starts))
    parts = []
    for count, (start, pitch) in enumerate(zip(starts, pitches, strict=True)):
        gain = 0.88**count
        parts.append((start, gain * 0.6, _struck(pitch, 0.0005, 0.008, (1.47, 2.09))))
        parts.append((start, gain, _noise(pitch * 1.2, 0.0005, 0.004)))
        parts.append((start, gain * 0.25, _noise(pitch / 5, 0.001, 0.008)))
    return _mix(*parts)


def _knock(pitch: float) -> Samples:
    body = _struck(pitch, 0.0015, 0.022, (1.9, 3.1))
    return _mix((0, 1, body), (0, 0.6, _noise(pitch * 4, 0.001, 0.008)))


def _chime(gap: float, decay: float, *pitches: float) -> Samples:
    bells = (_struck(pitch, 0.005, decay, (2, 3.01)) for pitch in pitches)
    return _mix(*((gap * count, 1, bell) for count, bell in enumerate(bells)))


def _card(pitch: float, slide: float, landing: float) -> Samples:
    """A card that hisses for `slide` seconds and then lands with the given gain."""
    hiss = _noise(pitch, slide * 0.7, slide * 0.35)
    return _mix((0, 0.6, hiss), (slide, landing, _noise(pitch / 3, 0.002, 0.01)))


# The peak of each sound, as a fraction of full scale: the most frequent ones are the quietest.
_RECIPES: dict[Sound, tuple[float, Callable[[], Samples]]] = {
    Sound.DEAL: (0.26, lambda: _card(3200, 0.055, 0.5)),
    Sound.FLIP: (0.32, lambda: _card(4200, 0.03, 1.3)),
    Sound.CHIPS: (0.4, lambda: _clatter(0, 0.048, 0.082, 0.135)),
    Sound.CHECK: (0.5, lambda: _mix((0, 1, _knock(190)), (0.13, 0.85, _knock(176)))),
    Sound.FOLD: (0.2, lambda: _card(1900, 0.11, 0.15)),
    Sound.COLLECT: (
        0.36,
        lambda: _mix(
            (0, 0.22, _noise(1300, 0.12, 0.06)),
            (0.02, 1, _clatter(0, 0.04, 0.062, 0.11, 0.135, 0.18, 0.205, 0.26, 0.31)),
        ),
    ),
    Sound.WIN: (0.4, lambda: _chime(0.085, 0.17, 523.25, 659.26, 783.99, 1046.5)),
    Sound.TURN: (0.38, lambda: _chime(0.12, 0.13, 659.26, 880)),
    Sound.TICK: (0.26, lambda: _struck(1150, 0.001, 0.012, (2.4,))),
    Sound.REFUSE: (0.3, lambda: _chime(0.1, 0.04, 247, 196)),
    Sound.NOTICE: (0.36, lambda: _chime(0.14, 0.14, 783.99, 587.33, 783.99)),
    Sound.BUBBLE: (0.42, lambda: _chime(0.2, 0.13, 220, 233.08, 220, 233.08)),
    Sound.FANFARE: (0.44, lambda: _chime(0.09, 0.15, 392, 523.25, 659.26, 783.99, 659.26, 1046.5)),
    Sound.SHUFFLE: (
        0.3,
        lambda: _mix(*((0.024 * n, 1 - n / 24, _card(2600 + 90 * n, 0.012, 1)) for n in range(14))),
    ),
}
