"""Writes and reads Ogg Vorbis, and refuses what would clip."""

import io
import subprocess
import wave as wav
from pathlib import Path

import numpy as np

from studio.sound.synth import RATE, Wave

PEAK_LIMIT = 0.95
_LOOP_QUALITY = 0  # Loops are nearly all of a mission's size.
_OVERLAP = RATE // 4


def _check_peak(wave: Wave, path: Path) -> None:
    if (peak := np.abs(wave).max()) > PEAK_LIMIT:
        raise ValueError(f"{path} would clip: its peak is {peak:.2f}, and the limit is {PEAK_LIMIT}")


def decoded(path: Path) -> tuple[Wave, int]:
    """A row for each channel, and the rate."""
    data = subprocess.run(["oggdec", "-Q", "-o", "-", path], check=True, stdout=subprocess.PIPE).stdout
    with wav.open(io.BytesIO(data)) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2").reshape(-1, file.getnchannels())
        return samples.T * np.float32(1 / 32768), file.getframerate()


def encode(wave: Wave, path: Path, quality: int = 4, rate: int = RATE) -> Wave:
    """Gives what will be heard, whose peaks the encoding has moved."""
    _check_peak(wave, path)
    path.parent.mkdir(parents=True, exist_ok=True)
    command = ["oggenc", "-Q", "-r", "-C", str(wave.ndim), "-R", str(rate), "-q", str(quality), "--serial", "1"]
    subprocess.run([*command, "-o", str(path), "-"], input=np.round(wave.T * 32767).astype("<i2").tobytes(), check=True)
    heard = decoded(path)[0]
    _check_peak(heard, path)
    return heard


def encode_loop(loop: Wave, path: Path) -> None:
    """Encoding errs differently at the two ends, which would tick. So the start is written again after the end,
    and the loop is marked where the two copies agree best."""
    length = loop.shape[1]
    heard = encode(np.hstack([loop, loop[:, :_OVERLAP]]), path, _LOOP_QUALITY)
    gap = np.abs(heard[:, :_OVERLAP] - heard[:, length:]).max(0)
    start = np.argmin(gap[:-1] + gap[1:]) + 1
    subprocess.run(["vorbiscomment", "-w", "-t", f"LOOPSTART={start}", "-t", f"LOOPLENGTH={length}", path], check=True)


def marked_loop(path: Path) -> slice:
    lines = subprocess.run(["vorbiscomment", "-l", path], check=True, stdout=subprocess.PIPE, text=True).stdout
    marks = {name: int(value) for name, value in (line.split("=") for line in lines.split())}
    return slice(marks["LOOPSTART"], marks["LOOPSTART"] + marks["LOOPLENGTH"])
