"""The application's icon as files. It needs no display."""

import errno
import os
from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer


def write_icon(path: Path, side: int = 256) -> None:
    """The path's suffix picks the format: svg, png, ico or icns."""
    drawing = files("bakersdozen.resources").joinpath("icon.svg").read_bytes()
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".svg":
        path.write_bytes(drawing)
        return
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    painter = QPainter(image)
    QSvgRenderer(drawing).render(painter)
    painter.end()
    if not image.save(str(path)):
        raise OSError(errno.EIO, os.strerror(errno.EIO), str(path))
