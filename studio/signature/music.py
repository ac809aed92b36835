"""Plays the scores in scores/ and the effects in effects.txt on a small synthesiser.

A score is lines of these. A note is a name such as Eb4, `r` for a rest, or in a figure a number, which counts up the
notes of its bar's chord from 1; `+` joins notes that sound together, and `:N` makes one last N eighths.

    tempo QUARTERS                      a minute. A bar has eight eighths
    chords NOTE+NOTE... ...             one for each bar of the whole piece
    play VOICE OCTAVE GAIN FIRST NOTES  bars set apart by `|`, from the bar FIRST on; with `*` they repeat throughout
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import numpy as np

from studio.sound import EFFECT_DB, ogg, room, synth
from studio.sound.levels import levelled
from studio.sound.score import statements
from studio.sound.synth import Wave, hertz_of

HERE = Path(__file__).parent
RATE = 22050
MUSIC_DB = -22
_BAR = 8

clock, noise = partial(synth.clock, rate=RATE), partial(synth.noise, rate=RATE)
reverberated, encode = partial(room.reverberated, rate=RATE), partial(ogg.encode, rate=RATE)


def _shaped(wave: Wave, t: Wave, decay: float, attack: float = 0.004) -> Wave:
    return np.asarray(wave * np.exp(-t * decay) * np.minimum(1, t / attack) * np.minimum(1, (t[-1] - t) / 0.03))


def _pulse(pitch: Wave, duty: float, dullness: float = 1) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    harmonics = range(1, max(2, min(16, int(0.45 * RATE / pitch.max()))))
    return np.asarray(np.sum([np.sin(np.pi * n * duty) / n ** dullness * np.cos(n * phase) for n in harmonics], 0))


def _wavering(t: Wave, hertz: float, depth: float) -> Wave:
    return np.asarray(hertz * (1 + depth * np.clip(t * 4 - 0.5, 0, 1) * np.sin(2 * np.pi * 6 * t)))


def _modulated(t: Wave, hertz: float, ratio: float, depth: float, decay: float) -> Wave:
    phase = 2 * np.pi * hertz * t
    return np.asarray(np.sin(phase + depth * np.exp(-t * decay) * np.sin(phase * ratio)))


# Each gives a note from its clock and its pitch, and rings on for so long after it.
_VOICES: dict[str, tuple[Callable[[Wave, float], Wave], float]] = {
    "keys": (lambda t, hertz: _shaped(_modulated(t, hertz, 1, 1.6, 5), t, 3), 0.08),
    "vibes": (lambda t, hertz: _shaped(_modulated(t, hertz, 4, 0.9, 14) * (1 + 0.25 * np.sin(t * 32)), t, 2.6), 0.5),
    "bass": (lambda t, hertz: _shaped(_modulated(t, hertz, 1, 2.2, 9), t, 2.5), 0.02),
    "lead": (lambda t, hertz: _shaped(_pulse(_wavering(t, hertz, 0.008), 0.25), t, 1.2), 0.02),
    "blip": (lambda t, hertz: _shaped(_pulse(_wavering(t, hertz, 0), 0.5), t, 11), 0.03),
    "theremin": (lambda t, hertz: _shaped(_pulse(_wavering(t, hertz, 0.016), 0.4, 2.6), t, 0.4, 0.09), 0.1),
    "pad": (lambda t, hertz: _shaped(_pulse(t * 0 + hertz, 0.3, 1.8) + _pulse(t * 0 + hertz * 1.005, 0.2, 1.8),
                                     t, 0.6, 0.5), 0.3),
    "kick": (lambda t, hertz: _shaped(np.sin(2 * np.pi * hertz * (t + 0.05 * (1 - np.exp(-t * 40)))), t, 16), 0),
    "hiss": (lambda t, hertz: _shaped(0.5 * noise(len(t), hertz, 1), t, 18 + hertz / 160, 0.001), 0),
}


@cache
def _note(voice: str, hertz: float, seconds: float) -> Wave:
    sound, ring = _VOICES[voice]
    return sound(clock(seconds + ring), hertz)


def _notes(bar: str, chord: list[str]) -> Iterator[tuple[float, float, float]]:
    """Yields each note's start and length in eighths, and its pitch."""
    start = 0.0
    for word in bar.split():
        names, _, length = word.partition(":")
        for name in names.split("+"):
            if name.isdigit():
                octave, index = divmod(int(name) - 1, len(chord))
                yield start, float(length or 1), hertz_of(chord[index]) * 2 ** octave
            elif name != "r":
                yield start, float(length or 1), hertz_of(name)
        start += float(length or 1)
    if start != _BAR:
        raise ValueError(f"the bar {bar.strip()!r} has {start:g} eighths, not {_BAR}")


def _perform(path: Path) -> Wave:
    (_, tempo), *lines = statements(path)
    chords = [word.split("+") for kind, *words in lines if kind == "chords" for word in words]
    eighth = 30 / float(tempo)
    loop = np.zeros(round(len(chords) * _BAR * eighth * RATE))
    for voice, octave, gain, first, *words in (words for kind, *words in lines if kind == "play"):
        bars = " ".join(words).split("|")
        for count, index in enumerate(range(len(chords)) if first == "*" else range(int(first) - 1, len(chords))):
            if first != "*" and count == len(bars):
                break
            for start, length, hertz in _notes(bars[count % len(bars)], chords[index]):
                note = _note(voice, hertz * 2 ** int(octave), length * eighth)
                loop[(round((index * _BAR + start) * eighth * RATE) + np.arange(len(note))) % len(loop)] += (
                    note * float(gain))
    return reverberated(loop + 0.18 * np.roll(loop, round(3 * eighth * RATE)), 0.3, 1.4)


def _effect(layers: str) -> Wave:
    mix = np.zeros(3 * RATE)
    for layer in layers.split(";"):
        voice, seconds, *notes = layer.split()
        for index, name in enumerate(notes):
            if ">" in name:
                t = clock(float(seconds))
                high, low = map(float, name.split(">"))
                wave = _shaped(_pulse(np.geomspace(high, low, len(t)), 0.35), t, 2 / t[-1]) * 0.7
            else:
                wave = _note(voice, hertz_of(name), float(seconds))
            first = round(index * float(seconds) * RATE)
            mix[first:first + len(wave)] += wave
    return mix[:np.nonzero(mix)[0][-1] + RATE // 20]


def build(audio: Path) -> None:
    for path in sorted((HERE / "scores").glob("*.txt")):
        loop = _perform(path)
        encode(levelled(loop, MUSIC_DB, len(loop)), audio / "music" / f"{path.stem}.ogg")
    for name, decibels, *words in statements(HERE / "effects.txt"):
        encode(levelled(_effect(" ".join(words)), EFFECT_DB + float(decibels), RATE // 10), audio / f"{name}.ogg")
