"""The instruments. Each turns a pitch in hertz and a length in seconds into samples, ring-out included."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 22050
_HIGHEST = 0.45 * RATE


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def _fades(t: Wave, attack: float, release: float) -> Wave:
    return np.asarray(np.sin(np.pi / 2 * np.minimum(1, np.minimum(t / attack, (t[-1] - t) / release))) ** 2)


def _partial(pitch: Wave, ratio: float) -> Wave:
    """A sine that follows a changing pitch, silent where it would alias."""
    return np.asarray(np.sin(2 * np.pi * ratio * np.cumsum(pitch) / RATE) * (pitch.max() * ratio < _HIGHEST))


def _pitch(t: Wave, hertz: float, slide: bool, vibrato: float) -> Wave:
    semitones = vibrato * np.clip((t - 0.18) / 0.35, 0, 1) * np.sin(2 * np.pi * 5.4 * t)
    return np.asarray(hertz * 2 ** ((semitones - 2 * slide * np.exp(-(t / 0.07) ** 2)) / 12))


def noise(count: int, hertz: float, octaves: float) -> Wave:
    """Noise of unit power in a band around `hertz`; it is the same on every run."""
    spectrum = np.fft.rfft(np.random.RandomState(round(hertz)).standard_normal(count))
    distance = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / hertz) / octaves
    band = np.fft.irfft(spectrum * np.exp(-distance ** 2), count)
    return np.asarray(band / band.std())


def _plucked(hertz: float, seconds: float, slide: bool, place: float, decay: float, dullness: float) -> Wave:
    t = clock(seconds)
    pitch = _pitch(t, hertz, slide, 0.08)
    wave = 0.06 * noise(len(t), 2400, 1) * np.exp(-t * 150)
    for n in range(1, 15):
        strength = np.sin(np.pi * n * place) / n ** dullness * np.exp(-t * decay * (1 + 0.45 * n))
        wave += strength * _partial(pitch, n * (1 + 4e-5 * n * n))
    return np.asarray(wave * _fades(t, 0.003, 0.15))


def zither(hertz: float, seconds: float, slide: bool = False) -> Wave:
    return _plucked(hertz, seconds + 0.9, slide, 0.17, 1.5, 1.3)


def lute(hertz: float, seconds: float, slide: bool = False) -> Wave:
    return _plucked(hertz, seconds + 0.25, slide, 0.13, 3.4, 1.05)


def bass(hertz: float, seconds: float, slide: bool = False) -> Wave:
    return 0.7 * _plucked(hertz, seconds + 0.15, slide, 0.27, 1.2, 1.5)


def flute(hertz: float, seconds: float, slide: bool = False) -> Wave:
    t = clock(seconds + 0.06)
    pitch = _pitch(t, hertz, slide, 0.2)
    wave = noise(len(t), hertz * 2.5, 0.9) * (0.018 + 0.07 * np.exp(-t * 25))
    for n, strength in enumerate((1, 0.3, 0.2, 0.06, 0.04, 0.015), 1):
        wave += strength * _partial(pitch, n)
    return np.asarray(0.42 * wave * _fades(t, 0.045, 0.1) * (0.8 + 0.2 * np.sin(np.pi * t / t[-1])))


def fiddle(hertz: float, seconds: float, slide: bool = False) -> Wave:
    t = clock(seconds + 0.08)
    pitch = _pitch(t, hertz, slide, 0.28)
    wave = 0.012 * noise(len(t), 2600, 0.7)
    for n in range(1, 15):
        # The body's two resonances give the nasal voice.
        body = 0.6 + np.exp(-((hertz * n - 950) / 400) ** 2) + 0.7 * np.exp(-((hertz * n - 2300) / 500) ** 2)
        wave += body / n ** 1.35 * _partial(pitch, n)
    return np.asarray(0.33 * wave * _fades(t, 0.07, 0.12) * (0.7 + 0.3 * np.sin(np.pi * t / t[-1])))


def reeds(hertz: float, seconds: float, slide: bool = False) -> Wave:
    """A soft mouth organ, for held chords."""
    t = clock(seconds + 0.4)
    pitch = _pitch(t, hertz, slide, 0)
    wave = np.sum([_partial(pitch, n * detune) * share / n ** 1.8
                   for n in range(1, 7) for detune, share in ((1, 1), (1.004, 0.4))], 0)
    return np.asarray(0.3 * wave * _fades(t, 0.35, 0.5))


def _struck(t: Wave, pitch: Wave, modes: tuple[tuple[float, float, float], ...]) -> Wave:
    partials = [strength * np.exp(-t * decay) * _partial(pitch, ratio) for ratio, strength, decay in modes]
    return np.asarray(np.sum(partials, 0) * _fades(t, 0.002, t[-1] / 3))


def bell(hertz: float, seconds: float, slide: bool = False) -> Wave:
    t = clock(seconds + 1.2)
    modes = ((1, 0.5, 2), (1.003, 0.15, 1.5), (2, 0.14, 3), (2.76, 0.16, 5), (5.4, 0.07, 9))
    return _struck(t, _pitch(t, hertz, slide, 0), modes)


def gong(hertz: float, seconds: float, slide: bool = False) -> Wave:
    t = clock(seconds + 2.5)
    modes = ((1, 0.4, 0.8), (1.01, 0.2, 0.7), (2, 0.25, 1.1), (2.42, 0.15, 1.4), (3.01, 0.16, 1.5),
             (4.17, 0.1, 2), (5.43, 0.08, 2.6), (6.8, 0.05, 3.3))
    return _struck(t, _pitch(t, hertz, slide, 0), modes)


def drum(hertz: float, seconds: float, slide: bool = False) -> Wave:
    t = clock(0.45)
    skin = _struck(t, hertz * (1 + 0.7 * np.exp(-t * 40)), ((1, 0.8, 9), (1.6, 0.3, 16), (2.3, 0.2, 24)))
    return np.asarray(skin + 0.1 * noise(len(t), 900, 1.3) * np.exp(-t * 60) * _fades(t, 0.001, 0.1))


def block(hertz: float, seconds: float, slide: bool = False) -> Wave:
    t = clock(0.12)
    return _struck(t, _pitch(t, hertz, slide, 0), ((1, 0.8, 50), (2.57, 0.3, 90)))


def cymbal(hertz: float, seconds: float, slide: bool = False) -> Wave:
    t = clock(seconds + 0.05)
    return np.asarray(0.22 * noise(len(t), 5600, 0.6) * np.exp(-5 * t / t[-1]) * _fades(t, 0.004, 0.03))


def _swell(t: Wave, rise: float) -> Wave:
    return _fades(t, max(0.002, rise * t[-1]), (1 - rise) * t[-1])


def sweep(start: float, end: float, seconds: float, rise: float, overtones: int = 3) -> Wave:
    t = clock(seconds)
    pitch = np.geomspace(start, end, len(t))
    return np.asarray(0.6 * np.sum([_partial(pitch, n) / n ** 1.5 for n in range(1, overtones + 1)], 0)
                      * _swell(t, rise))


def growl(start: float, end: float, seconds: float, rise: float) -> Wave:
    wave = sweep(start, end, seconds, rise, overtones=24)
    return wave * (0.6 + 0.4 * noise(len(wave), 45, 1.5))


def wind(start: float, end: float, seconds: float, rise: float) -> Wave:
    """Noise whose band moves from one pitch to another."""
    t = clock(seconds)
    bands = [noise(len(t), hertz, 0.7) * np.maximum(0, 1 - np.abs(5 * t / t[-1] - index))
             for index, hertz in enumerate(np.geomspace(start, end, 6))]
    return np.asarray(0.35 * np.sum(bands, 0) * _swell(t, rise))


def reverberated(wave: Wave, wet: float, seconds: float) -> Wave:
    """Adds a room. The echo wraps round to the start, so a loop has no seam."""
    t = clock(seconds)
    room = noise(len(t), 1100, 2.4) * np.exp(-6.9 * t / seconds) * np.clip((t - 0.015) / 0.02, 0, 1)
    response = np.fft.rfft(room / np.linalg.norm(room), len(wave))
    return np.asarray(wave + 0.5 * wet * np.fft.irfft(np.fft.rfft(wave) * response, len(wave)))


INSTRUMENTS: dict[str, Callable[[float, float, bool], Wave]] = {
    voice.__name__: voice
    for voice in (zither, lute, bass, flute, fiddle, reeds, bell, gong, drum, block, cymbal)}
GLIDES: dict[str, Callable[[float, float, float, float], Wave]] = {
    "sweep": sweep, "growl": growl, "wind": wind}


def hertz_of(name: str) -> float:
    """The pitch of a name such as A4 or Bb3."""
    semitone = "C D EF G A B".index(name[0]) - ("b" in name) + 12 * int(name[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))
