"""What every sound is made from: clocks, fades, noise, ringing modes and glides. The same on every run."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Wave = NDArray[np.floating[Any]]  # Samples, or a row of them for each channel.

RATE = 44100
HIGHEST = 16000


def clock(seconds: float, rate: int = RATE) -> Wave:
    return np.arange(round(seconds * rate)) / rate


def hertz_of(name: str) -> float:
    """The pitch of a name such as A4 or Bb3."""
    semitone = "C D EF G A B".index(name[0]) - ("b" in name) + 12 * int(name[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def gain_of(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    result = wave.astype(np.float32)
    for end, seconds in ((result, attack), (result[::-1], release)):
        count = min(len(wave), round(seconds * RATE))
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32)) ** 2
    return result


def noise(count: int, hertz: float, octaves: float, take: int = 0, rate: int = RATE) -> Wave:
    """Noise of unit power in a band around `hertz`. Its end runs on into its start."""
    spectrum = np.fft.rfft(np.random.RandomState(round(hertz) + 7919 * take).standard_normal(count))
    distance = np.log2((np.fft.rfftfreq(count, 1 / rate) + 1) / hertz) / octaves
    band = np.fft.irfft(spectrum * np.exp(-distance ** 2), count)
    return np.asarray(band / band.std())


def wander(count: int, turns: int, take: int) -> Wave:
    """Drifts between -1 and 1, turning so many times, and ends where it began."""
    points = np.random.RandomState(take).uniform(-1, 1, turns + 1)
    points[-1] = points[0]
    coarse = np.linspace(0, turns, 16 * turns + 1)
    eased = np.interp(coarse - np.sin(2 * np.pi * coarse) / (2 * np.pi), np.arange(turns + 1), points)
    return np.asarray(np.interp(np.linspace(0, turns, count), coarse, eased))


def ringing(hertz: ArrayLike, strengths: ArrayLike, decays: ArrayLike, seconds: float) -> Wave:
    """The sum of dying sines. Time is split into blocks and places in them, which makes it a matrix product."""
    block, count = 256, round(seconds * RATE)
    poles = (2j * np.pi * np.asarray(hertz) - np.asarray(decays)) / RATE
    starts = np.exp(np.outer(np.arange(0, count, block), poles)) * strengths * (np.asarray(hertz) < HIGHEST)
    within = np.exp(np.outer(poles, np.arange(block)))
    return np.asarray((np.hstack([starts.real, starts.imag]) @ np.vstack([within.imag, within.real])).ravel()[:count])


def add_round(loop: Wave, wave: Wave, first: int) -> None:
    """Mixes a wave into a loop. What passes the end comes in at the start."""
    first %= loop.shape[-1]
    fits = min(wave.shape[-1], loop.shape[-1] - first)
    loop[..., first:first + fits] += wave[..., :fits]
    if fits < wave.shape[-1]:
        add_round(loop, wave[..., fits:], 0)


def panned(wave: Wave, pan: float) -> Wave:
    """In stereo, from -1 on the left to 1 on the right, with the same power anywhere."""
    angle = (pan + 1) * np.pi / 4
    return np.outer(np.array([np.cos(angle), np.sin(angle)], np.float32), wave)


def _swell(wave: Wave, rise: float) -> Wave:
    seconds = len(wave) / RATE
    return faded(wave, max(0.002, rise * seconds), (1 - rise) * seconds)


def sweep(start: float, end: float, seconds: float, rise: float, overtones: int = 3) -> Wave:
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, round(seconds * RATE))) / RATE
    partials = [np.sin(n * phase) / n ** 1.5 for n in range(1, overtones + 1) if n * max(start, end) < HIGHEST]
    return _swell(0.6 * np.sum(partials, 0), rise)


def growl(start: float, end: float, seconds: float, rise: float) -> Wave:
    wave = sweep(start, end, seconds, rise, overtones=24)
    return wave * (0.6 + 0.4 * noise(len(wave), 45, 1.5, round(start)))


def wind(start: float, end: float, seconds: float, rise: float) -> Wave:
    """Noise whose band moves from one pitch to another."""
    t = clock(seconds)
    bands = [noise(len(t), hertz, 0.7) * np.maximum(0, 1 - np.abs(5 * t / t[-1] - index))
             for index, hertz in enumerate(np.geomspace(start, end, 6))]
    return _swell(0.35 * np.sum(bands, 0), rise)


def grit(start: float, end: float, seconds: float, rise: float) -> Wave:
    """Wind in grains: gravel, leaves or embers."""
    wave = wind(start, end, seconds, rise)
    return np.asarray(wave * np.minimum(0.6 * noise(len(wave), 110, 1.5, round(start)) ** 2, 2.2))


GLIDES: dict[str, Callable[[float, float, float, float], Wave]] = {
    "sweep": sweep, "growl": growl, "wind": wind, "grit": grit}
