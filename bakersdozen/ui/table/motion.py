"""How cards move. Each has one flight, which the next replaces from wherever the card is."""

import math
import time
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from bakersdozen.engine.cards import KING, Card
from bakersdozen.ui.table.items import LIFT, CardItem, Pose
from bakersdozen.ui.table.layout import TableLayout
from bakersdozen.ui.table.pixmap_cache import SMALL

#: Cards in the air are stacked from here up.
AIR = 1000.0
#: How long everything takes, by the player's choice of animation.
PACES = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.8}

# These are seconds, at the normal pace.
_LIFT, _SLIDE, _WIND_BACK, _GO_UP, _GHOST = 0.08, 0.2, 0.2, 0.24, 0.45
#: A card that is dropped on its place lands sooner than one that crosses the table.
_SHORTEST_LANDING, _LONGEST_LANDING = 0.1, 0.22
#: Between cards that go in turn, and the most that a whole run of them may take.
_TURN, _LONGEST_RUN = 0.06, 1.2
_DEAL_GAP = 0.016
_KINGS_SINK = 52 * _DEAL_GAP + 0.42
_RING_GAP = 0.022
_RING_SECONDS = 3.4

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

    def forget(self, item: CardItem) -> None:
        self._flights.pop(item, None)

    def hurry(self) -> None:
        """Let every card that waits for its turn set off now."""
        for item, (began, legs, rest) in self._flights.items():
            if (wait := legs[0].begins - self._since(began)) > 0:
                self._flights[item] = began - wait * self.pace, legs, rest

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


def _quick_away(part: float) -> float:
    return 1 - (1 - part) ** 3


def _gentle(part: float) -> float:
    return part * part * (3 - 2 * part)


def glide(start: Pose, end: Pose, easing: Callable[[float], float] = _quick_away) -> Path:
    """Return a straight path. ``easing`` gives the share of the way done at each share of time."""

    def path(part: float) -> Pose:
        done = easing(part)
        x, y, scale, angle = (a + (b - a) * done for a, b in zip(start, end, strict=True))
        # Nearly straight is straight, which is far quicker to paint.
        return Pose(x, y, scale, angle if abs(angle) > 0.4 else 0.0)

    return path


def turn_gap(cards: int) -> float:
    """Return the seconds between one card and the next, in a run of this many."""
    return min(_TURN, _LONGEST_RUN / max(cards, 1))


def lifting(start: Pose, rest: Rest) -> list[Leg]:
    """A card rises into the hand."""
    return [Leg(0, _LIFT, glide(start, rest.pose), rest.z)]


def landing(start: Pose, rest: Rest, card_width: float, begins: float = 0) -> list[Leg]:
    """A card travels raised, and is set down when it is over its place."""
    widths = math.dist(start[:2], rest.pose[:2]) / card_width
    lasts = min(_SHORTEST_LANDING + 0.04 * widths, _LONGEST_LANDING)
    straight = glide(start, rest.pose)

    def path(part: float) -> Pose:
        raised = start.scale + (LIFT - 0.005 - start.scale) * min(5 * part, 1)
        return straight(part)._replace(scale=1 + (raised - 1) * (1 - part**3))

    return [Leg(begins, lasts, path, AIR + rest.z)]


def going_up(start: Pose, rest: Rest, begins: float) -> list[Leg]:
    """A card swoops to its foundation in an arc, smaller on the way so that it hides little."""
    straight = glide(start, rest.pose, _gentle)
    rise = min(0.12 * abs(rest.pose.x - start.x), (start.y + rest.pose.y) / 2)

    def path(part: float) -> Pose:
        pose, arc = straight(part), math.sin(math.pi * _gentle(part))
        return pose._replace(y=pose.y - rise * arc, scale=pose.scale - 0.16 * arc)

    return [Leg(begins, _GO_UP, path, AIR + rest.z)]


def winding_back(start: Pose, rest: Rest, begins: float) -> list[Leg]:
    """A card is drawn back flat along the felt, as no hand would move it."""
    return [Leg(begins, _WIND_BACK, glide(start, rest.pose), AIR + rest.z)]


def sliding(start: Pose, rest: Rest) -> list[Leg]:
    """A card makes room in its column, or sinks back into it."""
    return [Leg(0, _SLIDE, glide(start, rest.pose), rest.z)]


def ghost_flight(start: Pose, rest: Rest) -> list[Leg]:
    """A ghost moves slowly enough to be followed."""
    return [Leg(0, _GHOST, glide(start, rest.pose, _gentle), AIR)]


def deal_flight(layout: TableLayout, card: Card, turn: int, dealt: Rest, rest: Rest) -> list[Leg]:
    """Fanning out from a pack below the table; then a King steps aside and slides under."""
    lean = dealt.pose.x + layout.card_width / 2 - layout.field.centre[0]
    pack = Pose(dealt.pose.x - lean, layout.height + layout.card_height / 4)
    begins = 0.05 + turn * _DEAL_GAP
    thrown = pack._replace(angle=60 * lean / layout.field.width)
    legs = [
        Leg(0, begins, lambda _: pack, AIR),
        Leg(begins, 0.28, glide(thrown, dealt.pose), AIR + turn),
        Leg(begins + 0.28, 0.01, lambda _: dealt.pose, dealt.z),
    ]
    if dealt == rest:
        return legs
    if card.rank != KING:
        return [*legs, Leg(_KINGS_SINK + 0.2, 0.34, glide(dealt.pose, rest.pose), rest.z)]
    aside = dealt.pose._replace(x=dealt.pose.x + layout.card_width * 0.3, angle=-6)
    return [
        *legs,
        Leg(_KINGS_SINK, 0.24, glide(dealt.pose, aside), dealt.z),
        Leg(_KINGS_SINK + 0.24, 0.42, glide(aside, rest.pose), rest.z),
    ]


def win_flight(layout: TableLayout, card: Card, rest: Rest, after: float) -> list[Leg]:
    """The pack streams out into a turning ring, and home again."""
    turn = (KING - card.rank) * 4 + card.suit
    place = card.suit * KING + card.rank
    orbit = _orbit(layout, place)
    # A card shrinks before it turns and grows once it is straight: a large one is slow to turn.
    home = rest.pose._replace(scale=SMALL)
    leaves = turn * _RING_GAP
    returns = _RING_SECONDS + (51 - turn) * _RING_GAP / 2
    return [
        Leg(after + leaves - 0.08, 0.08, glide(rest.pose, home), AIR + place),
        Leg(after + leaves, 0.6, glide(home, orbit(leaves + 0.6)), AIR + place),
        Leg(
            after + leaves + 0.6,
            returns - leaves - 0.6,
            lambda part: orbit(leaves + 0.6 + part * (returns - leaves - 0.6)),
            AIR + place,
        ),
        Leg(after + returns, 0.4, glide(orbit(returns), home), AIR + 60 + card.rank),
        Leg(after + returns + 0.4, 0.08, glide(home, rest.pose), AIR + 60 + card.rank),
    ]


def _orbit(layout: TableLayout, place: int) -> Path:
    """A place's pose on the ring, by the seconds since the flourish began."""
    field = layout.stage
    scale = SMALL
    across = max(field.width - layout.card_height * scale * 1.2, 0) / 2
    down = min(max(field.height - layout.card_height * scale * 1.2, 0) / 2, across)
    across = min(across, down * 1.5)

    def pose(seconds: float) -> Pose:
        around = math.tau * (place / 52 + seconds * 0.13)
        wave = 1 + 0.035 * math.sin(around * 6 - seconds * 7)
        return Pose(
            field.centre[0] - layout.card_width / 2 + across * wave * math.sin(around),
            field.centre[1] - layout.card_height / 2 - down * wave * math.cos(around),
            scale,
            math.degrees(around) - (360 if place > 26 else 0),
        )

    return pose
