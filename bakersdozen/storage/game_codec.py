"""A game in progress to JSON and back."""

from functools import lru_cache

from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves, parse_move
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Kind, Outcome
from bakersdozen.play.move_history import Step
from bakersdozen.play.side_lines import MOST_LINES
from bakersdozen.storage import codec, fields
from bakersdozen.storage.fields import Json, integer, optional, typed
from bakersdozen.storage.files import Damaged

_RESTART = "restart"
_KEYS = {
    *("id", "rules", "deal", "board", "kind", "outcome", "day", "dealt_on_the_day", "puzzle"),
    *("help", "undos", "par", "difficulty", "seen_won", "head_start", "seconds"),
    *("cursor", "steps", "judged", "dropped", "coach_moves"),
}
_spell_line = lru_cache(4 * MOST_LINES)(format_moves)


class GameWriter:
    """Writes a game again after every move, spelling only the steps that are new."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._text = ""

    def to_json(self, game: Game) -> Json:
        unjudged = game.unjudged
        return {
            **game.unknown,
            "id": game.id,
            "rules": game.rules.id,
            "deal": game.number,
            "board": format_one_line(game.start),
            "kind": game.kind,
            "outcome": game.outcome,
            "day": game.day and game.day.isoformat(),
            "dealt_on_the_day": game.dealt_on_the_day,
            "puzzle": game.puzzle,
            "help": codec.help_to_json(game.help, game.unknown),
            "undos": game.undos,
            "coach_moves": game.coach_moves,
            "par": game.par,
            "difficulty": game.difficulty,
            "seen_won": game.seen_won,
            "head_start": game.head_start,
            "seconds": round(game.seconds, 2),
            "cursor": game.cursor,
            "steps": self._spell(game.steps),
            "judged": ",".join(_spell_line(each) for each in game.dropped if each not in unjudged),
            "dropped": ",".join(map(_spell_line, unjudged)),
        }

    def _spell(self, steps: list[Step]) -> str:
        # A move adds one step, and may first drop those that were undone.
        known = max(0, min(len(self._steps), len(steps) - 1))
        self._text = self._text.rsplit(",", len(self._steps) - known)[0]
        del self._steps[known:]
        if self._steps != steps[:known]:
            self._steps, self._text, known = [], "", 0
        new = [format_moves(step) or _RESTART for step in steps[known:]]
        self._steps += steps[known:]
        self._text = ",".join([self._text, *new] if known else new)
        return self._text


def is_playable(data: object) -> bool:
    """False for a game of a rule set or kind that only a later release knows."""
    data = typed(data, dict)
    return fields.identifier(data["rules"]) in RULE_SETS and fields.identifier(
        data["kind"]
    ) in list(Kind)


def _start(board: str, number: int | None, rules: RuleSet) -> Position:
    if number is None:
        return parse_board(board, rules)
    dealt = deal(number, rules)
    # Comparing the text spares most starts the loading of the board reader.
    if board != format_one_line(dealt) and parse_board(board, rules) != dealt:
        raise Damaged("the board is not the deal")
    return dealt


def game_from_json(data: object) -> Game:
    """Read a game, replaying every step to check it. Raises Damaged."""
    with fields.as_damage():
        data = typed(data, dict)
        rules, unknown = RULE_SETS[data["rules"]], fields.unknown(data, _KEYS)
        number = optional(fields.deal_number, data["deal"])
        game = Game(
            start=_start(typed(data["board"], str), number, rules),
            number=number,
            kind=Kind(data["kind"]),
            outcome=Outcome(data["outcome"]),
            day=optional(fields.day, data["day"]),
            dealt_on_the_day=typed(data["dealt_on_the_day"], bool),
            puzzle=optional(fields.name, data["puzzle"]),
            id=fields.game_id(data["id"]),
            help=codec.help_from_json(data["help"], unknown),
            undos=integer(data["undos"]),
            coach_moves=integer(data.get("coach_moves", 0)),
            par=optional(integer, data["par"]),
            difficulty=optional(fields.identifier, data["difficulty"]),
            seen_won=typed(data["seen_won"], bool),
            head_start=integer(data["head_start"]),
            seconds=fields.duration(data["seconds"]),
            unknown=unknown,
        )
        if game.counts and number is None:
            raise Damaged("a game that counts has no deal")
        if (game.kind is Kind.PUZZLE) != bool(game.puzzle):
            raise Damaged("only a puzzle has a puzzle's id")
        game.extend(_steps(data["steps"]))
        game.cursor = integer(data["cursor"], 0, len(game.steps))
        for name in ("judged", "dropped"):
            for line in _steps(data[name])[:MOST_LINES]:
                game.start.play_all(line)
                game.drop(line)
                if name == "judged":
                    game.judge(line, len(line))
        return game


def _steps(value: object) -> list[Step]:
    text = typed(value, str)
    spelled = text.split(",") if text else []
    steps = {each: _step(each) for each in set(spelled)}
    return [steps[each] for each in spelled]


def _step(text: str) -> Step:
    return () if text == _RESTART else tuple(map(parse_move, text.split(" ")))
