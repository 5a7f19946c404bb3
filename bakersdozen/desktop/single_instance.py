"""A second launch hands its request to the window that is already open.

They talk over a local socket or pipe that only this user can open; it is no network.
"""

import ctypes
import json
import os
import sys
import zlib
from pathlib import Path

from PySide6.QtCore import QDir, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from bakersdozen.desktop.x11 import end_startup_notification
from bakersdozen.engine.record import format_record, parse_record
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.daily import parse_day
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.storage import fields
from bakersdozen.storage.game_codec import CHALLENGE
from bakersdozen.storage.trouble import Damaged

_TAKEN = b"taken\n"
#: With this from the launcher, Wayland lets the open window come to the front.
_TOKEN = "XDG_ACTIVATION_TOKEN"
_ANY_PROCESS = -1


def hand_over(request: LaunchRequest, data_folder: Path) -> bool:
    """Send the request to the open window, and return whether that window took it."""
    socket = QLocalSocket()
    for address in _addresses(data_folder):
        socket.connectToServer(address)
        if socket.waitForConnected(1000):
            break
    else:
        return False
    _pass_on_foreground()
    message = {
        "rules": request.rules and request.rules.id,
        "number": request.number,
        "daily": request.daily,
        "record": request.record and format_record(request.record),
        "day": request.day and request.day.isoformat(),
        "challenge": request.challenge and CHALLENGE.write(request.challenge),
        "token": os.environ.get(_TOKEN, ""),
    }
    socket.write(json.dumps(message).encode() + b"\n")
    is_taken = socket.waitForReadyRead(10_000) and socket.readAll().data() == _TAKEN
    if is_taken:
        end_startup_notification()
    return is_taken


class Listener(QObject):
    """Hears later launches. Only the holder of the data's lock may make a listener."""

    requested = Signal(object)

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        for address in _addresses(data_folder):
            server = QLocalServer(self)
            server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            server.newConnection.connect(self._accept)
            QLocalServer.removeServer(address)  # A crash leaves its socket behind.
            if server.listen(address) and sys.platform == "linux":
                Path(address).chmod(0o1700)  # The sticky bit asks cleaners to leave it.

    def _accept(self) -> None:
        server = self.sender()
        assert isinstance(server, QLocalServer)
        socket = server.nextPendingConnection()
        socket.readyRead.connect(lambda: self._read(socket))
        socket.disconnected.connect(socket.deleteLater)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        try:
            with fields.as_damage():
                message = fields.load(bytes(socket.readLine().data()))
                request = LaunchRequest(
                    message["rules"] and RULE_SETS[message["rules"]],
                    message["number"] and fields.deal_number(message["number"]),
                    fields.typed(message["daily"], bool),
                    message["record"] and parse_record(fields.typed(message["record"], str)),
                    message.get("day") and parse_day(fields.typed(message["day"], str)),
                    message.get("challenge") and CHALLENGE.read(message["challenge"]),
                )
                if message["token"]:
                    os.environ[_TOKEN] = message["token"]
        except Damaged:
            socket.abort()
            return
        socket.write(_TAKEN)
        socket.flush()
        self.requested.emit(request)


def _pass_on_foreground() -> None:
    """Windows lets only the process that the player has just started bring a window forward."""
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def _addresses(data_folder: Path) -> list[str]:
    """Where the window listens.

    The runtime folder lasts as long as the session, while old files in /tmp are removed. But only
    /tmp is sure to be the same for two launches.
    """
    name = f"bakersdozen-{zlib.crc32(os.fsencode(data_folder.resolve())):08x}"
    if os.name == "nt":
        return [name]
    folders = (os.environ.get("XDG_RUNTIME_DIR", ""), "/tmp", QDir.tempPath())
    return list(dict.fromkeys(str(Path(each, name)) for each in folders if each.startswith("/")))
