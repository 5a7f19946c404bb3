"""Games, results and tallies to JSON and back. Each reader raises Damaged."""

import re
from datetime import UTC, date, datetime

from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves, parse_move
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY, Calendar
from bakersdozen.play.game import Game, Step
from bakersdozen.play.result import Result
from bakersdozen.play.statistics import MINUTES, Statistics, Tally
from bakersdozen.storage.fields import Json, as_damage, deal_number, duration, typed, whole
from bakersdozen.storage.files import Damaged

_RESTART = "restart"
_COUNTS = ("played", "won", "unassisted", "streak", "best_streak")


class GameWriter:
    """Writes a game again after every move, spelling only the steps that are new."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._text = ""

    def to_json(self, game: Game) -> Json:
        return {
            "id": game.id,
            "rules": game.rules.id,
            "deal": game.number,
            "board": format_one_line(game.start),
            "counts": game.counts,
            "day": game.day and game.day.isoformat(),
            "dealt_on_the_day": game.dealt_on_the_day,
            "assisted": game.assisted,
            "over": game.over,
            "given_up": game.given_up,
            "seconds": round(game.seconds, 2),
            "cursor": game.cursor,
            "steps": self._spell(game.steps),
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


def game_from_json(data: object) -> Game:
    """Replays every step before it trusts the game."""
    with as_damage():
        data = typed(data, dict)
        rules = RULE_SETS[data["rules"]]
        game = Game(
            start=parse_board(typed(data["board"], str), rules),
            number=None if data["deal"] is None else deal_number(data["deal"]),
            counts=typed(data["counts"], bool),
            day=_day(data["day"]),
            dealt_on_the_day=typed(data["dealt_on_the_day"], bool),
            id=_id(data["id"]),
            assisted=typed(data["assisted"], bool),
            over=typed(data["over"], bool),
            given_up=typed(data["given_up"], bool),
            seconds=duration(data["seconds"]),
        )
        if game.start != deal(game.number, rules) if game.number else game.counts:
            raise Damaged("the board is not the deal")
        spelled = data["steps"].split(",") if typed(data["steps"], str) else []
        steps = {text: _step(text) for text in set(spelled)}
        game.extend(steps[text] for text in spelled)
        game.cursor = whole(data["cursor"], 0, len(game.steps))
        return game


def result_to_json(result: Result) -> Json:
    return {
        "id": result.id,
        "rules": result.rules.id,
        "deal": result.number,
        "ended": result.ended.isoformat(),
        "won": result.won,
        "assisted": result.assisted,
        "seconds": result.seconds,
        "day": result.day and result.day.isoformat(),
        "on_the_day": result.on_the_day,
        "settled": result.settled,
        "moves": result.line,
    }


def result_from_json(data: object) -> Result:
    with as_damage():
        data = typed(data, dict)
        ended = datetime.fromisoformat(data["ended"])
        if ended.tzinfo is None or not 1970 <= ended.year < 3000:
            raise Damaged("expected a time with its zone")
        if not re.fullmatch(r"[0-9A-Z>_ ]*", data["moves"]):
            raise Damaged("expected moves")
        return Result(
            id=_id(data["id"]),
            rules=RULE_SETS[data["rules"]],
            number=deal_number(data["deal"]),
            ended=ended.astimezone(UTC),
            won=typed(data["won"], bool),
            assisted=typed(data["assisted"], bool),
            seconds=duration(data["seconds"]),
            line=data["moves"],
            day=_day(data["day"]),
            on_the_day=typed(data["on_the_day"], bool),
            settled=typed(data["settled"], bool),
        )


def tally_to_json(tally: Tally) -> Json:
    played = {name: vars(each) for name, each in tally.statistics.items() if each.played}
    return {"statistics": played, "calendar": tally.calendar.months}


def tally_from_json(data: object) -> Tally:
    with as_damage():
        data = typed(data, dict)
        tally = Tally(calendar=Calendar(typed(data["calendar"], dict)))
        if not all(re.fullmatch("[0-3]{31}", marks) for marks in tally.calendar.months.values()):
            raise Damaged("expected a month of marks")
        for name, figures in typed(data["statistics"], dict).items():
            tally.statistics[RULE_SETS[name].id] = _statistics(figures)
        return tally


def _statistics(data: Json) -> Statistics:
    played, won, unassisted, streak, best_streak = (whole(data[name]) for name in _COUNTS)
    minutes = [whole(wins) for wins in data["wins_by_minute"]]
    if len(minutes) != MINUTES + 1 or not max(unassisted, streak, best_streak) <= won <= played:
        raise Damaged("the figures disagree")
    best_time = None if data["best_time"] is None else duration(data["best_time"])
    trend = [
        (date.fromisoformat(day).isoformat(), whole(games, 1), whole(wins, 0, games))
        for day, games, wins in data["trend"]
    ]
    return Statistics(played, won, unassisted, streak, best_streak, best_time, minutes, trend)


def _step(text: str) -> Step:
    return () if text == _RESTART else tuple(map(parse_move, text.split(" ")))


def _id(value: str) -> str:
    if not re.fullmatch("[0-9a-f]{16}", value):
        raise Damaged("expected an id")
    return value


def _day(value: str | None) -> date | None:
    day = None if value is None else date.fromisoformat(value)
    if day and not FIRST_DAY <= day <= LAST_DAY:
        raise Damaged("expected a day with a deal")
    return day
