"""The committed sound is level, does not clip and loops cleanly."""

import itertools
import re
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT))

from studio import sound  # noqa: E402
from studio.sound.levels import loudness  # noqa: E402
from studio.sound.ogg import PEAK_LIMIT, decoded, encode, marked_loop  # noqa: E402
from studio.sound.score import SCORES, Score  # noqa: E402

MISSIONS = ROOT / "missions"
STOCK = MISSIONS / "base" / "audio"


def seam(wave):
    """How sharply the wave bends where its end meets its start, against the sharpest bends just either side."""
    bends = np.abs(np.diff(np.hstack([wave[:, -1000:], wave[:, :1000]]), 2)).max(0)
    return bends[998:1000].max() / np.delete(bends, [998, 999]).max()


class Loops(unittest.TestCase):
    def assert_good_loop(self, path, lufs):
        wave, rate = decoded(path)
        wave = wave[:, marked_loop(path)]
        self.assertEqual((len(wave), rate), (2, 44100))
        self.assertAlmostEqual(loudness(wave), lufs, delta=0.7)
        self.assertLess(max(wave.max(), -wave.min()), PEAK_LIMIT)
        self.assertLess(seam(wave), 2)
        self.assertTrue(0.1 < np.corrcoef(wave[:, ::50])[0, 1] < 0.97, "it is not in stereo, or not fit for mono")
        return wave

    def test_every_tune_is_its_score_and_two_minutes_long_with_loud_and_quiet_parts(self):
        paths = [path for mission in ("base", "lanterns") for path in (MISSIONS / mission).glob("audio/music/*")]
        self.assertEqual(len(paths), len(list(SCORES.glob("*/*.txt"))))
        for path in paths:
            with self.subTest(path.name):
                wave = self.assert_good_loop(path, sound.MUSIC_LUFS)
                seconds = wave.shape[1] / 44100
                self.assertGreaterEqual(seconds, 120)
                self.assertAlmostEqual(seconds, Score(SCORES / path.parts[-4] / f"{path.stem}.txt").seconds, 3)
                levels = [20 * np.log10(part.std()) for part in np.array_split(wave[0, ::10], 12)]
                self.assertTrue(3 < np.ptp(levels) < 15, levels)

    def test_every_ambience_lies_well_under_the_music(self):
        paths = list(MISSIONS.glob("lanterns/audio/ambience/*"))
        self.assertTrue(paths)
        for path in paths:
            with self.subTest(path.name):
                self.assert_good_loop(path, sound.AMBIENCE_LUFS)

    def test_the_campaign_plays_every_loop_that_it_carries(self):
        campaign = MISSIONS / "lanterns"
        sources = "".join(path.read_text() for path in [*campaign.glob("maps/*.tmx"), *campaign.glob("scripts/*.lua")])
        names = [f"{path.parent.name}/{path.stem}" for path in campaign.glob("audio/*/*.ogg")]
        self.assertEqual([name for name in names if f'"{name}"' not in sources], [])


class Effects(unittest.TestCase):
    def test_each_stock_ground_has_footsteps_and_their_takes_differ(self):
        tilesets = "".join(path.read_text() for path in MISSIONS.glob("base/art/tiles/*.tsx"))
        grounds = set(re.findall(r'name="footsteps" value="steps/(\w+)"', tilesets))
        self.assertGreaterEqual(grounds, {"turf", "stone", "wood", "water"})
        for name in ["swing", "hit", *(f"steps/{ground}" for ground in grounds)]:
            with self.subTest(name):
                takes = [decoded(STOCK / f"{name}{take}.ogg")[0][0, :3000] for take in ("", ".2", ".3", ".4")]
                for one, other in itertools.combinations(takes, 2):
                    self.assertLess(np.corrcoef(one, other)[0, 1], 0.95)


class Studio(unittest.TestCase):
    def test_the_standard_tone_has_the_standard_loudness(self):
        tone = 10 ** (-23 / 20) * np.sin(2 * np.pi * 1000 * np.arange(44100) / 44100)
        self.assertAlmostEqual(loudness(np.array([tone, tone])), -23, delta=0.15)

    def test_a_loop_cut_in_mid_note_has_a_seam(self):
        self.assertGreater(seam(np.sin(np.arange(4000) / 20)[None]), 2)

    def test_a_sound_that_would_clip_is_refused(self):
        with tempfile.TemporaryDirectory() as folder, self.assertRaisesRegex(ValueError, "would clip"):
            encode(1.2 * np.sin(np.arange(2000) / 9), Path(folder) / "loud.ogg")

    def test_a_short_bar_is_refused(self):
        with tempfile.TemporaryDirectory() as folder, self.assertRaisesRegex(ValueError, "7 eighths, not 8"):
            path = Path(folder) / "short.txt"
            path.write_text("set C4 120 8 0\nphrase a [1] 1:4 2:3\nplay 0 flute=a\n")
            Score(path)
