"""Explain a loss in short facts: what the move did, and why a stuck card never gets free."""

from collections.abc import Collection

from bakersdozen.coach.chain import Chain, key_card
from bakersdozen.coach.deadlock import beneath, deadlock
from bakersdozen.coach.explanation import Link, link
from bakersdozen.coach.patterns import Match, Pattern
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.play.ways_out import rank_name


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


def why_it_is_lost(position: Position, stuck: Collection[Card], card: Card) -> list[Link]:
    """From this stuck card round the others, to what follows from them all."""
    plain, low = deadlock(position, stuck), key_card(position, card)
    chain = Chain(position, plain if card in plain else stuck, card)
    links = chain.links
    if low.suit != card.suit or low.rank > card.rank:  # Or the chain's first link says so.
        links.insert(0, link(Message("The {card} has to get off the {low}.", card=card, low=low)))
    if card not in plain:
        text = Message(
            "Some of these cards can move, but they can never all get clear. We tried every order."
        )
        return [*links, Link(text, (card,), tuple(stuck))]
    text = Message("So the {card} traps the {low} for good.", card=card, low=low)
    if len(chain.cards) > 1:
        text = Message(
            "These cards all wait for one another. So the {card} traps the {low} for good.",
            card=card,
            low=low,
        )
    return [*links, link(text)._replace(bright=tuple(sorted(plain)))]


def summary(before: Position, move: Move, match: Match) -> Link:
    """A pattern in one sentence, with this game's cards."""
    after, moved, (card, *others) = before.play(move), move.card, match.cards
    match match.pattern:
        case Pattern.UP_TOO_SOON:
            text = Message(
                "The {moved} went up while the {card} still needed it.", moved=moved, card=card
            )
        case Pattern.OWN_SUIT_TRAP:
            low = key_card(after, card)
            text = Message(
                "The {card} was left over the {low}, of its own suit.", card=card, low=low
            )
        case Pattern.MUSICAL_CHAIRS:
            text = Message(
                "The {moved} took the place that the {card} needed.", moved=moved, card=card
            )
        case Pattern.CROSSED_COLUMNS:
            text = Message(
                "The {card} and the {other} each cover a card that the other needs.",
                card=card,
                other=others[0],
            )
        case Pattern.BURIED_KEY:
            low = min(beneath(after, moved)[:-1])
            text = Message(
                "The {moved} buried the {low}, which you still needed.", moved=moved, low=low
            )
    return link(text)
