"""Reads an SVG file, and rewrites what QtSvg would draw wrongly."""

import gzip
import zlib
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PySide6.QtCore import (
    Q_ARG,
    Q_RETURN_ARG,
    QByteArray,
    QLoggingCategory,
    QMetaObject,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.files import cause_of, is_special

LARGEST = 64 * 2**20  # bytes, unpacked; the largest deck in Debian has 11 million
_SVG = "{http://www.w3.org/2000/svg}"
_HREF = "{http://www.w3.org/1999/xlink}href"
_GZIP_MAGIC = b"\x1f\x8b"

ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")  # QtSvg knows no other
QLoggingCategory.setFilterRules("qt.svg*=false")  # It warns of every slip in a deck, to no purpose.


def read_svg(path: Path) -> QSvgRenderer:
    """The picture in a plain or gzipped SVG file. Raises BadInput if there is none."""
    if is_special(path):
        raise BadInput(
            "The deck {file} cannot be read: it is not an ordinary file.", file=path.name
        )
    renderer = QSvgRenderer()
    try:
        data = _unpack(path)
        if b"<symbol" in data:
            data = _without_symbols(data)
    except (gzip.BadGzipFile, EOFError, zlib.error, SyntaxError, LookupError, ValueError):
        data = b""
    except FileNotFoundError:
        raise BadInput("The deck {file} is no longer there.", file=path.name) from None
    except OSError as error:
        raise BadInput(
            "The deck {file} cannot be read: {cause}.", file=path.name, cause=cause_of(error)
        ) from None
    if not data or not _call(renderer, "load", Q_RETURN_ARG(bool), Q_ARG(QByteArray, data)):
        raise BadInput("The deck {file} is damaged, or is not an SVG picture.", file=path.name)
    return renderer


def render(renderer: QSvgRenderer, element: str, size: QSize) -> QImage:
    """One element of the picture, on white."""
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        where = Q_ARG(str, element), Q_ARG(QRectF, QRectF(image.rect()))
        _call(renderer, "render", Q_ARG("QPainter*", painter), *where)
    return image


def _call(renderer: QSvgRenderer, slot: str, *arguments: Any) -> Any:
    """Call a slot through Qt. Called directly, it would keep Python's lock from the window."""
    return QMetaObject.invokeMethod(renderer, slot, Qt.ConnectionType.DirectConnection, *arguments)


def _unpack(path: Path) -> bytes:
    with path.open("rb") as file:
        packed = file.peek().startswith(_GZIP_MAGIC)
        data = (gzip.GzipFile(fileobj=file) if packed else file).read(LARGEST + 1)
    if len(data) > LARGEST:
        raise ValueError("too large for a deck")
    return data


def _without_symbols(data: bytes) -> bytes:
    """QtSvg ignores the size at which a symbol is used. Turn symbols into scaled groups."""
    *_, (_, root) = ElementTree.iterparse(BytesIO(data))  # In pieces, so that the window can run.
    symbols = {f"#{symbol.get('id')}": symbol for symbol in root.iter(f"{_SVG}symbol")}
    for use in root.iter(f"{_SVG}use"):
        symbol = symbols.get(use.get(_HREF) or use.get("href", ""))
        if symbol is not None and "viewBox" in symbol.attrib:
            use.set("transform", f"{use.get('transform', '')} {_fitting(use, symbol)}".strip())
            for name in ("x", "y", "width", "height"):
                use.attrib.pop(name, None)
    for symbol in symbols.values():
        symbol.tag = f"{_SVG}g"
    return bytes(ElementTree.tostring(root))


def _fitting(use: Element, symbol: Element) -> str:
    """The transform that puts the symbol's view box into the place that ``use`` gives it."""
    left, top, width, height = map(float, symbol.attrib["viewBox"].replace(",", " ").split())
    if width <= 0 or height <= 0:
        raise ValueError("empty view box")
    x, y = _length(use, "x"), _length(use, "y")
    # A side left unsaid is the whole page's, so the other side decides the scale.
    across, down = _length(use, "width") / width, _length(use, "height") / height
    across, down = across or down or 1, down or across or 1
    align = symbol.get("preserveAspectRatio", "xMidYMid")
    if align != "none":
        scale = min(across, down)
        share = {"Min": 0, "Mid": 0.5, "Max": 1}
        x += (across - scale) * width * share[align[1:4]]
        y += (down - scale) * height * share[align[5:8]]
        across = down = scale
    return f"matrix({across} 0 0 {down} {x - left * across} {y - top * down})"


def _length(element: Element, name: str) -> float:
    text = element.get(name, "%")
    return 0 if text.endswith("%") else float(text.removesuffix("px"))
