"""Winnable positions, each with a move that loses it."""

from functools import cache
from itertools import count, islice
from random import Random
from typing import NamedTuple

from bakersdozen.coach.habits import play
from bakersdozen.coach.losses.deadlock import deadlock
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import LAST_DEAL, deal
from bakersdozen.engine.notation import find_card, parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.review import review
from tests.corpus import rows
from tests.solver.brute_force import endgame


def mistake(board, move, rules="bakers-dozen"):
    """On a table with no more columns than the board has."""
    cramped = RULE_SETS[rules]._replace(columns=board.count("/") + 1)
    columns = [map(find_card, column.split()) for column in board.split("/")]
    return Position.of(cramped, columns), move and parse_move(move)


@cache
def known_mistakes():
    return [
        (parse_board(board), parse_move(move)) for _, board, move, _ in rows("losing-moves.tsv")
    ]


def careless(start, random):
    return to_moves(careless_game(Layout.of(start), random))


def with_habits(start, random):
    """The habits, and enough noise to slip now and then."""
    return play(start, random, noise=4)


PLAYERS = {"careless": careless, "habits": with_habits}


class LostGame(NamedTuple):
    start: Position
    moves: list
    #: The losing move's number, from 1.
    number: int

    @property
    def turns(self):
        """Each position and its move, up to the losing one."""
        return list(zip(self.start.trail(self.moves), self.moves[: self.number], strict=False))


def fresh_losses(rules, seed, player=careless):
    """Lost games of random deals, for ever."""
    random = Random(seed)
    starts = (deal(1 + int(random.random() * LAST_DEAL), rules) for _ in count())
    return _losses(starts, player, random, 2)


@cache
def endgame_mistakes(rules, wanted=15):
    """Mistakes in cramped endgames, which brute force is quick to judge."""
    starts = (endgame(seed, RULE_SETS[rules]) for seed in count())
    games = _losses(starts, careless, Random(0), 60)
    return tuple(game.turns[-1] for game in islice(games, wanted))


def _losses(starts, player, random, seconds):
    for start in starts:
        moves = player(start, random)
        if start.play_all(moves).is_won or deadlock(start):
            continue
        if at := review(start, moves, seconds).losing_move:
            yield LostGame(start, moves, at)
