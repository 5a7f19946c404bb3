"""What passes between the window and the solver's process, which it started: a value a line."""

import pickle
from base64 import b64decode, b64encode
from enum import IntEnum
from typing import Any, NamedTuple

from bakersdozen.jobs.requests import Request


class Priority(IntEnum):
    """A job pauses for one of a higher priority. Equals take turns in the order they came."""

    BACKGROUND = 0
    #: For something that is on show unasked, such as the live verdict.
    LIVE = 1
    #: The player is waiting.
    ASKED = 2


class Start(NamedTuple):
    id: int
    priority: Priority
    request: Request[Any]


class Cancel(NamedTuple):
    id: int


class Reply(NamedTuple):
    id: int
    answer: Any


def encode(value: Start | Cancel | Reply | None) -> bytes:
    """None is a heartbeat: the process sends one at its start, as it works, and when idle again."""
    return b64encode(pickle.dumps(value)) + b"\n"


def decode(line: bytes) -> Any:
    return pickle.loads(b64decode(line))
