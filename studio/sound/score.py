"""Plays a score from scores/NAME.txt into one seamless loop.

Scores use numbered notation on the pentatonic scale. A note is a degree (1 2 3 5 6, or 0 for a rest), then
`'` or `,` for each octave up or down, then `:N` if it lasts N eighths. `/` before it slides into the note,
and `~` after it is a tremolo. In a figure, r, t and f are the root, third and fifth of each bar's chord.

    set KEY TEMPO EIGHTHS ROOM            the pitch of 1, quarters a minute, a bar's length, reverb
    phrase NAME NOTES | NOTES ...         four bars; a figure of one or two bars is repeated
    chords DEGREE ... | ...               each bar's root, for the whole piece
    play INSTRUMENT OCTAVE GAIN NAME ...  a phrase for every four bars, or `-` for silence
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from studio.sound.synth import INSTRUMENTS, RATE, Wave, hertz_of, reverberated

_NOTE = re.compile(r"(/?)([012356rtf])([',]*)(?::([\d.]+))?(~?)")
_DEGREES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}
# Root, third and fifth in semitones; where the scale lacks one, a neighbour stands in.
_CHORDS = {"1": (0, 4, 7), "2": (2, 7, 9), "3": (4, 7, 12), "5": (-5, -3, 2), "6": (-3, 0, 4)}
_PHRASE_BARS = 4


def statements(path: Path) -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def _notes(bar: str, chord: str, eighths: float) -> Iterator[tuple[float, float, int, bool, float]]:
    """Yields each note's start and length in eighths, semitone, slide and strength."""
    start = 0.0
    for word in bar.split():
        if not (match := _NOTE.fullmatch(word)):
            raise ValueError(f"{word!r} is not a note")
        slide, degree, marks, written, tremolo = match.groups()
        length = float(written or 1)
        if degree != "0":
            semitone = (_DEGREES | dict(zip("rtf", _CHORDS[chord])))[degree]
            semitone += 12 * (marks.count("'") - marks.count(","))
            strokes = round(length * 3) if tremolo else 1
            for stroke in range(strokes):
                strength = 0.55 if stroke else 1 if start == 0 else 0.8 if start % 2 else 0.9
                yield start + stroke * length / strokes, length / strokes, semitone, bool(slide), strength
        start += length
    if start != eighths:
        raise ValueError(f"the bar {bar.strip()!r} has {start:g} eighths, not {eighths:g}")


@cache
def _sounded(instrument: str, hertz: float, seconds: float, slide: bool) -> Wave:
    return INSTRUMENTS[instrument](hertz, seconds, slide)


def perform(path: Path) -> Wave:
    lines = statements(path)
    key, *settings = next(words for kind, *words in lines if kind == "set")
    tempo, eighths, room = map(float, settings)
    chords = [word for kind, *words in lines if kind == "chords" for word in words if word != "|"]
    phrases = {words[0]: " ".join(words[1:]).split("|") for kind, *words in lines if kind == "phrase"}
    eighth = 30 / tempo
    loop = np.zeros(round(len(chords) * eighths * eighth * RATE))
    for instrument, octave, gain, *names in (words for kind, *words in lines if kind == "play"):
        if len(names) * _PHRASE_BARS != len(chords):
            raise ValueError(f"{path.name}: the {instrument} has {len(names)} phrases for {len(chords)} bars")
        for index, chord in enumerate(chords):
            if (name := names[index // _PHRASE_BARS]) == "-":
                continue
            bar = phrases[name][index % len(phrases[name])]
            for start, length, semitone, slide, strength in _notes(bar, chord, eighths):
                hertz = hertz_of(key) * 2 ** (int(octave) + semitone / 12)
                note = _sounded(instrument, hertz, length * eighth, slide)
                first = round((index * eighths + start) * eighth * RATE)
                loop[(first + np.arange(len(note))) % len(loop)] += note * strength * float(gain)
    return reverberated(loop, room, 1 + 2 * room)
