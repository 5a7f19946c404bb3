"""Go round a stuck set: what each of its cards needs, and which of the others cover that."""

from collections.abc import Collection, Iterator

from bakersdozen.coach import chain_words
from bakersdozen.coach.deadlock import beneath, may_get_room, parents, predecessors
from bakersdozen.coach.explanation import Link, link
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.position import Position


class Chain:
    """The links from one stuck card, until each card that they lead to has been accounted for."""

    def __init__(self, position: Position, stuck: Collection[Card], start: Card) -> None:
        self._position, self._stuck = position, stuck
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
        return [each for each in column[column.index(card) + 1 :] if each in self._stuck]

    def _lower(self, card: Card) -> list[Card]:
        """The cards that must go up before this one, and lie under a stuck card."""
        return [low for low in predecessors(self._position, card) if self._covers(low)]

    def _novelty(self, card: Card) -> tuple[bool, bool]:
        """How much more there would be to tell, were the links to lead to this card."""
        return card.rank not in self._told, card not in self.cards

    def _lead_to(self, cards: Collection[Card]) -> Card:
        card = min(cards, key=self._novelty)
        if card not in self.cards:
            self.cards.append(card)
        return card

    def _plainly_stays_down(self, card: Card) -> bool:
        """It is far from its turn to go up, and waits for a card under one that has been met."""
        covers = (cover for low in self._lower(card) for cover in self._covers(low))
        return len(predecessors(self._position, card)) > 1 and any(c in self.cards for c in covers)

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
        elif others := [each for each in self._stuck if each.rank == card.rank - 1]:
            text = Message(
                "If the {card} goes up, the {other} cannot move onto it.",
                card=card,
                other=self._lead_to(others),
            )
            yield link(text)

    def _moving(self, card: Card) -> Iterator[Link]:
        position, fillers = self._position, self._position.rules.fillers
        wants_column = card.rank in fillers and self._told.isdisjoint(fillers)
        if wants_column and not may_get_room(position, card, self._stuck):
            text = Message(
                "The {card} could use an empty column, but each holds a stuck card.", card=card
            )
            yield link(text)._replace(bright=tuple(self._stuck))
        self._told.add(card.rank)
        if card.rank == KING:
            yield link(Message("The {card} is a King, so it cannot move onto a card.", card=card))
            return
        places = sorted(parents(position, card), key=lambda each: len(self._covers(each)))
        under: dict[Card, list[Card]] = {}
        for place in filter(self._covers, places):
            covers = self._covers(place)
            under.setdefault(self._lead_to([c for c in covers if c in under] or covers), []).append(
                place
            )
        covers = sorted(under, key=lambda each: (each.rank in self._told, each != card, each))
        new = sum(cover.rank not in self._told for cover in covers)
        if open_places := [place for place in places if not self._covers(place)]:
            rivals = [
                c for c in self._stuck if c.rank == card.rank and c != card and self._lower(c)
            ]
            self._lacks_room = True
            text = chain_words.shortage(card, rivals, open_places)
            yield link(text)._replace(bright=(*rivals, *open_places))
        for text, told in chain_words.parents_under(card, covers, new, bool(open_places)):
            bright = (each for cover in told for each in (cover, *under[cover]))
            yield link(text)._replace(bright=(card, *bright))


def key_card(position: Position, card: Card) -> Card:
    """The card beneath this one that matters most: of its suit, low, or one that it needs."""
    own = predecessors(position, card)

    def unimportance(each: Card) -> tuple[bool, bool, bool, Card]:
        return each not in own, each.rank != card.rank + 1, each.rank >= card.rank, each

    return min(beneath(position, card), key=unimportance)
