"""Measures and sets how loud a sound is."""

import numpy as np

from studio.sound.synth import RATE, Wave, gain_of


def levelled(wave: Wave, decibels: float, window: int) -> Wave:
    """Scales one channel so that its loudest `window` samples have the given RMS level."""
    energy = np.cumsum(np.pad(wave, (1, window)) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return np.asarray(wave * 10 ** (decibels / 20) / loudest)


def loudness(wave: Wave) -> float:
    """Of a row for each channel, in about LUFS: ITU-R BS.1770 without its gates, on every third block."""
    block = 4096
    blocks = wave[:, :wave.shape[1] // block * block].reshape(len(wave), -1, block)[:, ::3]
    squares = np.fft.rfftfreq(block, 1 / RATE) ** 2
    weights = (squares / (squares + 38 ** 2)) ** 2 * (1682 ** 4 + 2.51 * squares ** 2) / (1682 ** 4 + squares ** 2)
    window = np.hanning(block)
    power = (np.abs(np.fft.rfft(blocks * window)) ** 2).mean(1).sum(0) @ weights * 2 / (block * window @ window)
    return float(10 * np.log10(power) - 0.691)


def at_loudness(wave: Wave, lufs: float) -> Wave:
    return wave * gain_of(lufs - loudness(wave))
