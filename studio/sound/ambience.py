"""The campaign's ambience: stereo loops of a steady bed, with small sounds scattered over it."""

from collections.abc import Callable

import numpy as np
from numpy.random import RandomState

from studio.sound.instruments import INSTRUMENTS, Note
from studio.sound.room import in_hall
from studio.sound.synth import (RATE, Wave, add_round, clock, faded, grit, growl, hertz_of, noise, panned, ringing,
                                sweep, wander)

_COUNT = 40 * RATE
Call = Callable[[RandomState], Wave]


def _bed(hertz: float, octaves: float, gusts: int = 5, depth: float = 0.3) -> Wave:
    """A band of noise that swells so many times, and reaches one ear after the other."""
    band = noise(_COUNT, hertz, octaves) * np.exp(depth * wander(_COUNT, gusts, gusts))
    return np.array([band, 0.9 * np.roll(band, RATE // 2) + 0.4 * band], np.float32)


def _scattered(call: Call, count: int) -> Wave:
    """So many calls, from near and far and from every side."""
    loop, dice = np.zeros((2, _COUNT), np.float32), RandomState(count)
    for index in range(count):
        wave = panned(call(dice) * dice.uniform(0.55, 1) ** 2, dice.uniform(-0.9, 0.9))
        add_round(loop, wave, round((index + dice.uniform(0, 1.6)) * _COUNT / count))
    return loop


def _repeated(wave: Wave, times: int, gap: float) -> Wave:
    return np.concatenate([np.pad(wave, (0, round(gap * RATE))) * swell for swell in np.hanning(times + 4)[2:-2]])


def _bubble(dice: RandomState) -> Wave:
    hertz = 350 * 2 ** dice.uniform(0, 2.6)
    return sweep(hertz, hertz * 1.4, 30 / hertz, 0.1, 1)


def _drip(dice: RandomState) -> Wave:
    hertz = dice.uniform(800, 1900)
    return sweep(hertz, hertz * 1.7, 0.06, 0.04, 1)


def _bird(dice: RandomState) -> Wave:
    hertz = dice.uniform(2300, 3900)
    call = sweep(hertz, hertz * dice.choice([0.7, 1.3]), dice.uniform(0.04, 0.13), 0.4, 2)
    return np.concatenate([_repeated(call, dice.randint(2, 7), 0.05), sweep(hertz * 1.2, hertz * 0.8, 0.2, 0.3, 2)])


def _hawk(dice: RandomState) -> Wave:
    return growl(dice.uniform(2200, 2600), 1600, 0.9, 0.15)


def _hen(dice: RandomState) -> Wave:
    return _repeated(growl(dice.uniform(480, 600), 380, 0.07, 0.2), dice.randint(3, 6), 0.15)


def _frog(dice: RandomState) -> Wave:
    hertz = dice.uniform(380, 820)
    croak = _repeated(ringing([hertz, hertz * 2.3], [1, 0.5], [170, 240], 0.024), dice.randint(6, 12), 0)
    return _repeated(croak, dice.randint(1, 4), 0.16)


def _cricket(dice: RandomState) -> Wave:
    hertz = dice.uniform(4100, 4800)
    return _repeated(_repeated(sweep(hertz, hertz, 0.018, 0.4, 1), 4, 0.012), dice.randint(4, 9), 0.22)


def _crackle(dice: RandomState) -> Wave:
    t = clock(0.02)
    return faded(dice.standard_normal(len(t)) * np.exp(-t * dice.uniform(250, 900)) * dice.rand() ** 3, 0.0003, 0.005)


def _creak(dice: RandomState) -> Wave:
    return growl(dice.uniform(90, 150), dice.uniform(130, 210), dice.uniform(0.4, 0.9), 0.6)


def _sand(dice: RandomState) -> Wave:
    return grit(dice.uniform(2500, 4000), 1500, 1.6, 0.2)


def _knocks(instrument: str, notes: str, most: int) -> Call:
    def call(dice: RandomState) -> Wave:
        wave = np.zeros(5 * RATE)
        for name in dice.choice(notes.split(), dice.randint(1, most + 1)):
            add_round(wave, INSTRUMENTS[instrument](Note(hertz_of(name), 0.1)), dice.randint(RATE))
        return wave
    return call


def _stream() -> Wave:
    return np.asarray(_bed(700, 1.9, 23, 0.2) + 2.2 * _scattered(_bubble, 1500))


def _gusts(depth: float) -> Wave:
    return np.asarray(_bed(260, 1.2, 7, depth) + 0.4 * _bed(620, 0.16, 9, 1.5 * depth)
                      + 0.2 * _bed(1500, 1, 7, 1.4 * depth))


# What rings is tuned to the music of the place.
AMBIENCES: dict[str, Callable[[], Wave]] = {
    "river": lambda: np.asarray(
        _stream() + 2 * _scattered(_bubble, 500) + 7 * _scattered(_bird, 6) + 3 * _scattered(_cricket, 9)),
    "rain": lambda: np.asarray(_bed(2600, 1.7, 11, 0.15) + 0.5 * _bed(400, 1.4) + 16 * _scattered(_crackle, 2400)
                               + 4 * _scattered(_drip, 50)),
    "village": lambda: in_hall(
        0.4 * _bed(300, 1.5, 6, 0.5) + 4 * _scattered(_bird, 13) + 7 * _scattered(_hen, 5), 0.1),
    "hearth": lambda: np.asarray(
        0.5 * _bed(150, 1.3, 61, 0.35) + 7 * _scattered(_crackle, 420) + 0.7 * _scattered(_bubble, 160)),
    "bamboo": lambda: in_hall(
        0.25 * _bed(3000, 1.2, 9, 0.9) + 0.4 * _bed(350, 1.2, 9, 0.5) + 4 * _scattered(_bird, 7)
        + 5 * _scattered(_knocks("block", "E4 G4 A4 D5", 4), 11) + 2 * _scattered(_creak, 4), 0.3),
    "marsh": lambda: in_hall(0.5 * _bed(300, 1.4) + 9 * _scattered(_frog, 37) + 2 * _scattered(_cricket, 26)
                             + 3 * _scattered(_bubble, 45), 0.3),
    "cave": lambda: in_hall(_bed(120, 1.2, 6, 0.4) + 14 * _scattered(_drip, 33), 1),
    "wind": lambda: np.asarray(_gusts(0.7) + 2 * _scattered(_hawk, 2)),
    "shrine": lambda: in_hall(0.6 * _gusts(0.4) + 3 * _scattered(_knocks("bell", "C6 D6 G6 A6", 4), 7)
                              + 2 * _scattered(_bird, 3), 0.6),
    "tomb": lambda: in_hall(_bed(85, 0.9, 5, 0.5) + 0.25 * _bed(330, 0.12, 8, 1) + 2 * _scattered(_sand, 5)
                            + 7 * _scattered(_drip, 8), 0.9),
    "flood": lambda: in_hall(0.6 * _stream() + _bed(220, 1, 29, 0.7) + 10 * _scattered(_drip, 41)
                             + 2 * _scattered(_knocks("chime", "Bb3 F4", 1), 3), 0.9),
    "gale": lambda: np.asarray(
        _gusts(0.9) + 0.2 * _bed(1040, 0.08, 13, 1.5) + 3 * _scattered(_creak, 6) + 3 * _scattered(_hawk, 3))}
