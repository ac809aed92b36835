"""Music, ambience and sound effects: levels them, and encodes them into the missions."""

from pathlib import Path

from studio.sound.ambience import AMBIENCES
from studio.sound.effects import takes_of
from studio.sound.levels import at_loudness, levelled
from studio.sound.ogg import encode, encode_loop
from studio.sound.score import SCORES, Score
from studio.sound.synth import RATE

MUSIC_LUFS = -20
AMBIENCE_LUFS = -33
EFFECT_DB = -16


def build(missions: Path, wanted: str = "") -> None:
    """Makes the sounds whose names start with `wanted`."""
    for path in sorted(SCORES.glob("*/*.txt")):
        if (name := f"music/{path.stem}").startswith(wanted):
            loop = at_loudness(Score(path).perform(), MUSIC_LUFS)
            encode_loop(loop, missions / path.parent.name / "audio" / f"{name}.ogg")
    for place, make in AMBIENCES.items():
        if (name := f"ambience/{place}").startswith(wanted):
            encode_loop(at_loudness(make(), AMBIENCE_LUFS), missions / "lanterns" / "audio" / f"{name}.ogg")
    for name, decibels, wave in takes_of(wanted):
        encode(levelled(wave, EFFECT_DB + decibels, RATE // 10), missions / "base" / "audio" / f"{name}.ogg", 2)
