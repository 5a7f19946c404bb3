"""Cards in flight: one flight a card, which the next replaces from wherever the card is."""

import time
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bakersdozen.ui.table.items import CardItem, Pose

#: Cards in the air are stacked from here up.
AIR = 1000.0
#: How long everything takes, by the player's choice of animation.
PACES = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.8}

Path = Callable[[float], Pose]


class Leg(NamedTuple):
    """Part of a flight. Times are seconds from its start, at the normal pace."""

    begins: float
    lasts: float
    path: Path
    z: float

    @property
    def ends(self) -> float:
        return self.begins + self.lasts


class Rest(NamedTuple):
    """Where a flight ends."""

    pose: Pose
    z: float


def glide(start: Pose, end: Pose, hop: float = 0.0) -> Path:
    """Quick away and gentle to land, rising by ``hop`` on the way."""

    def path(time_: float) -> Pose:
        done = 1 - (1 - time_) ** 3
        x, y, scale, angle = (a + (b - a) * done for a, b in zip(start, end, strict=True))
        # Nearly straight is straight, which is far quicker to paint.
        angle = angle if abs(angle) > 0.4 else 0.0
        return Pose(x, y, scale + hop * 4 * done * (1 - done), angle)

    return path


class Motion(QObject):
    #: A card has landed, or has left its pile.
    restacked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._flights: dict[CardItem, tuple[float, list[Leg], Rest]] = {}
        self._timer = QTimer(self, interval=12, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    @property
    def is_moving(self) -> bool:
        return bool(self._flights)

    @property
    def flying(self) -> int:
        """How many cards have a flight under way or still to come."""
        return len(self._flights)

    def is_in_air(self, item: CardItem) -> bool:
        """Off its pile, or about to be. A card that only slides along its column is not."""
        if item.zValue() >= AIR or item.pose.scale != 1:
            return True
        return item in self._flights and any(leg.z >= AIR for leg in self._flights[item][1])

    def destination(self, item: CardItem) -> Rest:
        """Where the card will lie if nothing interrupts it."""
        flight = self._flights.get(item)
        return flight[2] if flight else Rest(item.pose, item.zValue())

    def send(self, item: CardItem, legs: list[Leg], rest: Rest) -> None:
        if legs and self.pace:
            self._flights[item] = time.perf_counter(), legs, rest
            if not self._timer.isActive():
                self._timer.start()
        else:
            self._flights.pop(item, None)
            item.set_pose(rest.pose)
            item.setZValue(rest.z)

    def follow(self, item: CardItem, legs: list[Leg], rest: Rest) -> None:
        """As ``send``, but the card first finishes the flight it is on."""
        if item in self._flights:
            began, current, _ = self._flights[item]
            elapsed = self._since(began)
            last = current[-1]
            landed = Leg(last.ends, 0.01, lambda _: rest.pose, rest.z)
            legs = [leg._replace(begins=leg.begins - elapsed) for leg in (*current, landed)] + legs
        self.send(item, legs, rest)

    def remaining(self) -> float:
        """Until every card has landed."""
        ends = (legs[-1].ends - self._since(began) for began, legs, _ in self._flights.values())
        return max(ends, default=0.0)

    def land_all(self) -> None:
        for item, (_, _, rest) in list(self._flights.items()):
            self.send(item, [], rest)
        self.restacked.emit()

    def _since(self, began: float) -> float:
        return (time.perf_counter() - began) / self.pace if self.pace else float("inf")

    def _advance(self) -> None:
        restacked = False
        for item, (began, legs, rest) in list(self._flights.items()):
            elapsed = self._since(began)
            if elapsed >= legs[-1].ends:
                self.send(item, [], rest)
                restacked = True
            elif begun := [leg for leg in legs if leg.begins <= elapsed]:
                leg = begun[-1]
                item.set_pose(leg.path(min((elapsed - leg.begins) / leg.lasts, 1.0)))
                restacked |= (item.zValue() >= AIR) != (leg.z >= AIR)
                item.setZValue(leg.z)
        if restacked:
            self.restacked.emit()
        if not self._flights:
            self._timer.stop()
