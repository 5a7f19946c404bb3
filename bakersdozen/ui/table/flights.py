"""The flights of a move, a deal and a win."""

import math

from bakersdozen.engine.cards import KING, Card
from bakersdozen.ui.table.items import Pose
from bakersdozen.ui.table.layout import TableLayout
from bakersdozen.ui.table.motion import AIR, Leg, Path, Rest, glide
from bakersdozen.ui.table.pixmap_cache import SMALL

_MOVE = 0.26
_DEAL_GAP = 0.016
_KINGS_SINK = 52 * _DEAL_GAP + 0.42
_RING_GAP = 0.022
_RING_SECONDS = 3.4


def move(start: Pose, rest: Rest, turn: int, of: int) -> list[Leg]:
    """A card changing piles, as one of several that go in turn."""
    begins = turn * min(0.09, 1.6 / of)
    return [Leg(begins, _MOVE, glide(start, rest.pose, hop=0.04), AIR + turn)]


def slide(start: Pose, rest: Rest) -> list[Leg]:
    """A card making room in its column."""
    return [Leg(0, _MOVE, glide(start, rest.pose), rest.z)]


def deal(layout: TableLayout, card: Card, turn: int, dealt: Rest, rest: Rest) -> list[Leg]:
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


def win(layout: TableLayout, card: Card, rest: Rest, after: float) -> list[Leg]:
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
    field = layout.field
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
