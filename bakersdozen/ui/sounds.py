"""The game's sounds: soft taps and small chimes, synthesised and played on another thread."""

import atexit
import cmath
import math
import sys
import threading
import time
from array import array
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from queue import Empty, SimpleQueue
from typing import NamedTuple

RATE = 22_050  # samples a second, one channel
_FULL_SCALE = 32_767
_LIFETIMES = 6  # a partial is cut off once it has fallen to e^-6
_ATTACK = 0.003  # seconds; any sharper is heard as a click
_RELEASE = 0.01


class Partial(NamedTuple):
    """A sine wave that is struck and dies away. Times are in seconds."""

    start: float
    hertz: float
    level: float
    decay: float


def tap(start: float, hertz: float, level: float) -> list[Partial]:
    """A card on cloth: overtones that are out of tune and gone at once have no clear pitch."""
    overtones = ((1, 1, 0.016), (1.59, 0.6, 0.011), (2.83, 0.4, 0.007), (5.3, 0.25, 0.004))
    return [
        Partial(start, hertz * ratio, level * share, decay) for ratio, share, decay in overtones
    ]


def chime(start: float, hertz: float, level: float, decay: float) -> list[Partial]:
    """A wooden bar, whose overtone lies two octaves up."""
    return [Partial(start, hertz, level, decay), Partial(start, 4 * hertz, level / 7, decay / 5)]


def render(strikes: Iterable[list[Partial]]) -> "array[int]":
    """The strikes together, as 16-bit samples that begin and end in silence."""
    mix: list[float] = []
    for strike in strikes:
        for partial in strike:
            first, wave = round(partial.start * RATE), _wave(partial)
            last = first + len(wave)
            mix += [0.0] * (last - len(mix))
            mix[first:last] = map(float.__add__, mix[first:last], wave)
    return array("h", map(round, mix))


def _wave(partial: Partial) -> list[float]:
    # Each sample is the last one turned and shrunk a little: no sine or exponential per sample.
    step = cmath.exp(complex(-1 / partial.decay, math.tau * partial.hertz) / RATE)
    point = complex(partial.level * _FULL_SCALE)
    wave = [(point := point * step).imag for _ in range(round(_LIFETIMES * partial.decay * RATE))]
    attack, release = round(_ATTACK * RATE), round(_RELEASE * RATE)
    for at in range(attack):
        wave[at] *= at / attack
    for at in range(release):
        wave[-1 - at] *= at / release
    return wave


_HOOKS = (
    ("libasound.so.2", "snd_lib_error_set_handler"),
    ("libjack.so.0", "jack_set_error_function"),
    ("libjack.so.0", "jack_set_info_function"),
)


@cache
def quieten_libraries() -> None:
    if sys.platform == "linux":
        import ctypes  # Slow to load, and most games are silent.

        # Any harmless C function will do. One in Python could be called while Python exits.
        do_nothing = ctypes.CDLL(None).getpid
        for library, hook in _HOOKS:
            with suppress(OSError, AttributeError):
                ctypes.CDLL(library)[hook](do_nothing)


_VOICES = 4  # at once; quiet enough together that the sum cannot clip
_BUFFER_MS = 30
_RETRY = 30  # seconds between attempts to open a device that is not there


class Sound(Enum):
    PICK = auto()
    PLACE = auto()
    BANK = auto()
    REFUSE = auto()
    DEAL = auto()
    WIN = auto()


@cache
def samples(sound: Sound) -> "array[int]":
    match sound:
        case Sound.PICK:
            strikes = [tap(0, 520, 0.06)]
        case Sound.PLACE:
            strikes = [tap(0, 230, 0.13)]
        case Sound.BANK:
            strikes = [tap(0, 260, 0.06), chime(0.005, 784, 0.08, 0.06)]
        case Sound.REFUSE:
            strikes = [chime(0, 220, 0.12, 0.03), chime(0.1, 185, 0.12, 0.04)]
        case Sound.DEAL:  # a tap for each column
            strikes = [tap(0.05 * n, 300 + 37 * (n * 5 % 7), 0.07 - 0.002 * n) for n in range(13)]
        case Sound.WIN:  # up the chord of C major, then the chord itself
            rise = (523.3, 659.3, 784.0, 1046.5)
            strikes = [chime(0.11 * n, hertz, 0.08, 0.09) for n, hertz in enumerate(rise)]
            strikes += [chime(0.5, hertz, 0.05, 0.2) for hertz in (523.3, 784.0, 1318.5)]
    return render(strikes)


class Mixer:
    """Adds up the sounds in progress. One thread may add while another reads."""

    def __init__(self) -> None:
        self._arrivals: deque[array[int]] = deque(maxlen=_VOICES)
        self._voices: list[memoryview] = []

    @property
    def busy(self) -> bool:
        return bool(self._arrivals or self._voices)

    def add(self, wave: "array[int]") -> None:
        self._arrivals.append(wave)

    def read(self, frames: int) -> "array[int]":
        while self._arrivals:
            voice = memoryview(self._arrivals.popleft())
            # In a flurry it is the newcomer that is dropped: to cut a sound short would click.
            if len(self._voices) < _VOICES:
                self._voices.append(voice)
        block = array("h", bytes(2 * frames))
        for voice in self._voices:
            part = voice[:frames]
            block[: len(part)] = array("h", map(int.__add__, block, part))
        self._voices = [voice[frames:] for voice in self._voices if len(voice) > frames]
        return block

    def stream(self) -> Generator["array[int]", int, None]:
        """The generator that miniaudio drives: sent a number of frames, it yields them."""
        frames = yield array("h")
        while True:
            frames = yield self.read(frames)


class Speaker:
    """Holds a thread from the first sound on, and the audio device only while there is sound.

    ``backend`` names one of miniaudio's, in place of the system's choice. The device is released
    after ``linger`` seconds without a new sound.
    """

    def __init__(self, backend: str | None = None, linger: float = 3.0) -> None:
        self._backend = backend
        self._linger = linger
        self._requests: SimpleQueue[Sound | None] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def play(self, sound: Sound) -> None:
        """Start the sound and return at once. Where it cannot be played, nothing happens."""
        if self._thread is None:
            self._requests = SimpleQueue()
            self._thread = threading.Thread(
                target=self._serve, args=(self._requests,), name="speaker", daemon=True
            )
            self._thread.start()
            atexit.register(self.close)  # the device must not call into a Python that has gone
        self._requests.put(sound)

    def close(self) -> None:
        """Fall silent, and release the device and the thread until the next sound."""
        if self._thread is not None:
            atexit.unregister(self.close)
            self._requests.put(None)
            self._thread.join(timeout=1)  # a hung driver must not keep the window from closing
            self._thread = None

    def _serve(self, requests: SimpleQueue[Sound | None]) -> None:
        retry_at = time.monotonic()
        while (sound := requests.get()) is not None:
            if time.monotonic() < retry_at:
                continue
            try:
                if not self._play_until_quiet(sound, requests):
                    return
            except Exception:  # no library, no device, or one unplugged: all mean silence
                retry_at = time.monotonic() + _RETRY

    def _play_until_quiet(self, first: Sound, requests: SimpleQueue[Sound | None]) -> bool:
        """Open the device for one run of sounds. False means that the speaker was closed."""
        import miniaudio  # type: ignore[import-untyped]

        quieten_libraries()
        mixer = Mixer()
        mixer.add(samples(first))
        stream = mixer.stream()
        next(stream)
        with miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=[miniaudio.Backend[self._backend]] if self._backend else None,
            app_name="Baker's Dozen",
        ) as device:
            device.start(stream)
            while True:
                try:
                    sound = requests.get(timeout=self._linger)
                except Empty:
                    if mixer.busy and device.running:
                        continue
                    return True
                if sound is None:
                    return False
                mixer.add(samples(sound))
