r"""Plays a score from scores/ into one seamless stereo loop. Every score begins with scores/common.txt.

Scores use numbered notation on the pentatonic scale. A note is a degree (1 2 3 5 6, or 0 for a rest), then
`'` or `,` for each octave up or down, then `:N` if it lasts N eighths. `/` or `\` before it slides up or down
into the note, `~` after it is a tremolo, and `+` joins the notes of a chord. In a figure, r, t and f are the
root, third and fifth of each bar's chord.

    set KEY TEMPO EIGHTHS ROOM                the pitch of 1, quarters a minute, a bar's length, 0 to 1
    part NAME INSTRUMENT OCTAVE DECIBELS PAN  a player, levelled by measuring what they play
    phrase NAME [CHORD ...] NOTES | ...       a tune, with each bar's root; a figure has none, and is repeated
    play DECIBELS PART=PHRASE ...             the next section, on the chords of the first phrase that has any

In a section, `PART'` and `PART,` play an octave up and down, and `PHRASE*` plays it with its long notes broken
into turns. `over=PHRASE` takes that phrase's chords without its tune, and `key=N` moves all by N semitones.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from studio.sound.instruments import INSTRUMENTS, Note
from studio.sound.room import in_hall
from studio.sound.synth import RATE, Wave, add_round, gain_of, hertz_of, panned

SCORES = Path(__file__).parent / "scores"
_NOTE = re.compile(r"([/\\]?)((?:[012356rtf][',]*\+?)+)(?::([\d.]+))?(~?)")
_SLIDES = {"": 0, "/": -2, "\\": 2}
_DEGREES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}
# Root, third and fifth in semitones; where the third would rub against the scale, a neighbour stands in.
_CHORDS = {"1": (0, 4, 7), "2": (2, 7, 9), "3": (4, 7, 11), "4": (5, 9, 12), "5": (-5, -3, 2), "6": (-3, 0, 4)}
_TREMOLO_HERTZ = 12
_LEAD_IN = 0.06  # Seconds before the first beat, so that the seam cuts no attack.


class Stroke(NamedTuple):
    """Times are in eighths."""

    start: float
    length: float
    semitone: int
    slide: int
    strength: float


@dataclass
class Part:
    instrument: str
    octave: int
    decibels: float
    pan: float
    strokes: list[Stroke] = field(default_factory=list)
    dynamics: list[float] = field(default_factory=list)  # The gain of each section that it plays in.


def statements(path: Path) -> list[list[str]]:
    lines = path.read_text("utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


def _octaves(word: str) -> int:
    return 12 * (word.count("'") - word.count(","))


def _neighbour(semitone: int, way: int) -> int:
    return next(each for each in range(semitone + way, semitone + 4 * way, way) if each % 12 in _DEGREES.values())


def _flowered(stroke: Stroke) -> Iterator[Stroke]:
    """Ends a long note in a turn round itself, as teahouse players "add flowers" to a plain tune."""
    above, below = _neighbour(stroke.semitone, 1), _neighbour(stroke.semitone, -1)
    turn = {2: [above, stroke.semitone], 3: [below, stroke.semitone],
            4: [above, stroke.semitone, below, stroke.semitone]}.get(round(stroke.length), [])
    held = stroke.length - len(turn) / 2
    yield stroke._replace(length=held)
    for index, semitone in enumerate(turn):
        yield Stroke(stroke.start + held + index / 2, 0.5, semitone, 0, stroke.strength * 0.72)


class Score:
    """Reading one checks it, and gives each part its strokes."""

    def __init__(self, path: Path) -> None:
        self.parts: dict[str, Part] = {}
        self.phrases: dict[str, tuple[list[str], list[str]]] = {}  # Chords, and bars.
        self.bars = 0
        for kind, *words in statements(SCORES / "common.txt") + statements(path):
            try:
                self._read(kind, words)
            except (KeyError, ValueError) as error:
                raise ValueError(f"{path.name}: {kind} {' '.join(words)}: {error!r}") from error
        self.seconds = self.bars * self.eighths * self.eighth

    def _read(self, kind: str, words: list[str]) -> None:
        if kind == "set":
            self.key, self.eighth = hertz_of(words[0]), 30 / float(words[1])
            self.eighths, self.room = float(words[2]), float(words[3])
        elif kind == "part":
            self.parts[words[0]] = Part(words[1], int(words[2]), float(words[3]), float(words[4]))
        elif kind == "phrase":
            chords, _, notes = " ".join(words[1:]).rpartition("]")
            self.phrases[words[0]] = chords.lstrip("[").split(), notes.split("|")
        elif kind == "play":
            self._add_section(gain_of(float(words[0])), dict(word.split("=") for word in words[1:]))
        else:
            raise ValueError("no such statement")

    def _add_section(self, gain: float, cast: dict[str, str]) -> None:
        key = int(cast.pop("key", 0))
        chords = max((self.phrases[name.rstrip("*")][0] for name in cast.values()), key=bool)
        cast.pop("over", None)
        for player, name in cast.items():
            part, bars = self.parts[player.rstrip("',")], self.phrases[name.rstrip("*")][1]
            part.dynamics.append(gain)
            if not chords or len(chords) % len(bars):
                raise ValueError(f"the {len(bars)} bars of {name} do not fit {len(chords)} chords")
            for index, chord in enumerate(chords):
                arch = 0.85 + 0.15 * np.sin(np.pi * (index + 0.5) / len(chords))
                for plain in self._strokes(bars[index % len(bars)], chord):
                    part.strokes += [
                        each._replace(start=each.start + (self.bars + index) * self.eighths,
                                      semitone=each.semitone + key + _octaves(player),
                                      strength=each.strength * gain * arch)
                        for each in (_flowered(plain) if name.endswith("*") else [plain])]
        self.bars += len(chords)

    def _strokes(self, bar: str, chord: str) -> Iterator[Stroke]:
        start, pitches = 0.0, _DEGREES | dict(zip("rtf", _CHORDS[chord]))
        for word in bar.split():
            if not (match := _NOTE.fullmatch(word)):
                raise ValueError(f"{word!r} is not a note")
            slide, degrees, written, tremolo = match.groups()
            length = float(written or 1)
            count = round(length * self.eighth * _TREMOLO_HERTZ) if tremolo else 1
            accent = 1 if start == 0 else 0.7 if start % 1 else 0.8 if start % 2 else 0.9
            for string, degree in enumerate(degrees.split("+") if degrees != "0" else []):
                for again in range(count):
                    yield Stroke(start + again * length / count + string * 0.014 / self.eighth, length / count,
                                 pitches[degree[0]] + _octaves(degree), 0 if again else _SLIDES[slide],
                                 0.45 + 0.1 * (again % 2) if again else accent)
            start += length
        if start != self.eighths:
            raise ValueError(f"the bar {bar.strip()!r} has {start:g} eighths, not {self.eighths:g}")

    def _track(self, part: Part) -> Wave:
        """A player is never quite on the beat, and no two strokes are as strong."""
        track = np.zeros(round(self.seconds * RATE), np.float32)
        hand, sounded = np.random.RandomState(len(part.strokes)), cache(INSTRUMENTS[part.instrument])
        for start, length, semitone, slide, strength in part.strokes:
            note = Note(self.key * 2 ** (part.octave + semitone / 12), length * self.eighth, slide, hand.randint(2))
            first = round((_LEAD_IN + start * self.eighth + hand.normal(0, 0.004)) * RATE)
            add_round(track, sounded(note) * float(strength * hand.uniform(0.88, 1.08)), first)
        return track

    def perform(self) -> Wave:
        loop = np.zeros((2, round(self.seconds * RATE)), np.float32)
        for part in (each for each in self.parts.values() if each.strokes):
            track, window = self._track(part), RATE // 5
            levels = track[:len(track) // window * window].reshape(-1, window).std(1)
            usual = np.quantile(levels[levels > levels.max() / 8], 0.8) / np.mean(part.dynamics)
            loop += panned(track * float(gain_of(part.decibels) / usual), part.pan)
        return in_hall(loop, self.room)
