"""The proof of a loss in short facts: what the move did, and why a stuck card never gets free.

Where stuck cards can still move, the proof follows the obvious escape to the deadlock that ends it.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import rank_name, used_rank
from bakersdozen.coach.losses.chain import Chain, key_card
from bakersdozen.coach.losses.deadlock import beneath, deadlock, small_deadlock
from bakersdozen.coach.losses.digging import ways_to_move
from bakersdozen.coach.losses.explanation import Link, link
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.solver.verdict import Poll

_EFFORT, _CARDS, _WAYS, _LEAD_UPS = 120, 14, 2, 15
#: More moves than this are too many to follow.
_LONGEST = 7


class Escape(NamedTuple):
    #: The last one moves a stuck card.
    moves: tuple[Move, ...]
    chain: Chain


def find_escape(position: Position, cards: Sequence[Card], stop: Poll) -> Escape | None:
    """A try to get the first card moving: it moves, or it is left in a deadlock."""
    blocked, lead_ups = cards[0], list[tuple[Move, ...]]([()])
    for lead_up in islice(lead_ups, _LEAD_UPS):
        found = []
        # If the blocked card has a move, any other try would seem to dodge it.
        own = [] if lead_up else list(_tries(position, (), [blocked], stop))
        for moves in own or _tries(position, lead_up, cards, stop):
            if not (stuck := deadlock(after := position.play_all(moves))):
                lead_ups.append(moves)
            elif any(move.card == blocked for move in moves):
                return Escape(moves, _next_chain(after, moves[-1]))
            elif blocked in stuck:
                found.append(Escape(moves, Chain(after, stuck, blocked)))
        if found:
            return min(found, key=lambda each: 2 * len(each.moves) + len(each.chain.links))
    return None


def _tries(
    position: Position, lead_up: tuple[Move, ...], cards: Sequence[Card], stop: Poll
) -> Iterator[tuple[Move, ...]]:
    start, moved = position.play_all(lead_up), {move.card for move in lead_up}
    for card in [each for each in cards if each not in moved][:_CARDS]:
        for way in islice(ways_to_move(start, card, _EFFORT, stop), _WAYS):
            if len(lead_up + way) <= _LONGEST:
                yield lead_up + way


def _next_chain(position: Position, last: Move) -> Chain:
    """The chain after an escape, if possible from another card that needs the last place used."""
    stuck = small_deadlock(position)
    covering = (card for card in stuck if beneath(position, card))
    start = min(covering, key=lambda c: (c.rank + 1 != used_rank(last), c == last.card, c))
    return Chain(position, stuck, start)


#: A larger stuck set would not tell the player where to look.
LARGEST_SET = 22


def what_the_move_did(before: Position, move: Move) -> Link:
    card, target, _ = move
    if target is Spot.EMPTY:
        return link(Message("The {card} took an empty column.", card=card))
    used = target if isinstance(target, Card) else card
    rank = rank_name(used.rank)
    if any(top.rank == used.rank for top in before.play(move).tops):
        if used == card:
            return link(Message("The {card} went up, so no card can move onto it.", card=card))
        return link(Message("The {card} covered the {parent}.", card=card, parent=used))
    if used == card:
        #: {rank} is a number from 2 to 10, or Jack, Queen or King.
        return link(
            Message("The {card} went up, and it was the last free {rank}.", card=card, rank=rank)
        )
    return link(
        Message(
            "The {card} covered the {parent}, the last free {rank}.",
            card=card,
            parent=used,
            rank=rank,
        )
    )


def why_it_is_lost(
    position: Position, stuck: Collection[Card], card: Card, goal: Card | None, stop: Poll
) -> list[Link]:
    """From this stuck card round the others, to what follows from them all.

    If ``goal`` lies under the first card, it is the one that is said to be trapped.
    """
    first = _in_the_way(position, card, stuck, goal)
    if card in (plain := deadlock(position, stuck)):
        return _deadlock(position, Chain(position, plain, card), first)
    if len(stuck) > LARGEST_SET:
        text = Message("There is no way to win from here.")
        return [first, Link(text, (card,))]
    chain = Chain(position, stuck, card)
    text = Message(
        "Some of these cards can move, but they can never all get clear. We tried every order."
    )
    cards = [*chain.cards, *(each for each in stuck if each not in chain.cards)]
    if not (escape := find_escape(position, cards, stop)):
        return [*_round(first, chain), Link(text, (card,), tuple(stuck))]
    moves, last = escape.moves, escape.moves[-1]
    end = position.play_all(moves)
    then = _deadlock(end, escape.chain, _in_the_way(end, escape.chain.cards[0], stuck, goal))
    if escape.chain.cards[0] == card:
        del then[: len(then) - len(escape.chain.links) - 1]  # That it is in the way has been said.
    then.insert(0, what_the_move_did(position.play_all(moves[:-1]), last))
    #: {moves} lists one to seven moves, each such as "8♥ onto 9♣".
    suppose = Message("Some cards can still move, so let's try: {moves}.", moves=list(moves))
    text = Message("We tried every other way too, and each gets stuck.")
    return [
        first,
        Link(suppose, (last.card,), tuple(dict.fromkeys(move.card for move in moves))),
        *(each._replace(moves=moves) for each in then),
        Link(text, (card,), tuple(stuck)),
    ]


def _in_the_way(position: Position, card: Card, stuck: Collection[Card], goal: Card | None) -> Link:
    low = goal if goal and goal in beneath(position, card) else key_card(position, card, stuck)
    return link(Message("You need the {low}, but the {card} is in the way.", card=card, low=low))


def _round(first: Link, chain: Chain) -> list[Link]:
    """The chain, after the link that says why its first card must move, unless the chain does."""
    card, low = first.cards
    return chain.links if low.suit == card.suit and low.rank < card.rank else [first, *chain.links]


def _deadlock(position: Position, chain: Chain, first: Link) -> list[Link]:
    """The links of a deadlock. ``first`` says which card its first card is in the way of."""
    card, low = first.cards
    text = Message("So the {card} traps the {low} for good.", card=card, low=low)
    if len(chain.cards) > 1:
        text = Message(
            "These cards all wait for one another. So the {card} traps the {low} for good.",
            card=card,
            low=low,
        )
    # Where an empty column would help, the cards that keep every column filled belong to it.
    cards = chain.stuck if position.rules.fillers else chain.cards
    return [*_round(first, chain), link(text)._replace(bright=tuple(sorted(cards)))]
