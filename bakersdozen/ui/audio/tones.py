"""The game's sounds, synthesised: soft taps and small chimes."""

import cmath
import math
from array import array
from collections.abc import Iterable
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
