"""A terse notation for vector shapes: SVG's absolute commands, with circles and symmetry.

=======================  ==========================================================
``M L H V Q C Z``        as in SVG; ``L`` takes any number of points
``O x y r ...``          any number of circles
``E x y rx ry``          an ellipse
``R x y w h r``          a rounded rectangle
``=``                    close the shape so far with its mirror image about x = 0
``&``                    add the mirror image of everything so far
``* n [degrees]``        make n of everything so far, turned about the origin
=======================  ==========================================================

Shapes are filled by the even-odd rule, so one drawn inside another is a hole.
"""

import re
from functools import cache

from PySide6.QtGui import QPainterPath, QTransform

_COMMAND = re.compile(r"([A-Z=&*])([^A-Z=&*]*)")
_MIRROR = QTransform.fromScale(-1, 1)


@cache
def shape(notation: str) -> QPainterPath:
    """The path that the notation describes. It is shared: do not change it."""
    path = QPainterPath()
    for command, arguments in _COMMAND.findall(notation):
        numbers = list(map(float, arguments.split()))
        match command:
            case "C":
                path.cubicTo(*numbers)
            case "Q":
                path.quadTo(*numbers)
            case "M":
                path.moveTo(*numbers)
            case "L":
                for at in range(0, len(numbers), 2):
                    path.lineTo(numbers[at], numbers[at + 1])
            case "H":
                path.lineTo(numbers[0], path.currentPosition().y())
            case "V":
                path.lineTo(path.currentPosition().x(), numbers[0])
            case "Z":
                path.closeSubpath()
            case "O":
                for at in range(0, len(numbers), 3):
                    x, y, r = numbers[at : at + 3]
                    path.arcMoveTo(x - r, y - r, 2 * r, 2 * r, 0)
                    path.arcTo(x - r, y - r, 2 * r, 2 * r, 0, 360)
            case "E":
                x, y, rx, ry = numbers
                path.arcMoveTo(x - rx, y - ry, 2 * rx, 2 * ry, 0)
                path.arcTo(x - rx, y - ry, 2 * rx, 2 * ry, 0, 360)
            case "R":
                x, y, width, height, r = numbers
                path.addRoundedRect(x, y, width, height, r, r)
            case "=":
                path.connectPath(_MIRROR.map(path).toReversed())
                path.closeSubpath()
            case "&":
                path.addPath(_MIRROR.map(path))
            case "*":
                spoke, count = QPainterPath(path), int(numbers[0])
                step = numbers[1] if numbers[1:] else 360 / count
                for turn in range(1, count):
                    path.addPath(QTransform().rotate(turn * step).map(spoke))
            case _:
                raise ValueError(f"unknown path command {command!r}")
    return path
