"""Practice to JSON and back: attempts, mistakes and drills. Each reader raises Damaged."""

from collections.abc import Callable
from typing import Any

from bakersdozen.engine.board import format_one_line, parse_board
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.drill import Drill, DrillAttempt
from bakersdozen.play.learning import Attempt, Mistake
from bakersdozen.storage import fields
from bakersdozen.storage.contents import Contents
from bakersdozen.storage.fields import Json, integer, optional, typed

_KEYS = {"version", "attempts", "mistakes", "examined", "losing_moves", "drills", "log"}
_MISTAKE_KEYS = {"rules", "deal", "board", "move", "tip", "when", "pattern"}


def attempt_from_json(data: Json) -> Attempt:
    tries = integer(data["tries"])
    missed = typed(data.get("missed", tries > 1), bool)
    return Attempt(typed(data["solved"], bool), tries, typed(data["helped"], bool), missed)


def mistake_to_json(mistake: Mistake) -> Json:
    return {
        "rules": mistake.rules.id,
        "deal": mistake.number,
        "board": format_one_line(mistake.position),
        "move": str(mistake.move),
        "tip": mistake.tip,
        "when": mistake.when.isoformat(),
        "pattern": mistake.pattern,
    }


def mistake_from_json(data: Json) -> Mistake:
    rules = RULE_SETS[data["rules"]]
    position, move = parse_board(typed(data["board"], str), rules), parse_move(data["move"])
    position.play(move)
    number, tip = optional(fields.deal_number, data["deal"]), optional(fields.name, data["tip"])
    pattern = optional(_pattern, data.get("pattern"))
    return Mistake(rules, number, position, move, tip, fields.timestamp(data["when"]), pattern)


def answer_to_json(answer: DrillAttempt) -> Json:
    return answer._asdict() | {"when": answer.when.isoformat()}


def answer_from_json(data: Json) -> DrillAttempt:
    return DrillAttempt(
        fields.name(data["id"]),
        fields.name(data["drill"]),
        fields.timestamp(data["when"]),
        typed(data["passed"], bool),
        _pattern(data["pattern"]),
        integer(data["difficulty"], 0, 100),
    )


def learning_to_json(contents: Contents) -> Json:
    learning, unknown = contents.learning, contents.unknown
    attempts, mistakes = learning.attempts.items(), learning.latest_mistakes()
    unplayable = [each for key, each in unknown.items() if key.startswith("mistakes ")]
    return {
        **unknown.get("learning", {}),
        "version": fields.VERSION,
        "attempts": {key: unknown.get(f"attempt {key}", {}) | e._asdict() for key, e in attempts},
        "mistakes": [unknown.get(f"mistake {e.id}", {}) | mistake_to_json(e) for e in mistakes]
        + unplayable,
        "examined": list(learning.examined),
        "losing_moves": {key: n for key, n in learning.examined.items() if n is not None},
        "drills": [each.to_row() for each in learning.drills.values()],
        "log": list(map(answer_to_json, learning.log.values())),
    }


def read_learning(data: Json, contents: Contents) -> None:
    """Add every sound record to the contents, and mark them damaged if there are others."""
    learning = contents.learning

    def keep_unknown(place: str, record: Json, known: set[str]) -> None:
        if others := fields.unknown(record, known):
            contents.unknown[place] = others

    def attempt(key: str) -> None:
        learning.attempts[fields.name(key)] = attempt_from_json(data["attempts"][key])
        keep_unknown(f"attempt {key}", data["attempts"][key], set(Attempt._fields))

    def mistake(record: Json) -> None:
        if fields.identifier(record["rules"]) not in RULE_SETS:
            contents.unknown[f"mistakes {fields.dump(record)}"] = record
            return
        learning.keep_mistakes([found := mistake_from_json(record)])
        keep_unknown(f"mistake {found.id}", record, _MISTAKE_KEYS)

    def examined(key: str) -> None:
        count = typed(data.get("losing_moves", {}), dict).get(key)
        learning.examined[fields.name(key)] = optional(integer, count)

    def drill(row: list[str]) -> None:
        learning.drills[row[0]] = Drill.from_row([typed(each, str) for each in row])

    def answer(record: Json) -> None:
        learning.log[record["id"]] = answer_from_json(record)

    fields.version(data["version"])
    keep_unknown("learning", data, _KEYS)
    readers: list[tuple[Callable[[Any], None], Any]] = [
        (attempt, typed(data["attempts"], dict)),
        (mistake, typed(data["mistakes"], list)),
        (examined, typed(data["examined"], list)),
        (drill, typed(data.get("drills", []), list)),
        (answer, typed(data.get("log", []), list)),
    ]
    for read, records in readers:
        for record in records:
            with contents.noting_damage():
                read(record)


def _pattern(value: object) -> str:
    return "" if value == "" else fields.name(value)
