"""Results, tallies and deal notes to JSON and back. Each reader raises Damaged."""

import re
from collections import Counter
from collections.abc import Mapping
from datetime import date

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.daily import Calendar
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.kinds import Help
from bakersdozen.play.result import NO_HELP, Result
from bakersdozen.play.statistics import MINUTES, OverPar, Statistics, Tally
from bakersdozen.storage import fields
from bakersdozen.storage.fields import Json, as_damage, duration, optional, typed, whole, word
from bakersdozen.storage.files import Damaged

#: A rule set's id and a deal's number.
Deal = tuple[str, int]
_COUNTS = ("played", "won", "unassisted", "streak", "best_streak")
_RESULT_KEYS = {*Result._fields, "deal", "moves"} - {"number", "line", "unknown"}
_HELP = {each.value: each for each in Help}
_MOVES = re.compile(r"[0-9A-Z>_ ]*")
_SIDE_LINES = re.compile(r"([0-9]{1,9}:[0-9A-Z>_ ]*(,|$))*")
_BESTS = re.compile(r"([0-9]{1,2}:[0-9]{1,9}:[0-9]{1,13}:[0-9]{1,13}\.[0-9]( |$))*")


def result_to_json(result: Result) -> Json:
    added = {
        "carried": result.carried,
        "par": result.par,
        "difficulty": result.difficulty,
        "help": help_to_json(result.help, result.unknown),
        "undos": result.undos,
        "seen_won": result.seen_won,
        "side_lines": result.side_lines,
    }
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
        **result.unknown,
        **{key: value for key, value in added.items() if value},
    }


def result_from_json(data: object) -> Result:
    """A rule set that only a later release knows gets a stand-in, so its games are kept."""
    with as_damage():
        data = typed(data, dict)
        side_lines, unknown = data.get("side_lines", ""), fields.unknown(data, _RESULT_KEYS)
        if not (_MOVES.fullmatch(data["moves"]) and _SIDE_LINES.fullmatch(side_lines)):
            raise Damaged("expected moves")
        return Result(
            id=fields.game_id(data["id"]),
            rules=RULE_SETS.get(data["rules"]) or RuleSet(word(data["rules"]), data["rules"]),
            number=fields.deal_number(data["deal"]),
            ended=fields.moment(data["ended"]),
            won=typed(data["won"], bool),
            assisted=typed(data["assisted"], bool),
            seconds=duration(data["seconds"]),
            line=data["moves"],
            day=optional(fields.day, data["day"]),
            on_the_day=typed(data["on_the_day"], bool),
            settled=typed(data["settled"], bool),
            carried=typed(data.get("carried", False), bool),
            par=optional(whole, data.get("par")),
            difficulty=optional(word, data.get("difficulty")),
            help=help_from_json(data["help"], unknown) if "help" in data else NO_HELP,
            undos=whole(data.get("undos", 0)),
            seen_won=typed(data.get("seen_won", False), bool),
            side_lines=side_lines,
            unknown=unknown,
        )


def help_to_json(used: Counter[Help], unknown: Mapping[str, object]) -> Json:
    return typed(unknown.get("help", {}), dict) | {kind.value: n for kind, n in used.items() if n}


def help_from_json(data: object, unknown: Json) -> Counter[Help]:
    """Kinds that only a later release knows are put in ``unknown``."""
    counts = {word(kind): whole(count, 1) for kind, count in typed(data, dict).items()}
    if others := fields.unknown(counts, _HELP.keys()):
        unknown["help"] = others
    return Counter({_HELP[kind]: count for kind, count in counts.items() if kind in _HELP})


def notes_to_json(deal: Deal, notes: DealNotes) -> Json:
    known = zip(notes._fields, notes, strict=True)
    said = {name: value for name, value in known if value is not None and value is not False}
    return {"rules": deal[0], "deal": deal[1], **said}


def notes_from_json(data: object) -> tuple[Deal, DealNotes]:
    with as_damage():
        data = typed(data, dict)
        return (word(data["rules"]), fields.deal_number(data["deal"])), DealNotes(
            helped=typed(data.get("helped", False), bool),
            won=typed(data.get("won", False), bool),
            watched=typed(data.get("watched", False), bool),
            best_moves=optional(whole, data.get("best_moves")),
            best_seconds=optional(duration, data.get("best_seconds")),
            par=optional(whole, data.get("par")),
            difficulty=optional(word, data.get("difficulty")),
        )


def tally_to_json(tally: Tally) -> Json:
    played = {
        name: each.unknown | fields.unknown(vars(each), {"unknown"})
        for name, each in tally.statistics.items()
        if each.played
    }
    calendar = {"calendar": tally.calendar.months, "daily_bests": tally.calendar.bests}
    return {**tally.unknown, "statistics": played, **calendar}


def tally_from_json(data: object) -> Tally:
    with as_damage():
        data = typed(data, dict)
        months, bests = typed(data["calendar"], dict), typed(data.get("daily_bests", {}), dict)
        for month, marks in months.items():
            fields.day(f"{month}-01")
            if not re.fullmatch("[0-3]{31}", marks):
                raise Damaged("expected a month of marks")
        if not all(map(_BESTS.fullmatch, bests.values())):
            raise Damaged("expected a month of results")
        unknown = fields.unknown(data, {"statistics", "calendar", "daily_bests", "bookmark"})
        tally = Tally(calendar=Calendar(months, bests), unknown=unknown)
        for name, figures in typed(data["statistics"], dict).items():
            tally.statistics[word(name)] = _statistics(typed(figures, dict))
        return tally


def _statistics(data: Json) -> Statistics:
    played, won, unassisted, streak, best_streak = (whole(data[name]) for name in _COUNTS)
    minutes = [whole(wins) for wins in data["wins_by_minute"]]
    if len(minutes) != MINUTES + 1 or not max(unassisted, streak, best_streak) <= won <= played:
        raise Damaged("the figures disagree")
    best_time = optional(duration, data["best_time"])
    figures = Statistics(played, won, unassisted, streak, best_streak, best_time, minutes)
    figures.trend = [
        (date.fromisoformat(day).isoformat(), whole(games, 1), whole(wins, 0, games))
        for day, games, wins in data["trend"]
    ]
    figures.by_difficulty = {
        word(name): (whole(games, 1), whole(wins, 0, games))
        for name, (games, wins) in typed(data.get("by_difficulty", {}), dict).items()
    }
    figures.over_par = [
        OverPar(date.fromisoformat(day).isoformat(), whole(wins, 1), whole(moves, -fields.LARGEST))
        for day, wins, moves in data.get("over_par", [])
    ]
    figures.seconds_played = duration(data.get("seconds_played", 0))
    figures.unknown = fields.unknown(data, vars(figures).keys())
    return figures
