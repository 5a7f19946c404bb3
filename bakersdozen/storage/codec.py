"""Results, statistics and notes on deals to JSON and back. Each reader raises Damaged."""

import re
from collections import Counter
from collections.abc import Mapping

from bakersdozen.engine.rules import RULE_SETS, RuleSet
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.kinds import Help
from bakersdozen.play.result import NO_HELP, Result
from bakersdozen.play.statistics import Statistics
from bakersdozen.storage import fields
from bakersdozen.storage.fields import Json, duration, identifier, integer, optional, typed
from bakersdozen.storage.files import Damaged

_COUNTS = ("played", "won", "unassisted", "streak", "best_streak")
_RESULT_KEYS = {*Result._fields, "deal", "moves"} - {"number", "line", "unknown"}
_HELP = {each.value: each for each in Help}
_MOVES = re.compile(r"[0-9A-Z>_ ]*")
_SIDE_LINES = re.compile(r"([0-9]{1,9}:[0-9A-Z>_ ]*(,|$))*")
_MINUTES_IN_DAY = 24 * 60


def result_to_json(result: Result) -> Json:
    added = {
        "carried": result.carried,
        "par": result.par,
        "difficulty": result.difficulty,
        "help": help_to_json(result.help, result.unknown),
        "undos": result.undos,
        "seen_won": result.seen_won,
        "side_lines": result.side_lines,
        "coach_moves": result.coach_moves,
        "profile": result.profile,
    }
    recorded = {"utc_offset": result.utc_offset, "restarts": result.restarts}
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
        **{key: value for key, value in recorded.items() if value is not None},
    }


def result_from_json(data: object) -> Result:
    """Read a result. A rule set that only a later release knows gets a stand-in."""
    with fields.as_damage():
        data = typed(data, dict)
        side_lines, unknown = data.get("side_lines", ""), fields.unknown(data, _RESULT_KEYS)
        if not (_MOVES.fullmatch(data["moves"]) and _SIDE_LINES.fullmatch(side_lines)):
            raise Damaged("expected moves")
        return Result(
            id=fields.game_id(data["id"]),
            rules=RULE_SETS.get(data["rules"]) or RuleSet(identifier(data["rules"]), data["rules"]),
            number=fields.deal_number(data["deal"]),
            ended=fields.timestamp(data["ended"]),
            won=typed(data["won"], bool),
            assisted=typed(data["assisted"], bool),
            seconds=duration(data["seconds"]),
            line=data["moves"],
            day=optional(fields.day, data["day"]),
            on_the_day=typed(data["on_the_day"], bool),
            settled=typed(data["settled"], bool),
            carried=typed(data.get("carried", False), bool),
            par=optional(integer, data.get("par")),
            difficulty=optional(identifier, data.get("difficulty")),
            help=help_from_json(data["help"], unknown) if "help" in data else NO_HELP,
            undos=integer(data.get("undos", 0)),
            seen_won=typed(data.get("seen_won", False), bool),
            side_lines=side_lines,
            utc_offset=optional(_utc_offset, data.get("utc_offset")),
            restarts=optional(integer, data.get("restarts")),
            coach_moves=integer(data.get("coach_moves", 0)),
            profile=optional(fields.game_id, data.get("profile")) or "",
            unknown=unknown,
        )


def help_to_json(used: Counter[Help], unknown: Mapping[str, object]) -> Json:
    return typed(unknown.get("help", {}), dict) | {kind.value: n for kind, n in used.items() if n}


def help_from_json(data: object, unknown: Json) -> Counter[Help]:
    """Read the uses of help. Kinds that only a later release knows are put in ``unknown``."""
    counts = {identifier(kind): integer(count, 1) for kind, count in typed(data, dict).items()}
    if others := fields.unknown(counts, _HELP.keys()):
        unknown["help"] = others
    return Counter({_HELP[kind]: count for kind, count in counts.items() if kind in _HELP})


def deal_key(rules_id: str, number: int) -> str:
    return f"{rules_id} {number}"


def notes_to_json(key: str, notes: DealNotes) -> Json:
    rules_id, number = key.split()
    pairs = notes._asdict().items()
    known = {name: value for name, value in pairs if value is not None and value is not False}
    return {"rules": rules_id, "deal": int(number), **known}


def notes_from_json(data: object) -> tuple[str, DealNotes]:
    with fields.as_damage():
        data = typed(data, dict)
        return deal_key(identifier(data["rules"]), fields.deal_number(data["deal"])), DealNotes(
            helped=typed(data.get("helped", False), bool),
            won=typed(data.get("won", False), bool),
            watched=typed(data.get("watched", False), bool),
            best_moves=optional(integer, data.get("best_moves")),
            best_seconds=optional(duration, data.get("best_seconds")),
            par=optional(integer, data.get("par")),
            difficulty=optional(identifier, data.get("difficulty")),
            best_assisted=typed(data.get("best_assisted", False), bool),
        )


def statistics_to_json(figures: Statistics) -> Json:
    return {name: getattr(figures, name) for name in (*_COUNTS, "best_time", "seconds_played")}


def statistics_from_json(data: Json) -> Statistics:
    played, won, unassisted, streak, best_streak = (integer(data[name]) for name in _COUNTS)
    if not max(unassisted, streak, best_streak) <= won <= played:
        raise Damaged("the figures disagree")
    best, seconds = optional(duration, data["best_time"]), duration(data.get("seconds_played", 0))
    return Statistics(played, won, unassisted, streak, best_streak, best, seconds_played=seconds)


def _utc_offset(value: object) -> int:
    return integer(value, 1 - _MINUTES_IN_DAY, _MINUTES_IN_DAY - 1)
