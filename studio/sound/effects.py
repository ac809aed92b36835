"""Plays the effects of effects.txt."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from studio.sound.instruments import INSTRUMENTS, Note
from studio.sound.room import reverberated
from studio.sound.score import statements
from studio.sound.synth import GLIDES, RATE, Wave, hertz_of


def _effect(layers: list[list[str]], take: int) -> Wave:
    """After the first take, each layer strays in pitch, length and strength. Notes stay nearly in tune."""
    mix, hand = np.zeros(6 * RATE), np.random.RandomState(take)
    for voice, start, written, gain, *rest in layers:
        pitch, length, strength = 1 + hand.uniform(-1, 1, 3) * (0.16, 0.14, 0.2) * bool(take)
        seconds = float(written) * length
        if voice in GLIDES:
            waves = [GLIDES[voice](float(rest[0]) * pitch, float(rest[1]) * pitch, seconds, float(rest[2]))]
        else:
            waves = [INSTRUMENTS[voice](Note(hertz_of(name) * pitch ** 0.2, seconds, take=take)) for name in rest]
        for index, wave in enumerate(waves):
            first = round((float(start) + index * seconds) * RATE)
            mix[first:first + len(wave)] += wave * float(gain) * strength
    mix = reverberated(mix, 0.2, 0.5)
    return mix[:np.nonzero(np.abs(mix) > np.abs(mix).max() / 1000)[0][-1]]


def takes_of(wanted: str) -> Iterator[tuple[str, float, Wave]]:
    """Yields the stem, decibels and samples of each take of each effect whose name starts so."""
    lines = statements(Path(__file__).parent / "effects.txt")
    starts = [index for index, words in enumerate(lines) if words[0] == "=="]
    for start, end in zip(starts, starts[1:] + [len(lines)]):
        _, name, decibels, *takes = lines[start]
        for take in range(int(takes[0]) if takes else 1) if name.startswith(wanted) else ():
            yield f"{name}.{take + 1}" if take else name, float(decibels), _effect(lines[start + 1:end], take)
