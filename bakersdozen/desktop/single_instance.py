"""A second launch hands its request to the window that is already open.

They talk over a local socket or pipe that only this user can open; it is no network.
"""

import json
import os
import zlib
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from bakersdozen.engine.record import format_record, parse_record
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.request import Request
from bakersdozen.storage import fields
from bakersdozen.storage.files import Damaged

_TAKEN = b"taken\n"
#: With this from the launcher, Wayland lets the open window come to the front.
_TOKEN = "XDG_ACTIVATION_TOKEN"


def hand_over(request: Request, data_folder: Path) -> bool:
    """Says whether the open window took the request."""
    socket = QLocalSocket()
    socket.connectToServer(_address(data_folder))
    if not socket.waitForConnected(1000):
        return False
    message = {
        "rules": request.rules and request.rules.id,
        "number": request.number,
        "daily": request.daily,
        "record": request.record and format_record(request.record),
        "token": os.environ.get(_TOKEN, ""),
    }
    socket.write(json.dumps(message).encode() + b"\n")
    return socket.waitForReadyRead(10_000) and socket.readAll().data() == _TAKEN


class Listener(QObject):
    """Only the holder of the data's lock may make one."""

    requested = Signal(object)

    def __init__(self, data_folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        QLocalServer.removeServer(_address(data_folder))  # A crash leaves its socket behind.
        self.server = QLocalServer(self)
        self.server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.server.newConnection.connect(self._accept)
        self.server.listen(_address(data_folder))

    def _accept(self) -> None:
        socket = self.server.nextPendingConnection()
        socket.readyRead.connect(lambda: self._read(socket))
        socket.disconnected.connect(socket.deleteLater)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        try:
            with fields.as_damage():
                message = fields.load(bytes(socket.readLine().data()))
                request = Request(
                    message["rules"] and RULE_SETS[message["rules"]],
                    message["number"] and fields.deal_number(message["number"]),
                    fields.typed(message["daily"], bool),
                    message["record"] and parse_record(fields.typed(message["record"], str)),
                )
                if message["token"]:
                    os.environ[_TOKEN] = message["token"]
        except Damaged:
            socket.abort()
            return
        socket.write(_TAKEN)
        socket.flush()
        self.requested.emit(request)


def _address(data_folder: Path) -> str:
    return f"bakersdozen-{zlib.crc32(os.fsencode(data_folder.resolve())):08x}"
