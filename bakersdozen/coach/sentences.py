"""Put the facts about a loss into words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product

from bakersdozen.coach.deadlock import beneath, parents, places_for, predecessors
from bakersdozen.coach.fate import Fate
from bakersdozen.coach.harm import Harm, Kind, is_in_the_way
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position


def what_the_move_did(move: Move, harm: Harm) -> Message:
    card, target, _ = move
    kind, lost, other, was_last = harm
    if kind is Kind.BURIED_MOVER:
        return Message(
            "The {card} buried the {other}, which had to move out of the way first.",
            card=card,
            other=other,
        )
    if kind is Kind.BURIED_LOWER and other == card:
        return Message(
            "The {card} now lies over the {low}, which has to go up before it.", card=card, low=lost
        )
    if kind is Kind.BURIED_LOWER:
        return Message(
            "The {card} buried the {low}, which has to go up before the {other}.",
            card=card,
            low=lost,
            other=other,
        )
    if kind is Kind.BURIED_PLACE and was_last:
        return Message(
            "The {card} blocked the way to the {parent}, leaving the {other} no card to move onto.",
            card=card,
            parent=lost,
            other=other,
        )
    if kind is Kind.BURIED_PLACE:
        return Message(
            "The {card} blocked the way to the {parent}, which the {other} could have moved onto.",
            card=card,
            parent=lost,
            other=other,
        )
    if target is Spot.EMPTY:
        return Message(
            "The {card} filled an empty column that the {other} could have used.",
            card=card,
            other=other,
        )
    if target is Spot.FOUNDATION and was_last:
        return Message(
            "The {card} went up too soon: it was the last free card for the {other} to move onto.",
            card=card,
            other=other,
        )
    if target is Spot.FOUNDATION:
        return Message(
            "The {card} went up too soon: the {other} could have moved onto it.",
            card=card,
            other=other,
        )
    if was_last:
        return Message(
            "The {card} covered the {parent}, the last free card for the {other} to move onto.",
            card=card,
            parent=lost,
            other=other,
        )
    return Message(
        "The {card} covered the {parent}, which the {other} could have moved onto.",
        card=card,
        parent=lost,
        other=other,
    )


def what_the_move_did_briefly(move: Move, harm: Harm) -> Message:
    """The same with a card fewer where that can be done, since the table shows the move."""
    if harm.kind is Kind.TOOK_PLACE and harm.was_last and isinstance(move.target, Card):
        return Message(
            "The {card} took the last free place for the {other}.",
            card=move.card,
            other=harm.needer,
        )
    return what_the_move_did(move, harm)


def what_is_stuck(
    position: Position,
    stuck: Collection[Card],
    fate: Fate,
    about: Sequence[Card] = (),
    lost_its_place: bool = False,
) -> Message:
    """The outcome for the first of the cards ``about``, or else the plainest one.

    The rest of them are named already, so it uses those where it can.
    """
    for card in about[:1]:
        if card in fate.fixed:
            return _fixed(position, card, stuck, fate, about)
        if groups := [group for group in fate.conflicts if card in group]:
            return _conflict(plainest(position, groups), card)
    if fixed := _plainest_fixed(position, fate):
        if not lost_its_place:
            return _fixed(position, fixed, stuck, fate, about)
        return Message(
            "Wherever the {other} goes instead, the {low} stays trapped beneath the {card}.",
            other=about[0],
            low=_trapped_by(position, fixed, stuck, about),
            card=fixed,
        )
    if fate.conflicts:
        group = plainest(position, fate.conflicts)
        return _conflict(group, group[0])
    return Message("Whatever you play, %n card(s) will stay in one another's way.", "", len(stuck))


def why_it_is_lost(position: Position, stuck: Collection[Card], fate: Fate) -> tuple[Message, ...]:
    """With no move to blame: a card that is trapped, and why the one over it has to stay."""
    if not (card := _plainest_fixed(position, fate)):
        return (what_is_stuck(position, stuck, fate),)
    trap = Message(
        "The {low} is trapped beneath the {card}, which can never move.",
        low=_trapped_by(position, card, stuck, ()),
        card=card,
    )
    places = places_for(position, card)
    # The lack of a parent is not the whole reason for a card that an empty column would take.
    if card.rank in position.rules.fillers or not fate.trapped.issuperset(places):
        return (trap,)
    if not places:
        return trap, Message("There is no card for the {card} to move onto.", card=card)
    if len(places) > 1:
        return trap, Message("Every card that the {card} could move onto is trapped.", card=card)
    return trap, Message(
        "The only card that the {card} could move onto, the {parent}, is trapped.",
        card=card,
        parent=places[0],
    )


def plainest(position: Position, groups: Iterable[tuple[Card, ...]]) -> tuple[Card, ...]:
    """Cards of one rank are rivals for the same places, which is the easiest conflict to see."""
    depth = {card: at for column in position.columns for at, card in enumerate(reversed(column))}
    return min(
        groups,
        key=lambda group: (len({card.rank for card in group}), sum(depth[c] + 2 for c in group)),
    )


def _fixed(
    position: Position, card: Card, stuck: Collection[Card], fate: Fate, about: Sequence[Card]
) -> Message:
    if not is_in_the_way(position, card):
        # To lie on higher cards looks harmless, so tell why it cannot go up.
        circle = min(_circles(position, card, fate), default=None)
        if circle and len({card, *about}) < 3:
            low, other, parent = circle
            return Message(
                "Now the {card} traps the {parent}, so the {other} can never get off the {low}.",
                card=card,
                parent=parent,
                other=other,
                low=low,
            )
        if lower := [each for each in predecessors(position, card) if each in fate.trapped]:
            return Message(
                "Now the {card} can never move: it cannot go up before the {low}, "
                "which is trapped.",
                card=card,
                low=lower[0],
            )
    low = _trapped_by(position, card, stuck, about)
    return Message(
        "Now the {card} can never move, and the {low} is trapped beneath it.", card=card, low=low
    )


def _circles(position: Position, card: Card, fate: Fate) -> Iterator[tuple[Card, Card, Card]]:
    """A lower card of its suit, the card over that, and a parent of the latter under this one."""
    under = beneath(position, card)
    for other in fate.fixed.difference(under):
        if card not in (held := beneath(position, other)):
            for low, parent in product(predecessors(position, card), places_for(position, other)):
                if low in held and parent in under:
                    yield low, other, parent


def _conflict(group: tuple[Card, ...], first: Card) -> Message:
    others = [card for card in group if card != first]
    if len(others) == 1:
        return Message(
            "Whatever you play, the {card} or the {other} will be left with nowhere to go.",
            card=first,
            other=others[0],
        )
    return Message(
        "Whatever you play, the {card}, the {second} or the {third} will have nowhere to go.",
        card=first,
        second=others[0],
        third=others[1],
    )


def _plainest_fixed(position: Position, fate: Fate) -> Card | None:
    in_the_way = [card for card in sorted(fate.fixed) if is_in_the_way(position, card)]
    return min(in_the_way, key=lambda card: _obscurity(position, card), default=None)


def _ways_out(position: Position, card: Card) -> list[Card]:
    return parents(position, card) + predecessors(position, card)


def _trapped_by(
    position: Position, card: Card, stuck: Collection[Card], about: Collection[Card]
) -> Card:
    """The card beneath this one that matters most: a low one that a stuck card waits for."""
    own = predecessors(position, card)
    awaited = {each for other in stuck for each in _ways_out(position, other)}
    return min(
        beneath(position, card),
        key=lambda low: (low not in about, low not in own, low not in awaited, low),
    )


def _obscurity(position: Position, card: Card) -> tuple[bool, int]:
    """It is plainest when a card lies over a low one of its own suit."""
    under = beneath(position, card)
    return set(under).isdisjoint(predecessors(position, card)), min(under).rank
