"""What comes out of a guest's loudspeakers. Each sound is a tone, so that its pitch says which was played."""

import os
from unittest import mock

import numpy

import window_support
from art_support import DAMAGED_SMPL, ArtTest, wav
from author_support import ROOM, properties, thing, tmx
from support import until
from window_support import WindowTest

RATE = 44100
LEFT, RIGHT = 0, 1
QUIET = 1e6  # so that many tones at once do not clip, which would make pitches of its own


def floor(sound, width, height, visible=1, rows=None):
    cells = ",".join(("1" * width * (rows or height)).ljust(width * height, "0"))
    return (f'<layer name="floor" width="{width}" height="{height}" visible="{visible}">'
            f'{properties({"footsteps": sound})}<data encoding="csv">{cells}</data></layer>')


class Sound(ArtTest, WindowTest):
    def listen(self, mission):
        return self.listen_to(self.serve(mission))

    def listen_to(self, server):
        self.tape = self.write("tape.raw", "")
        recording = {**window_support.window_environment(None), "SDL_AUDIODRIVER": "disk",
                     "SDL_DISKAUDIOFILE": str(self.tape)}
        with mock.patch("window_support.window_environment", lambda display: {**recording, "DISPLAY": display}):
            return self.open_window("--join", server.address, "--name", "Ann", home=self.folder / "ann").show()

    def pitches(self):
        """Of the last second, whose power by hertz it keeps for each ear in `spectra`."""
        second = numpy.fromfile(self.tape, numpy.int16, os.path.getsize(self.tape) // 4 * 2)[-2 * RATE:]
        self.spectra = [abs(numpy.fft.rfft(numpy.append(second[ear::2], 0), RATE)) for ear in (LEFT, RIGHT)]
        power = self.spectra[LEFT]
        return {round(pitch, -2) for pitch in numpy.flatnonzero(power > max(power.max() / 8, 1e6))}

    def test_odd_wavs_sound_at_their_pitch_and_damaged_ones_leave_the_window_open(self):
        self.put("m/audio/drone.wav", wav(500, 0.2, 8000, note=b"odd"))
        self.put("m/audio/beep.wav", wav(3000, 0.5, 96000, LIST=b"INFOx"))
        self.put("m/audio/bad.wav", wav(100, 0.01, 8000, smpl=DAMAGED_SMPL))
        self.put("m/audio/worse.wav", b"RIFF\xff\xff\xff\xffWAVEfmt " + bytes(40))
        mission = self.mission("""
            function scripts.beep(self)
              while true do
                for _, sound in ipairs { "bad", "worse", "beep" } do self:playSound(sound) end
                wait(0.5)
              end
            end""", room=tmx(ROOM, thing("event", "bell", 2, 1, auto="beep"), music="drone"))
        window = self.listen(mission)
        until(lambda: self.pitches() == {500, 3000}, "the music and the effect")
        window.expect('cannot play the sound "worse": the WAV is damaged')
        self.assertIsNone(window.process.poll())

    def test_long_sounds_that_go_from_under_the_server_hold_up_no_other_and_are_heard_after_a_reload(self):
        for n in range(40):
            self.put(f"m/audio/lost{n}.wav", wav(1000, 3, 8000, peak=4e6 + n))
        self.put("m/audio/beep.wav", wav(3000, 3, 8000))
        server = self.serve(self.mission("""
            function scripts.beep(self)
              for n = 0, 39 do self:playSound("lost" .. n) wait(0.05) end
              self:playSound("beep")
              wait(1)
            end""", room=tmx(ROOM, thing("event", "bell", 2, 1, auto="beep"), music="lost0")))
        for file in list(self.folder.glob("m/audio/lost*.wav")):
            file.rename(file.with_suffix(".away"))
        self.put("m/audio/lost1.wav", wav(500, 3, 8000))
        window = self.listen_to(server)
        server.expect("lost1.wav has changed since the mission was loaded")
        window.expect("the server cannot send audio/lost39.wav")
        until(lambda: self.pitches() == {3000}, "the sound that is still there")
        (self.folder / "m/audio/lost0.away").rename(self.folder / "m/audio/lost0.wav")
        server.type("reload")
        until(lambda: 1000 in self.pitches(), "the music")

    def test_a_walker_nearby_is_heard_from_their_side_but_not_a_flier_or_one_far_off(self):
        for name, pitch in {"tune": 500, "near": 1000, "air": 2000, "far": 3000}.items():
            self.put(f"m/audio/{name}.wav", wav(pitch, 0.3, 8000, peak=QUIET))
        walkers = [thing("event", name, x, y, auto="pace", sprite=sprite) for name, x, y, sprite in (
            ("near", 14, 1, "cook"), ("air", 21, 2, "bat"), ("far", 31, 3, "cook"))]
        hall = ["#" * 60, *["#" + "." * 58 + "#"] * 3, "#" * 60]
        lanes = floor("far", 60, 5) + floor("air", 60, 5, rows=3) + floor("near", 60, 5, rows=2)
        room = tmx(hall, thing("spawn", "start", 20, 2), *walkers, music="tune").replace("<layer", lanes + "<layer")
        self.listen(self.mission("""
            function scripts.pace(self)
              local x, y = self:home()
              self:walkTo(x + 2, y)
              self:walkTo(x, y)
            end""", room=room))
        until(lambda: self.pitches() == {500, 1000}, "the music and the near one's steps")
        heard, enough = set(), os.path.getsize(self.tape) + 8 * RATE
        until(lambda: heard.update(self.pitches()) or os.path.getsize(self.tape) > enough, "two seconds more")
        self.assertEqual(heard, {500, 1000})
        left, right = (power[900:1100].sum() for power in self.spectra)
        self.assertGreater(left, 1.1 * right)

    def test_ambience_follows_the_mood_steps_the_floor_and_a_sound_comes_from_its_side(self):
        tones = {"tune": 500, "brook": 1000, "storm": 1500, "tap": 2000, "tap.2": 2500, "unseen": 3500, "beep": 3000}
        for name, pitch in tones.items():
            self.put(f"m/audio/{name}.wav", wav(pitch, 0.3, 8000, peak=QUIET))
        hall = ["#" * 60, *["#" + "." * 58 + "#"] * 3, "#" * 60]
        room = tmx(hall, thing("spawn", "start", 20, 2), thing("event", "bell", 14, 2, auto="beep"),
                   thing("event", "door", 50, 2, script="storm", trigger="touch"), music="tune", ambience="brook")
        room = room.replace("<layer", floor("tap", 60, 5) + floor("unseen", 60, 5, visible=0) + "<layer")
        window = self.listen(self.mission("""
            function scripts.beep(self) while true do self:playSound("beep") wait(0.3) end end
            function scripts.storm(self) self:map():setMood { ambience = "storm" } end""", room=room))
        until(lambda: self.pitches() == {500, 1000, 3000}, "the music, the ambience and the bell, but no steps")
        left, right = (power[2900:3100].sum() for power in self.spectra)
        self.assertGreater(left, 1.2 * right)

        heard = {500, 1000, 3000}
        window.hold_until("d", lambda: heard.update(self.pitches()) or 1500 in heard, "the storm")
        self.assertEqual(heard, set(tones.values()) - {tones["unseen"]})
        until(lambda: self.pitches() == {500, 1500}, "the brook, the steps and the distant bell to have gone")
