"""Hold the solver to the engine: the same rules before a search, a real win after it."""

from collections.abc import Iterable
from functools import cache

from bakersdozen.engine.cards import ACE, KING, PACK, Card, Suit
from bakersdozen.engine.moves import IllegalMove, Move, Spot
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RuleSet

#: The fields of a rule set that shape only the deal, or that the solver reads.
_KNOWN_FIELDS = {"id", "name", "columns", "aces_banked", "kings_sunk", "fillers"}
_KNOWN_FILLERS = [set(), {KING}, set(range(ACE, KING + 1))]
#: The count of empty columns has to fit in one hexadecimal digit.
_MOST_COLUMNS = 15


class UnmodelledRules(ValueError):
    """The solver's verdicts would not hold under these rules."""


class FalseWin(RuntimeError):
    """The engine refuses a line that the solver took for a win."""


@cache
def require_modelled(rules: RuleSet) -> None:
    """Raises UnmodelledRules unless the engine plays these rules as the solver does."""
    if unknown := sorted(set(rules._fields) - _KNOWN_FIELDS):
        fault = f"it does not know “{unknown[0]}”"
    elif set(rules.fillers) not in _KNOWN_FILLERS:
        fault = "an empty column must take nothing, a King or any card"
    elif rules.columns > _MOST_COLUMNS:
        fault = f"there are more than {_MOST_COLUMNS} columns"
    elif move := _disputed_move(rules):
        fault = f"the engine judges the move {move} otherwise"
    else:
        return
    raise UnmodelledRules(f"The solver does not model {rules.name}: {fault}.")


def is_win(position: Position, line: Iterable[Move]) -> bool:
    try:
        return position.play_all(line).is_won
    except IllegalMove:
        return False


def checked_win(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The line, once the engine has played it to a win."""
    if not is_win(position, line):
        raise FalseWin(f"The solver's line does not win: {' '.join(map(str, line))}")
    return line


def _disputed_move(rules: RuleSet) -> Move | None:
    """Ask the engine about a table on which every card is free, and about two that are not."""
    table = Position.of(rules, [*((card,) for card in PACK), ()])
    modelled = {
        *(Move(card, onto) for card in PACK for onto in PACK if onto.rank == card.rank + 1),
        *(Move(card, Spot.FOUNDATION) for card in PACK if card.rank == ACE),
        *(Move(card, Spot.EMPTY) for card in PACK if card.rank in rules.fillers),
    }
    disputed = modelled.symmetric_difference(table.legal_moves())
    # To play every pair would take 20 ms. One suit meets each rank, suit and colour.
    clubs = [card for card in PACK if card.suit is Suit.CLUBS]
    tried = (Move(card, onto) for card in clubs for onto in (*PACK, *Spot) if onto != card)
    disputed.update(move for move in tried if table.is_legal(move) != (move in modelled))

    ten, jack, queen, king = clubs[-4:]
    other_jack, other_king = Card(jack.rank, Suit.HEARTS), Card(KING, Suit.HEARTS)
    end = Position.of(rules, [(king, queen, jack), (other_king,), (other_jack,)])
    disputed.update(filter(end.is_legal, [Move(queen, other_king), Move(ten, other_jack)]))
    return min(disputed, key=str, default=None)
