"""Go round a stuck set: what each of its cards needs, and which of the others cover that."""

from collections.abc import Collection, Iterator

from bakersdozen.coach.hints.ways_out import rank_name
from bakersdozen.coach.losses.deadlock import (
    after_banking,
    beneath,
    may_get_room,
    parents,
    predecessors,
)
from bakersdozen.coach.losses.explanation import Link, link
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position

_MOST_LIT = 3


class Chain:
    """The links from one stuck card, until each card that they lead to has been accounted for."""

    def __init__(self, position: Position, stuck: Collection[Card], start: Card) -> None:
        self._position, self.stuck = position, stuck
        self._banked = after_banking(position)
        #: In the order in which the links lead to them.
        self.cards = [start]
        #: The ranks whose need of a parent has been told.
        self._told: set[int] = set()
        #: A link has shown that cards could move, but lack room. That is the point of the chain.
        self._lacks_room = False
        self.links = list(self._go_round())

    def _go_round(self) -> Iterator[Link]:
        yield from self._going_up(self.cards[0])
        checked = 1
        while True:
            waiting = (c for c in self.cards if c.rank not in self._told and self._lower(c))
            if card := next(waiting, None):
                yield from self._moving(card)
            elif checked < len(self.cards):
                card, checked = self.cards[checked], checked + 1
                if not (self._lacks_room or self._plainly_stays_down(card)):
                    yield from self._going_up(card)
            else:
                return

    def _covers(self, card: Card) -> list[Card]:
        """The stuck cards that lie over this one, the nearest first."""
        column = self._position.cards(self._position.pile_of(card))
        return [each for each in column[column.index(card) + 1 :] if each in self.stuck]

    def _lower(self, card: Card) -> list[Card]:
        """The cards that keep this one from going up: of its suit, and under a stuck card."""
        return [low for low in predecessors(self._banked, card) if self._covers(low)]

    def _novelty(self, card: Card) -> tuple[bool, bool]:
        """How much more there would be to tell, were the links to lead to this card."""
        return card.rank not in self._told, card not in self.cards

    def _lead_to(self, cards: Collection[Card]) -> Card:
        card = min(cards, key=self._novelty)
        if card not in self.cards:
            self.cards.append(card)
        return card

    def _plainly_stays_down(self, card: Card) -> bool:
        """Whether the card is far from going up, and waits for a card under one of the chain."""
        covers = (cover for low in self._lower(card) for cover in self._covers(low))
        return len(predecessors(self._position, card)) > 2 and any(c in self.cards for c in covers)

    def _going_up(self, card: Card) -> Iterator[Link]:
        lower = self._lower(card)
        if low := next((each for each in lower if card in self._covers(each)), None):
            yield link(
                Message("The {card} cannot go up before the {low} under it.", card=card, low=low)
            )
        elif lower:
            low = min(lower, key=lambda each: min(map(self._novelty, self._covers(each))))
            text = Message(
                "The {card} cannot go up before the {low}, which lies under the {cover}.",
                card=card,
                low=low,
                cover=self._lead_to(self._covers(low)),
            )
            yield link(text)
        elif covers := self._covers(card):
            cover = self._lead_to(covers)
            yield link(Message("The {card} lies under the {cover}.", card=card, cover=cover))
        elif others := [each for each in self.stuck if each.rank == card.rank - 1]:
            text = Message(
                "If the {card} goes up, the {other} cannot move onto it.",
                card=card,
                other=self._lead_to(others),
            )
            yield link(text)

    def _moving(self, card: Card) -> Iterator[Link]:
        position, fillers = self._position, self._position.rules.fillers
        wants_column = card.rank in fillers and self._told.isdisjoint(fillers)
        if wants_column and not may_get_room(position, card, self.stuck):
            text = Message(
                "The {card} could use an empty column, but each holds a stuck card.", card=card
            )
            yield link(text)._replace(bright=tuple(self.stuck))
        self._told.add(card.rank)
        if card.rank == KING:
            yield link(Message("The {card} is a King, so it cannot move onto a card.", card=card))
            return
        places = sorted(parents(position, card), key=lambda each: len(self._covers(each)))
        covers: list[Card] = []
        for over in filter(None, map(self._covers, places)):
            if set(over).isdisjoint(covers):
                covers.append(self._lead_to(over))
        covers.sort(key=lambda each: (each.rank in self._told, each == card, each))
        rank = rank_name(card.rank + 1)
        #: {rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 4 cards.
        text = Message(
            "The {card} needs a free {rank}. All that are left lie under {covers}.",
            card=card,
            rank=rank,
            covers=tuple(covers),
        )
        if covers == [card]:
            text = Message(
                "The {card} needs a free {rank}, but it covers every one that is left.",
                card=card,
                rank=rank,
            )
        elif card in covers:
            #: {rank} is a number from 2 to 10, or Jack, Queen or King. {covers} lists 1 to 3 cards.
            text = Message(
                "The {card} needs a free {rank}. All that it could reach lie under {covers}.",
                card=card,
                rank=rank,
                covers=tuple(each for each in covers if each != card),
            )
        if in_reach := [place for place in places if not self._covers(place)]:
            self._lacks_room = True
            yield self._shortage(card, in_reach)
            text = Message("Any other {rank} lies under {covers}.", rank=rank, covers=tuple(covers))
        if covers:
            named = tuple(dict.fromkeys((card, *covers)))
            lit = named if len(named) <= _MOST_LIT else (card,)
            yield Link(text, lit, (card, *covers, *filter(self._covers, places)))

    def _shortage(self, card: Card, places: list[Card]) -> Link:
        """The places are the card's parents that lie under no stuck card."""
        alike = (each for each in self.stuck if each.rank == card.rank and each != card)
        rivals = [each for each in alike if self._lower(each) and beneath(self._position, each)]
        rank, parent = rank_name(card.rank + 1), places[0]
        if len(rivals) < len(places):
            text = Message(
                "The {card} could move onto the {parent}, but would then block it.",
                card=card,
                parent=parent,
            )
            return link(text)._replace(bright=tuple(places))
        #: {cards} lists 2 to 4 cards, and {parents} fewer than that.
        text = Message(
            "{cards} each need a free {rank}. "
            "Until a stuck card moves, only {parents} can be reached.",
            cards=(card, *rivals),
            rank=rank,
            parents=tuple(places),
        )
        return Link(text, (card, *rivals)[:_MOST_LIT], (*rivals, *places))


def key_card(position: Position, card: Card, stuck: Collection[Card]) -> Card:
    """The card beneath this one that matters most: of its suit, or a place for a stuck card.

    To lie on a parent is no fault, so that card is chosen only if there is no other.
    """
    own, under = predecessors(position, card), beneath(position, card)
    if len(under) > 1 and under[-1].rank == card.rank + 1:
        under = under[:-1]
    places = [each for each in under if any(each.rank == other.rank + 1 for other in stuck)]
    return next(iter(sorted(set(own) & set(under)) or places[::-1] or sorted(under)))
