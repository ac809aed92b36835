"""The committed figures keep to the formats that the client reads."""

import unittest
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
ART = ROOT / "missions" / "base" / "art"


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
