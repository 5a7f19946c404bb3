"""Explain a loss as a chain of short facts, from one stuck card to the cards that hold it."""

from collections.abc import Collection, Iterator
from itertools import groupby

from bakersdozen.coach.choices import failing_choices
from bakersdozen.coach.deadlock import beneath, deadlock, may_get_room, parents
from bakersdozen.coach.explanation import Link, link
from bakersdozen.coach.stuck import immovable
from bakersdozen.coach.waiting import Wait, Waiting
from bakersdozen.engine.cards import KING, Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.play.ways_out import rank_name
from bakersdozen.solver.verdict import Poll

#: With more facts than this, the loop of a deadlock is left to its last link.
_MOST_FACTS = 6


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
        #: Here and below, {rank} is a number from 2 to 10, or Jack, Queen or King.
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


def why_it_is_lost(waiting: Waiting, card: Card, move: Move | None, stop: Poll) -> list[Link]:
    """Why this stuck card cannot move, or why the game is lost even if it does."""
    position, key = waiting.position, waiting.key(card)
    plain = deadlock(position, waiting.stuck)
    route = waiting.loop(card) if card in plain else waiting.route_to_choice(card)
    links = _facts(waiting, card, key, route, move)
    if card in plain and len(links) > _MOST_FACTS:
        links = _facts(waiting, card, key, [], move)
    others = [wait.cover for wait in route]
    if card not in plain:
        links += (choices := failing_choices(position, waiting.stuck, [card, *others], stop))
        others = [choice.cards[-1] for choice in choices]
    if len(plain) > 1 and card in plain:
        #: The count is two or more.
        text = Message(
            "In all, %n card(s) block one another, so the {low} is trapped for good.",
            "",
            len(plain),
            low=key,
        )
    elif card in immovable(position, waiting.stuck, stop):
        text = Message(
            "Whatever you play, the {low} stays trapped under the {card}.", card=card, low=key
        )
        others = []
    else:
        text = Message("Whatever you play, some cards stay stuck for good.")
    return [*links, Link(text, tuple(dict.fromkeys((key, card, *others)))[:3])]


def _facts(
    waiting: Waiting, card: Card, key: Card, route: list[Wait], move: Move | None
) -> list[Link]:
    """What blocks each of the card's ways out. The route comes last, so that its links join up."""
    position, low = waiting.position, waiting.holds_back(card)
    takes_column = card.rank in position.rules.fillers
    if low == key and card.rank < KING and not takes_column:
        rank = rank_name(card.rank + 1)
        texts = [
            Message(
                "The {card} cannot go up before the {low} under it, so it needs a free {rank}.",
                card=card,
                low=key,
                rank=rank,
            )
        ]
    else:
        texts = [_lies_over(position, card, key)]
        if low and not (route and route[0].needed == low):
            texts.append(_cannot_go_up(waiting, card, low))
    links = list(map(link, texts))
    if takes_column and not may_get_room(position, card, waiting.stuck):
        shortest = sorted(position.columns, key=len)[:3]
        examples = (next(each for each in column if each in waiting.stuck) for column in shortest)
        links.append(
            Link(Message("No column is empty, and each holds a stuck card."), tuple(examples))
        )
    told = {key, move and move.target, *(wait.needed for wait in route)}
    return [*links, *_where_parents_lie(waiting, card, told), *map(link, _follow(waiting, route))]


def _lies_over(position: Position, card: Card, low: Card) -> Message:
    if card.rank == KING:
        return Message(
            "The {card} lies over the {low}, and a King cannot move onto a card.",
            card=card,
            low=low,
        )
    if not _lacks_place(position, card):
        return Message("The {card} has to get off the {low}.", card=card, low=low)
    return Message(
        "The {card} lies over the {low}, and has no free {rank} to move onto.",
        card=card,
        low=low,
        rank=rank_name(card.rank + 1),
    )


def _cannot_go_up(waiting: Waiting, card: Card, low: Card) -> Message:
    if low in beneath(waiting.position, card):
        return Message("The {card} cannot go up before the {low}.", card=card, low=low)
    return Message(
        "The {card} cannot go up before the {low}, which lies under the {cover}.",
        card=card,
        low=low,
        cover=waiting.cover[low],
    )


def _where_parents_lie(waiting: Waiting, card: Card, told: Collection[object]) -> Iterator[Link]:
    """The card's covered parents, two or three to a link where they are covered alike."""
    position, cover, rank = waiting.position, waiting.cover, rank_name(card.rank + 1)
    places = parents(position, card)
    rest = [place for place in places if place in cover and place not in told]
    under_rivals = [
        place
        for place in places
        if place in cover and cover[place].rank == card.rank and waiting.holds_back(cover[place])
    ]
    is_all_rivals = under_rivals == places and not may_get_room(position, card, waiting.stuck)
    if is_all_rivals and 1 < len({cover[place] for place in rest}) <= len(rest) < 4:
        yield Link(
            Message("Every {rank} that is left lies under a card that needs one too.", rank=rank),
            tuple(rest),
        )
        return
    rest.sort(key=lambda place: (cover[place] != card, place not in under_rivals, cover[place]))
    for top, under in groupby(rest, cover.__getitem__):
        first, *more = under
        if more:
            text = Message(
                "The {first} and the {second} lie under the {cover}.",
                first=first,
                second=more[0],
                cover=top,
            )
            if top != card and _lacks_place(position, top):
                text = Message(
                    "The {first} and the {second} lie under the {cover}, which has no free {rank}.",
                    **text.values,
                    rank=rank_name(top.rank + 1),
                )
            yield link(text)
        for place in more[1:] if more else [first]:
            yield link(_lies_under(waiting, place, card))


def _follow(waiting: Waiting, route: list[Wait]) -> Iterator[Message]:
    """A link for each wait, and one for a card's need where the link before did not give it."""
    is_need_told = True
    for card, needed, _ in route:
        if needed.rank < card.rank:
            yield _cannot_go_up(waiting, card, needed)
            is_need_told = False
            continue
        if needed != card and not is_need_told:
            yield Message(
                "The {card} has no free {rank} to move onto.",
                card=card,
                rank=rank_name(needed.rank),
            )
        yield (text := _lies_under(waiting, needed, route[0].card))
        is_need_told = "rank" in text.values


def _lies_under(waiting: Waiting, card: Card, start: Card) -> Message:
    cover = waiting.cover[card]
    if cover == start:
        return Message("The {card} lies under the {cover} itself.", card=card, cover=cover)
    if not _lacks_place(waiting.position, cover):
        return Message("The {card} lies under the {cover}.", card=card, cover=cover)
    return Message(
        "The {card} lies under the {cover}, which has no free {rank} to move onto.",
        card=card,
        cover=cover,
        rank=rank_name(cover.rank + 1),
    )


def _lacks_place(position: Position, card: Card) -> bool:
    return card.rank < KING and all(top.rank != card.rank + 1 for top in position.tops)
