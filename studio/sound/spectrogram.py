"""Draws sounds to be judged by eye: `python3 -m studio.sound.spectrogram OUT.png FILE.ogg...`."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from studio.sound.levels import loudness
from studio.sound.ogg import decoded

WIDTH, HEIGHT, GRAPH, WINDOW = 1500, 230, 50, 4096


def picture(path: Path) -> Image.Image:
    """Pitch from 40 Hz to 18 kHz over 70 dB, and under it the level, from -45 to -5 dB."""
    wave, rate = decoded(path)
    mono = np.pad(wave.mean(0), WINDOW // 2)
    frames = mono[np.linspace(0, len(mono) - WINDOW, WIDTH).astype(int)[:, None] + np.arange(WINDOW)]
    rows = np.minimum(np.geomspace(18000, 40, HEIGHT) * WINDOW / rate, WINDOW // 2).astype(int)
    strength = np.abs(np.fft.rfft(frames * np.hanning(WINDOW)))[:, rows].T / (WINDOW / 4)
    heat = np.clip((20 * np.log10(strength + 1e-9) + 90) / 70, 0, 1)[..., None]
    level = 20 * np.log10(frames.std(1) + 1e-9) > np.linspace(-5, -45, GRAPH)[:, None]
    pixels = np.vstack([np.clip(heat * (2, 2, 3) - (0.3, 0.9, 2), 0, 1), level[..., None] * (0.3, 0.6, 0.8)])
    image = Image.fromarray((255 * pixels).astype(np.uint8))
    ImageDraw.Draw(image).text((4, 2), f"{path.stem}: {wave.shape[1] / rate:.1f} s, {loudness(wave):.1f} LUFS, "
                                       f"peak {np.abs(wave).max():.2f}")
    return image


if __name__ == "__main__":
    Image.fromarray(np.vstack([np.asarray(picture(Path(name))) for name in sys.argv[2:]])).save(sys.argv[1])
