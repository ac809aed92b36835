"""The committed figures and sound keep to the formats that the client reads."""

import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from studio import sound  # noqa: E402
from studio.sound import score  # noqa: E402

ART = ROOT / "missions" / "base" / "art"
AUDIO = ROOT / "missions" / "base" / "audio"


def opaque(path):
    with Image.open(path) as image:
        return np.array(image)[..., 3] > 0


class Figures(unittest.TestCase):
    def test_every_sheet_has_a_figure_in_each_of_eight_rows_of_four(self):
        paths = [path for path in ART.glob("*.png") if not path.stem.endswith("_face")]
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                pixels = opaque(path)
                frames = pixels.reshape(8, pixels.shape[0] // 8, 4, pixels.shape[1] // 4)
                self.assertGreaterEqual(frames.shape[1], frames.shape[3])
                self.assertTrue(frames.any((1, 3)).all())

    def test_the_layers_of_every_look_are_the_same_size(self):
        layers = [path.name[:-len("_attack.png")] for path in (ART / "hero").glob("*_attack.png")]
        for suffix, size in (("", (192, 64)), ("_attack", (384, 192)), ("_face", (48, 48))):
            sizes = {opaque(ART / "hero" / f"{name}{suffix}.png").shape for name in layers}
            self.assertEqual(sizes, {size})


class Sound(unittest.TestCase):
    def test_every_theme_is_level_and_loops_without_a_click(self):
        paths = list((AUDIO / "music").glob("*.ogg"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                wave = sound.decoded(path)
                self.assertAlmostEqual(20 * np.log10(wave.std()), sound.MUSIC_DB, delta=0.5)
                self.assertLess(abs(wave[0] - wave[-1]), np.abs(np.diff(wave)).mean())

    def test_a_sound_that_would_clip_is_refused(self):
        with tempfile.TemporaryDirectory() as folder, self.assertRaisesRegex(ValueError, "would clip"):
            sound.encode(1.2 * np.sin(np.arange(2000) / 9), Path(folder) / "loud.ogg")

    def test_a_short_bar_is_refused(self):
        with tempfile.TemporaryDirectory() as folder, self.assertRaisesRegex(ValueError, "7 eighths, not 8"):
            path = Path(folder) / "short.txt"
            path.write_text("set C4 120 8 0\nchords 1 1 1 1\nphrase a 1:4 2:3\nplay flute 0 1 a\n")
            score.perform(path)
