"""The one-screen reason for a loss: what the move takes, which card needs that, and what for."""

from bakersdozen.coach.hints.ways_out import rank_name, used_rank
from bakersdozen.coach.losses.better import Rescue
from bakersdozen.coach.losses.deadlock import deadlock
from bakersdozen.coach.losses.explanation import Better, Reason, named_cards
from bakersdozen.coach.losses.goal import Goal, Use
from bakersdozen.engine.cards import Card
from bakersdozen.engine.message import Message
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.engine.position import Position

_MOST_WORDS, _MOST_CARDS = 25, 4


def reason_for(position: Position, rescue: Rescue) -> Reason:
    """Why the rescue's mistake loses, to be read on the position before it."""
    mistake, card = rescue.trap
    after = position.play(mistake)
    if card == mistake.target:
        harm, need = _what_it_buries(after, mistake, rescue.goal), _must_leave(rescue.contest)
    else:
        harm, need = _what_it_takes(after, mistake), _what_for(card, rescue.goal)
    #: Two sentences: what a losing move does, and what had to happen. Only the space can change.
    text = Message("{harm} {need}", harm=harm, need=need)
    cards, stuck = named_cards(harm, need), deadlock(after)
    # Where the card cannot move yet, the player would not know how to begin.
    if rescue.line[0].card not in (card, mistake.card):
        start = _how_to_start(rescue.line[0], cards)
        #: Three sentences. Only the spaces can change.
        longer = Message("{harm} {need} {start}", harm=harm, need=need, start=start)
        if len(str(longer).split()) <= _MOST_WORDS:
            text, cards = longer, named_cards(harm, need, start)
    return Reason(text, cards, tuple(each for each in cards if each in stuck))


def _how_to_start(first: Move, named: tuple[Card, ...]) -> Message:
    """The better line's first move, with its place unless that would name a card too many."""
    card, target, _ = first
    if target is Spot.FOUNDATION:
        #: This and the next two are a third sentence, which tells the first move of a better way.
        return Message("First send the {card} up.", card=card)
    if isinstance(target, Card) and len({*named, card, target}) <= _MOST_CARDS:
        return Message("Start with {card} onto {target}.", card=card, target=target)
    return Message("Start with the {card}.", card=card)


def _used_last_free(after: Position, mistake: Move) -> bool:
    return all(top.rank != used_rank(mistake) for top in after.tops)


def _what_it_takes(after: Position, mistake: Move) -> Message:
    moved, target, _ = mistake
    if target is Spot.EMPTY and () in after.columns:
        return Message("The {moved} takes an empty column that you cannot spare.", moved=moved)
    if target is Spot.EMPTY:
        return Message("The {moved} takes the only empty column.", moved=moved)
    rank = rank_name(used_rank(mistake))
    is_last = _used_last_free(after, mistake)
    if target is Spot.FOUNDATION and is_last:
        return Message("The {moved} goes up too soon.", moved=moved)
    if target is Spot.FOUNDATION:
        #: {rank} is a number from 2 to 10, or Jack, Queen or King.
        return Message(
            "The {moved} goes up, but you cannot spare that {rank}.",
            moved=moved,
            rank=rank,
        )
    if is_last:
        #: {rank} is a number from 2 to 10, or Jack, Queen or King.
        return Message("The {moved} takes the last free {rank}.", moved=moved, rank=rank)
    return Message("The {moved} takes a free {rank} that you cannot spare.", moved=moved, rank=rank)


def _what_for(card: Card, goal: Goal | None) -> Message:
    if goal is None:
        #: "It" is the place that the sentence before named: a card to move onto, or a column.
        return Message("The {card} will need it later.", card=card)
    match goal.use:
        case Use.SPARE:
            #: "It" is the card to move onto that the sentence before named.
            return Message(
                "The {card} needs it first, to uncover another {rank}: the {goal}.",
                card=card,
                rank=rank_name(goal.card.rank),
                goal=goal.card,
            )
        case Use.LOWER:
            #: "It" is the place that the sentence before named: a card to move onto, or a column.
            return Message(
                "The {card} needs it first, to unblock the {goal}.",
                card=card,
                goal=goal.card,
            )
        case Use.GOES_UP:
            #: "It" is the place that the sentence before named: a card to move onto, or a column.
            return Message(
                "The {card} needs it first, so that the {goal} can go up.",
                card=card,
                goal=goal.card,
            )
        case Use.PLACE:
            #: "It" is the place that the sentence before named: a card to move onto, or a column.
            return Message(
                "The {card} needs it first, to free the {goal} for another card.",
                card=card,
                goal=goal.card,
            )
        case Use.COLUMN:
            #: "It" is the place that the sentence before named: a card to move onto, or a column.
            return Message(
                "The {card} needs it first, to empty a column for the {goal}.",
                card=card,
                goal=goal.card,
            )


def _what_it_buries(after: Position, mistake: Move, goal: Goal | None) -> Message:
    moved = mistake.card
    if goal is None:
        return Message("The {moved} is in the way there.", moved=moved)
    if goal.use is Use.COLUMN:
        return Message(
            "The {moved} blocks a column that you need empty, for the {goal}.",
            moved=moved,
            goal=goal.card,
        )
    if goal.use is Use.PLACE:
        return Message(
            "The {moved} buries the {goal}, which another card needs.",
            moved=moved,
            goal=goal.card,
        )
    if goal.use is Use.LOWER and _used_last_free(after, mistake):
        return Message(
            "The {moved} buries the {goal}, and has no other free {rank} to move to.",
            moved=moved,
            goal=goal.card,
            rank=rank_name(used_rank(mistake)),
        )
    return Message("The {moved} keeps the {goal} from going up.", moved=moved, goal=goal.card)


def _must_leave(contest: Move) -> Message:
    if contest.target is Spot.FOUNDATION:
        return Message("The {card} has to go up first.", card=contest.card)
    return Message("The {card} has to move away first.", card=contest.card)


def better_for(position: Position, rescue: Rescue) -> Better:
    """The rescue's line, with what its first moves have achieved."""
    text = _achievement(position.play_all(rescue.line[: rescue.steps]), rescue)
    return Better(rescue.line, text, rescue.steps)


def _achievement(reached: Position, rescue: Rescue) -> Message:
    card, goal = rescue.trap.card, rescue.goal
    if goal is None or goal.use is Use.COLUMN or reached.pile_of(goal.card).is_foundation:
        return Message("The {card} moved in time.", card=card)
    if goal.card not in reached.tops:
        return Message(
            "The {card} moved in time, so you can still dig out the {goal}.",
            card=card,
            goal=goal.card,
        )
    return Message("The {card} moved in time, and the {goal} is free.", card=card, goal=goal.card)
