"""Music and sound effects: levels them, encodes them as Ogg Vorbis, and fails if any clips."""

import subprocess
from pathlib import Path

import numpy as np

from studio.sound.score import perform, statements
from studio.sound.synth import GLIDES, INSTRUMENTS, RATE, Wave, hertz_of, reverberated

HERE = Path(__file__).parent
MUSIC_DB = -22
EFFECT_DB = -16
PEAK_LIMIT = 0.95


def _effect(layers: list[list[str]]) -> Wave:
    mix = np.zeros(6 * RATE)
    for voice, start, seconds, gain, *rest in layers:
        if voice in GLIDES:
            waves = [GLIDES[voice](float(rest[0]), float(rest[1]), float(seconds), float(rest[2]))]
        else:
            waves = [INSTRUMENTS[voice](hertz_of(name), float(seconds), False) for name in rest]
        for index, wave in enumerate(waves):
            first = round((float(start) + index * float(seconds)) * RATE)
            mix[first:first + len(wave)] += wave * float(gain)
    mix = reverberated(mix, 0.2, 0.5)
    return mix[:np.nonzero(np.abs(mix) > np.abs(mix).max() / 1000)[0][-1]]


def levelled(wave: Wave, decibels: float, window: int) -> Wave:
    """Scales a wave so that its loudest `window` samples have the given RMS level."""
    energy = np.cumsum(np.pad(wave, (1, window)) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(wave * 10 ** (decibels / 20) / loudest)


def _check_peak(wave: Wave, path: Path) -> None:
    if (peak := np.abs(wave).max()) > PEAK_LIMIT:
        raise ValueError(f"{path} would clip: its peak is {peak:.2f}, and the limit is {PEAK_LIMIT}")


def decoded(path: Path) -> Wave:
    raw = subprocess.run(["oggdec", "-Q", "-R", "-o", "-", path], check=True, stdout=subprocess.PIPE).stdout
    return np.frombuffer(raw, "<i2") / 32768


def encode(wave: Wave, path: Path) -> None:
    _check_peak(wave, path)
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["oggenc", "-Q", "-r", "-C", "1", "-R", str(RATE), "-q", "4", "--serial", "1", "-o", str(path)]
    subprocess.run([*command, "-"], input=np.round(wave * 32767).astype("<i2").tobytes(), check=True)
    _check_peak(decoded(path), path)  # Encoding moves the peaks.


def build(missions: Path) -> None:
    audio = missions / "base" / "audio"
    for path in sorted((HERE / "scores").glob("*.txt")):
        loop = perform(path)
        encode(levelled(loop, MUSIC_DB, len(loop)), audio / "music" / f"{path.stem}.ogg")
    lines = statements(HERE / "effects.txt")
    starts = [index for index, words in enumerate(lines) if words[0] == "=="]
    for start, end in zip(starts, starts[1:] + [len(lines)]):
        _, name, decibels = lines[start]
        wave = levelled(_effect(lines[start + 1:end]), EFFECT_DB + float(decibels), RATE // 10)
        encode(wave, audio / f"{name}.ogg")
