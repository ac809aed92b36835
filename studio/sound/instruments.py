"""The instruments. Each turns a note into samples, ring-out included."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from studio.sound.synth import HIGHEST, RATE, Wave, clock, faded, noise, ringing, wander

Resonances = tuple[tuple[float, float], ...]  # Of a body: hertz, and how much it adds there.


class Note(NamedTuple):
    hertz: float
    seconds: float
    slide: float = 0  # The semitones from which it arrives.
    take: int = 0  # No two takes are played quite alike.


def _coloured(hertz: Wave, body: Resonances) -> Wave:
    return np.asarray(1 + np.sum([lift / (1 + (5 * np.log2(hertz / peak)) ** 2) for peak, lift in body], 0))


@lru_cache(256)
def _hiss(hertz: float, octaves: float) -> Wave:
    return noise(1 << 16, hertz, octaves).astype(np.float32)


def _air(count: int, hertz: float, octaves: float, take: int) -> Wave:
    return np.resize(np.roll(_hiss(hertz, octaves), 9001 * take), count)


def _with_tap(wave: Wave, strength: float, hertz: float, decay: float, take: int) -> Wave:
    """Adds the noise of the nail or stick."""
    t = clock(7 / decay)[:len(wave)]
    wave[:len(t)] += strength * _air(len(t), hertz, 1.2, take) * np.exp(-t * decay)
    return wave


def _bend(t: Wave, note: Note, vibrato: float, speed: float) -> Wave:
    """The pitch as a ratio: a slide into the note, then a vibrato that grows."""
    waver = np.clip((t - 0.2) / 0.45, 0, 1) * np.sin(2 * np.pi * (speed + 0.2 * note.take + 0.15 * t) * t)
    return np.asarray(np.exp2((vibrato * waver + note.slide * np.exp(-(t / 0.08) ** 2)) / 12))


@dataclass(frozen=True)
class Plucked:
    """A stiff string that swings in two planes, a little out of tune with each other, on a wooden box."""

    place: float  # Where it is plucked, as a share of its length.
    decay: float
    dullness: float
    rings: float  # Seconds after the note's end.
    body: Resonances

    def __call__(self, note: Note) -> Wave:
        seconds = note.seconds + self.rings
        n = np.arange(1, min(36, int(HIGHEST / note.hertz)))
        hertz = note.hertz * n * np.sqrt(1 + 5e-5 * n * n)
        strengths = np.sin(np.pi * n * self.place * (1 + 0.11 * note.take)) / n ** self.dullness
        strengths *= _coloured(hertz, self.body)
        decays = self.decay * (0.7 + hertz / 900 + (hertz / 3200) ** 2)
        box, lifts = np.array(self.body).T
        wave = ringing(np.r_[hertz, hertz * 1.0016, box], np.r_[strengths, 0.35 * strengths, 0.1 * lifts],
                       np.r_[decays * 1.5, decays * 0.55, 25 + box / 14], seconds)
        if note.slide or note.seconds > 0.9:  # The left hand presses the string.
            wave = np.interp(np.cumsum(_bend(clock(seconds), note, 0.16, 4.8)), np.arange(len(wave)), wave, right=0)
        return faded(_with_tap(0.6 * wave, 0.06, 3400, 220, note.take), 0.0015, self.rings * 0.7)


@dataclass(frozen=True)
class Held:
    """Blown or bowed. It swells, is brighter the louder it is, and never holds its pitch exactly."""

    harmonics: tuple[float, ...]
    body: Resonances
    attack: float
    release: float
    vibrato: float
    breath: float
    players: tuple[float, ...] = (1,)  # The tuning of each.

    def __call__(self, note: Note) -> Wave:
        count, step, size = round((note.seconds + self.release * 0.7) * RATE), 64, 4096
        t = np.arange(count // step + 1) * step / RATE  # What changes slowly is worked out once in a step.
        seed, turns = round(note.hertz) + note.take, 2 + int(9 * t[-1])
        pitch = note.hertz * _bend(t, note, self.vibrato, 5.1) * (1 + 0.0017 * wander(len(t), turns, seed))
        force = 0.68 + 0.32 * np.sin(np.pi * (t / t[-1]) ** 0.8) + 0.05 * wander(len(t), turns, seed + 1)
        force *= 1 + 5 * (pitch / note.hertz - 1).clip(-0.02, 0.02)
        n = np.arange(1, min(len(self.harmonics), int(HIGHEST / note.hertz)) + 1)
        strengths = np.array(self.harmonics)[n - 1] * _coloured(n * note.hertz, self.body)
        spectrum = np.r_[0, strengths * np.exp(1j * n * n) / np.linalg.norm(strengths)] * size / 2
        soft = np.fft.irfft(spectrum / np.r_[1, n], size).astype(np.float32)
        edge = np.fft.irfft(spectrum, size).astype(np.float32) - soft
        phase = np.cumsum(np.repeat(pitch * size / RATE, step)[:count])
        swell = np.repeat(force.astype(np.float32), step)[:count]
        wave = self.breath * (_air(count, note.hertz * 2, 0.25, note.take) + _air(count, 3800, 1.1, note.take))
        for player, tuning in enumerate(self.players):
            at = (phase * tuning + 1500 * player).astype(np.int64) & (size - 1)
            wave += (soft[at] + edge[at] * swell ** 2) / (1 + player)
        wave = _with_tap(0.45 * wave * swell, 3 * self.breath, 2200, 35, note.take)
        return faded(wave, min(self.attack, note.seconds / 3), self.release)


@dataclass(frozen=True)
class Struck:
    """Each mode is a ratio, a strength and a decay, and has a twin that beats against it."""

    modes: tuple[tuple[float, float, float], ...]
    rings: float
    tap: tuple[float, float, float]  # The stick's noise: strength, hertz and decay.
    sag: float = 0  # How far above its pitch a skin starts.

    def __call__(self, note: Note) -> Wave:
        ratios, strengths, decays = np.array(self.modes).T
        strengths = strengths * np.random.RandomState(note.take).uniform(0.75, 1.25, len(ratios)) ** (ratios > 1)
        wave = ringing(note.hertz * np.r_[ratios, ratios * 1.004], np.r_[strengths, 0.3 * strengths],
                       np.r_[decays, decays * 0.8], self.rings)
        if self.sag:
            speed = 1 + self.sag * np.exp(-35 * clock(self.rings))
            wave = np.interp(np.cumsum(speed) - speed[0], np.arange(len(wave)), wave, right=0)
        return faded(_with_tap(0.8 * wave, *self.tap, note.take), 0.001, self.rings / 3)


def cymbal(note: Note) -> Wave:
    seconds = note.seconds + 0.05
    hertz = np.random.RandomState(note.take).uniform(45, 110, 60) ** 2
    metal = ringing(hertz, 0.025, (3 + hertz / 4000) / seconds, seconds)
    return faded(_with_tap(metal, 0.16, 6500, 6 / seconds, note.take), 0.003, 0.03)


def _falling(count: int, dullness: float) -> tuple[float, ...]:
    return tuple(n ** -dullness for n in range(1, count + 1))


INSTRUMENTS: dict[str, Callable[[Note], Wave]] = {
    "zither": Plucked(0.14, 1.3, 1.25, 1.3, ((130, 0.8), (290, 1), (560, 0.7), (1250, 0.6), (2700, 0.5))),
    "lute": Plucked(0.1, 3, 1.05, 0.3, ((240, 0.6), (480, 1.1), (1050, 0.8), (2400, 1))),
    "bass": Plucked(0.21, 1.9, 1.35, 0.2, ((105, 0.7), (200, 1), (420, 0.6))),
    "flute": Held((1, 0.42, 0.3, 0.11, 0.1, 0.05, 0.04, 0.02, 0.015), ((3900, 1.2),), 0.04, 0.09, 0.19, 0.022),
    "xiao": Held((1, 0.16, 0.2, 0.04, 0.03, 0.01), ((900, 0.4),), 0.09, 0.16, 0.15, 0.035),
    "fiddle": Held(_falling(22, 1.3), ((520, 0.8), (1050, 1.8), (2400, 1.5)), 0.07, 0.12, 0.3, 0.01),
    "shawm": Held(_falling(14, 1.1), ((1250, 2.2), (2900, 1)), 0.025, 0.07, 0.22, 0.008),
    "reeds": Held(_falling(9, 1.6), ((750, 0.6),), 0.35, 0.5, 0, 0.005, (1, 1.004)),
    "viols": Held(_falling(26, 1.35), ((210, 1), (450, 1), (1500, 0.7)), 0.25, 0.45, 0.09, 0.006, (1, 1.005, 0.996)),
    "bell": Struck(((1, 0.5, 2), (2, 0.13, 3), (2.76, 0.15, 5), (5.4, 0.07, 9), (8.9, 0.03, 16)), 1.8,
                   (0.02, 5000, 300)),
    "chime": Struck(((0.5, 0.12, 0.9), (1, 0.5, 1.1), (2, 0.22, 1.7), (2.4, 0.1, 3), (3, 0.14, 2.6), (4.1, 0.09, 4),
                     (5.4, 0.06, 6), (6.8, 0.04, 9)), 3.2, (0.04, 1800, 120)),
    "slats": Struck(((1, 0.7, 7), (3.99, 0.2, 22), (9.2, 0.06, 50)), 0.7, (0.05, 1500, 200)),
    "gong": Struck(((1, 0.4, 0.8), (1.01, 0.2, 0.7), (2, 0.25, 1.1), (2.42, 0.15, 1.4), (3.01, 0.16, 1.5),
                    (4.17, 0.1, 1.8), (5.43, 0.08, 2), (6.8, 0.06, 2.2), (8.7, 0.04, 2.4), (11.3, 0.03, 2.8),
                    (14.9, 0.02, 3)), 3.8, (0.02, 1500, 3), 0.04),
    "drum": Struck(((1, 0.8, 8), (1.59, 0.36, 14), (2.14, 0.26, 19), (2.3, 0.18, 22), (2.92, 0.14, 28),
                    (3.6, 0.1, 36), (4.6, 0.07, 45)), 0.6, (0.14, 1000, 60), 0.55),
    "block": Struck(((1, 0.8, 50), (1.47, 0.15, 70), (2.57, 0.3, 90)), 0.12, (0.08, 2600, 400)),
    "cymbal": cymbal}
