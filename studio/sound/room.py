"""Reverberation. Echoes wrap round to the start, so a loop has no seam."""

import numpy as np

from studio.sound.synth import RATE, Wave, add_round, clock, noise

_BLOCK = 1 << 19


def reverberated(wave: Wave, wet: float, seconds: float, rate: int = RATE) -> Wave:
    """Adds a plain room to a short sound of one channel."""
    t = clock(seconds, rate)
    room = noise(len(t), 1100, 2.4, rate=rate) * np.exp(-6.9 * t / seconds) * np.clip((t - 0.015) / 0.02, 0, 1)
    response = np.fft.rfft(room / np.linalg.norm(room), len(wave))
    return np.asarray(wave + 0.5 * wet * np.fft.irfft(np.fft.rfft(wave) * response, len(wave)))


def _response(seconds: float, ear: int) -> Wave:
    """A few echoes from near walls, then a tail in which the high notes die first."""
    t = clock(seconds)
    bands = ((250, 0.35, 1), (900, 0.8, 0.9), (2800, 1, 0.6), (7500, 0.8, 0.3))
    tail = np.sum([noise(1 << 18, hertz, 1.2, ear)[:len(t)] * strength * np.exp(-6.9 * t / (seconds * lasts))
                   for hertz, strength, lasts in bands], 0) * np.clip((t - 0.02) / 0.04, 0, 1)
    tail /= np.linalg.norm(tail)
    for order, delay in enumerate(np.sort(np.random.RandomState(ear).uniform(0.011, 0.03 + seconds / 50, 6))):
        tail[round(delay * RATE)] += 0.25 * (-0.8) ** order
    return np.asarray(tail)


def in_hall(loop: Wave, size: float) -> Wave:
    """Plays a stereo loop in a room, from a parlour at a size of 0 to a cavern at 1."""
    responses = np.fft.rfft([_response(0.9 + 3.1 * size, ear) for ear in range(2)], _BLOCK) * (0.1 + 0.17 * size)
    stride, sent, result = _BLOCK - 4 * RATE, loop.sum(0) * 0.7, loop.copy()
    for first in range(0, len(sent), stride):
        add_round(result, np.fft.irfft(np.fft.rfft(sent[first:first + stride], _BLOCK) * responses), first)
    return result
