import subprocess
import sys
import threading
from array import array
from itertools import pairwise

import miniaudio
import pytest

from bakersdozen.ui.sounds import RATE, Mixer, Partial, Sound, Speaker, render, samples


@pytest.fixture
def devices(monkeypatch):
    """The devices that get opened, each with the samples it was given."""
    opened = []

    class Recording(miniaudio.PlaybackDevice):
        def start(self, stream):
            def listen():
                frames = yield b""
                while True:
                    block = stream.send(frames)
                    self.heard += block
                    frames = yield block

            self.heard = array("h")
            listener = listen()
            next(listener)
            super().start(listener)
            opened.append(self)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Recording)
    return opened


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_quiet_short_and_free_of_clicks(sound):
    wave = samples(sound)
    peak = max(map(abs, wave))
    assert 1000 < peak < 2**15 / 4
    assert len(wave) < 2 * RATE
    assert max(map(abs, wave[:3] + wave[-20:])) < peak / 20
    assert max(abs(a - b) for a, b in pairwise(wave)) < 0.6 * peak
    assert abs(sum(wave) / len(wave)) < peak / 100


def test_a_partial_has_the_pitch_asked_for():
    tenth = render([[Partial(0, 440, 0.5, 0.1)]])[: RATE // 10]
    assert sum(a < 0 <= b for a, b in pairwise(tenth)) == pytest.approx(44, abs=1)


def test_sounds_that_overlap_are_added():
    mixer = Mixer()
    mixer.add(array("h", [1, 2, 3, 4]))
    assert list(mixer.read(2)) == [1, 2]
    mixer.add(array("h", [10, 20, 30]))
    assert mixer.busy
    assert list(mixer.read(4)) == [13, 24, 30, 0]
    assert not mixer.busy


def test_a_storm_of_sounds_does_not_clip():
    mixer, loudest = Mixer(), array("h", [2**13 - 1] * 100)
    for _ in range(50):
        mixer.add(loudest)
        assert max(mixer.read(1)) < 2**15 - 1


def test_a_sound_is_played_whole_and_the_device_is_then_released(qtbot, devices):
    speaker = Speaker("NULL", linger=0.05)
    for count, sound in enumerate((Sound.BANK, Sound.PICK), 1):
        speaker.play(sound)
        qtbot.waitUntil(lambda n=count: len(devices) == n and not devices[-1].running)
        assert samples(sound).tobytes() in devices[-1].heard.tobytes()
    speaker.close()


def test_closing_stops_the_device_and_the_thread(qtbot, devices):
    speaker = Speaker("NULL")
    speaker.play(Sound.WIN)
    qtbot.waitUntil(lambda: len(devices) == 1)
    speaker.close()
    speaker.close()
    qtbot.waitUntil(lambda: "speaker" not in [thread.name for thread in threading.enumerate()])
    assert not devices[0].running


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_no_device_is_no_error_and_is_not_asked_for_at_every_sound(monkeypatch):
    attempts = []

    def absent(**_):
        attempts.append(threading.current_thread())
        raise miniaudio.MiniaudioError("no device")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", absent)
    speaker = Speaker()
    for sound in Sound:
        speaker.play(sound)
    speaker.close()
    assert len(attempts) == 1 and attempts[0] is not threading.main_thread()


def test_the_library_is_not_loaded_before_a_sound_and_exit_in_mid_sound_is_clean():
    script = """
import sys, time
from bakersdozen.ui.sounds import Sound, Speaker
speaker = Speaker("NULL")
assert "miniaudio" not in sys.modules
speaker.play(Sound.WIN)
time.sleep(0.5)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=30)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_a_missing_device_prints_nothing(tmp_path, monkeypatch):
    (config := tmp_path / "no-devices.conf").touch()
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(config))
    script = """
from bakersdozen.ui.sounds import Sound, Speaker
speaker = Speaker("ALSA")
speaker.play(Sound.WIN)
thread = speaker._thread
speaker.close()
thread.join()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")
