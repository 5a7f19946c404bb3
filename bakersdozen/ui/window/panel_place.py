"""Finds where a panel hides least of the table."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, QSize

from bakersdozen.play.marks import Marks
from bakersdozen.ui.table.marking import shown_moves
from bakersdozen.ui.table.scene import TableScene

#: How much it matters to hide a dimmed card's rank, a free card, any other rank, part of an arrow,
#: and the rank of a card that the panel speaks of.
_DIMMED, _CARD, _RANK, _ARROW, _SPOKEN_OF = 0.02, 1, 6, 150, 1000
_ACROSS, _DOWN, _ARROW_POINTS = 12, 8, 10


class Obstacle(NamedTuple):
    area: QRect
    weight: float


def obstacles(scene: TableScene, marks: Marks) -> list[Obstacle]:
    position, found = scene.position, []
    if scene.face_down or position.is_won:
        return []
    spoken_of = {*marks.lit, *(each for move in shown_moves(marks) for each in move[:2])}
    for pile in position.piles:
        cards = position.cards(pile)
        for card in cards[-1:] if pile.is_foundation else cards:
            box = QRectF(*scene.box(card)).toRect()
            weight = _SPOKEN_OF if card in spoken_of else _DIMMED if marks.dim else _RANK
            found.append(Obstacle(QRect(box.topLeft(), QSize(3, 2) * (box.width() / 6)), weight))
            if card == cards[-1] and weight != _DIMMED:
                found.append(Obstacle(box, weight * _CARD / _RANK))
    for course in scene.arrows.courses:
        for step in range(_ARROW_POINTS + 1):
            point = course.pointAtPercent(step / _ARROW_POINTS).toPoint()
            found.append(Obstacle(QRect(point, point).adjusted(-15, -15, 15, 15), _ARROW))
    return found


def best_place(size: QSize, table: QRect, obstacles: list[Obstacle]) -> QRect:
    """Where it hides least, by weight, and otherwise lies nearest the middle."""
    (width, height), spare = size.toTuple(), table.size() - size
    edges = [
        (at.left(), at.top(), at.right() + 1, at.bottom() + 1, weight) for at, weight in obstacles
    ]
    costs, middle = {}, table.center() - QPoint(width, height) / 2
    for y in (table.y() + spare.height() * step // _DOWN for step in range(_DOWN + 1)):
        row = [
            (left, right, weight * tall)
            for left, top, right, foot, weight in edges
            if (tall := min(foot, y + height) - max(top, y)) > 0
        ]
        for x in (table.x() + spare.width() * step // _ACROSS for step in range(_ACROSS + 1)):
            hidden = sum(
                weight * (min(right, x + width) - max(left, x))
                for left, right, weight in row
                if x < right and left < x + width
            )
            costs[x, y] = hidden + abs(x - middle.x()) + abs(y - middle.y())
    return QRect(QPoint(*min(costs, key=costs.__getitem__)), size)


def hides_its_subject(place: QRect, obstacles: list[Obstacle]) -> bool:
    return any(weight == _SPOKEN_OF and place.intersects(area) for area, weight in obstacles)
