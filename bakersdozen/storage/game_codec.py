"""A game in progress to JSON and back."""

from functools import cache, lru_cache, partial
from typing import Any
from weakref import WeakKeyDictionary

from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves, parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.game import Challenge, Game
from bakersdozen.play.kinds import GameKind, Help, Outcome
from bakersdozen.play.move_history import MOST_LINES, Step
from bakersdozen.storage import fields
from bakersdozen.storage.codec import Codec
from bakersdozen.storage.fields import Json, expect, typed

CHALLENGE = Codec(Challenge, stars=partial(fields.integer, most=3))
_GAME = Codec(
    Game,
    optional_from="bookmark",
    id=fields.game_id,
    number=fields.deal_number,
    challenge=CHALLENGE.read,
)
_RESTART = "restart"
_spell_line = lru_cache(4 * MOST_LINES)(format_moves)
#: Each game's steps as last written, and their texts, so that a move spells only its own step.
_spelled: WeakKeyDictionary[Game, tuple[list[Step], list[str]]] = WeakKeyDictionary()


def game_to_json(game: Game) -> Json:
    steps, texts = _spelled.get(game, ([], []))
    if game.steps[: len(steps)] != steps:
        texts = []
    texts += [format_moves(step) or _RESTART for step in game.steps[len(texts) :]]
    _spelled[game] = list(game.steps), texts
    unjudged = game.unjudged
    return _GAME.write(game) | {
        "rules": game.rules.id,
        "seconds": round(game.seconds, 2),
        "cursor": game.cursor,
        "steps": ",".join(texts),
        "judged": ",".join(_spell_line(each) for each in game.dropped if each not in unjudged),
        "dropped": ",".join(map(_spell_line, unjudged)),
    }


def game_from_json(record: object) -> Game:
    """Read a game, replaying every step to check it. Raises Damaged."""
    with fields.as_damage():
        data = {"coach_moves": 0} | typed(record, dict)
        steps = _steps(data["steps"])
        judged, dropped = (_steps(data[key])[:MOST_LINES] for key in ("judged", "dropped"))
        game = _GAME.read(data, start=_start(data))
        expect(game.number or not game.counts, "a deal for a game that counts")
        expect(
            (game.kind is GameKind.PUZZLE) == bool(game.puzzle), "a puzzle's id only in a puzzle"
        )
        game.extend(steps)
        game.cursor = fields.field(
            "cursor", data["cursor"], partial(fields.integer, most=len(steps))
        )
        game.start.play_all(game.bookmark or ())
        for line in judged + dropped:
            game.start.play_all(line)
            game.drop(line)
            if line in judged:
                game.judge(line, len(line))
        return game


def game_from_version_1(record: object) -> Game:
    """Read a game that has flags in place of a kind, an outcome and help."""
    data = dict(typed(record, dict))
    flags = ("counts", "assisted", "over", "given_up")
    counts, assisted, over, watched = (typed(data[flag], bool) for flag in flags)
    data["kind"] = (
        GameKind.OPENED if not counts else GameKind.DAILY if data["day"] else GameKind.ORDINARY
    )
    data["help"] = {
        kind: 1 for kind, is_on in ((Help.EARLIER, assisted), (Help.WATCH, watched)) if is_on
    }
    game = game_from_json(game_to_json(Game(_start(data))) | data)
    if watched:
        game.outcome = Outcome.GIVEN_UP
    elif over and not counts:
        game.outcome = Outcome.WON if game.seconds else Outcome.OPENED_WON
    elif over:
        cursor, game.cursor = game.cursor, len(game.steps)
        game.outcome = Outcome.WON if game.position.is_won else Outcome.ENDED_ELSEWHERE
        game.cursor = cursor
    return game


def _start(data: dict[str, Any]) -> Position:
    board, rules = typed(data["board"], str), RULE_SETS[data["rules"]]
    if data["deal"] is None:
        return parse_board(board, rules)
    dealt = deal(fields.deal_number(data["deal"]), rules)
    # Comparing the text spares most starts the loading of the board reader.
    expect(board == format_one_line(dealt) or parse_board(board, rules) == dealt, "the deal")
    return dealt


def _steps(text: object) -> list[Step]:
    return list(map(cache(_step), typed(text, str).split(","))) if text != "" else []


def _step(text: str) -> Step:
    return () if text == _RESTART else tuple(map(parse_move, text.split(" ")))
