"""A player's data as one JSON document, the form of an export in any version."""

import re
from datetime import timedelta
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from bakersdozen.coach.practice.drill import Drill
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.daily import Day, DayBest, DayMark
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.kinds import Help
from bakersdozen.storage import codec, fields
from bakersdozen.storage.codec import ANSWER, ATTEMPT, MISTAKE, RESULT
from bakersdozen.storage.contents import UNNAMED, Contents, mark
from bakersdozen.storage.fields import Json, expect, integer, typed
from bakersdozen.storage.files import replacing
from bakersdozen.storage.game_codec import game_from_version_1, game_to_json
from bakersdozen.storage.work import Work, for_each

_KIND = "bakersdozen-data"
_LEARNING = ("version", "attempts", "mistakes", "examined", "losing_moves", "drills", "log")
_BEST = re.compile(r"([0-9]{1,2}):([0-9]{1,9}):([0-9]{1,13}):([0-9]{1,13}\.[0-9])")


def write_document(path: Path, contents: Contents, settings: dict[str, str]) -> Work[None]:
    start = {
        "kind": _KIND,
        "version": fields.VERSION,
        "profile": contents.summary.profile,
        "settings": settings,
        "games": [*contents.unknown_in("games"), *map(game_to_json, contents.games)],
        "learning": _write_learning(contents),
        "carried": _write_carried(contents) if contents.totals or contents.days else None,
        "other_records": contents.unknown_in("history"),
        "notes": [codec.write_notes(*each) for each in contents.notes.items()],
    }
    with replacing(path) as draft, draft.open("w", encoding="ascii") as file:
        file.write(fields.dump(start).removesuffix("}") + ',"history":[')
        commas = chain([""], repeat(","))
        results = list(contents.results.values())
        yield from for_each(
            results, lambda e: file.write(next(commas) + fields.dump(RESULT.write(e)))
        )
        file.write("]}\n")


def read_document(data: Json) -> Work[Contents]:
    """Check and read all but the settings. Raises Damaged or Newer."""
    contents = Contents()
    with fields.as_damage():
        expect(data["kind"] == _KIND, "an export")
        version = fields.version(data["version"])
        contents.summary.profile = fields.profile_id(data.get("profile", ""))
        if version > 1:
            read_learning(typed(data["learning"], dict), contents)
        read_games(data, version, contents)
        read_carried(data["carried"], contents)
        records = typed(data.pop("history"), list) + typed(data.pop("other_records", []), list)
        records.reverse()
        # Each is let go once read, since freeing them all at once would be a long step.
        steps = range(len(records))
        yield from for_each(steps, lambda _: read_record(records.pop(), version, contents))
    expect(not contents.damaged, "sound games and practice")
    return contents


def read_record(record: Any, version: int, contents: Contents) -> None:
    """Add a line of a history: a result, or a record that only a later release knows."""
    if typed(record, dict) and not record.keys() & {"ended", "moves", "edition"}:
        contents.keep_unknown("history", record)
        return
    result = RESULT.read(record)
    has_totals = result.rules.id in contents.totals
    if version == 1 and result.settled:  # It did not say why.
        result = mark(result, reset=not has_totals, carried=has_totals)
    contents.add(mark(result) if result.carried and not has_totals else result)


def read_games(data: Json, version: int, contents: Contents) -> None:
    """Add the games in progress, and the notes on deals that come with them."""
    if version > 1:
        for record in typed(data["games"], list):
            with contents.noting_damage():
                contents.read_game(record)
        contents.notes.update(map(codec.read_notes, typed(data["notes"], list)))
    elif data["game"] is not None:
        contents.games.append(game := game_from_version_1(data["game"]))
        if game.assisted and game.number:
            notes = DealNotes(helped=True, watched=Help.WATCH in game.help)
            contents.notes[codec.deal_key(game.rules.id, game.number)] = notes


def read_learning(data: Json, contents: Contents) -> None:
    """Add the practice. A damaged attempt or mistake marks the contents, and spares the others."""

    def keep_unknown_keys(place: str, keys: Json) -> None:
        if keys:
            contents.unknown[place] = keys

    fields.version(data["version"])
    keep_unknown_keys("learning", fields.unknown(data, _LEARNING))
    learning, counts = contents.learning, typed(data.get("losing_moves", {}), dict)
    for key, record in typed(data["attempts"], dict).items():
        with contents.noting_damage():
            attempt = ATTEMPT.read({"missed": record["tries"] > 1} | record)
            learning.attempts[fields.name(key)] = attempt
            keep_unknown_keys(f"attempt {key}", fields.unknown(record, ATTEMPT.keys))
    mistakes = []
    for record in typed(data["mistakes"], list):
        with contents.noting_damage():
            if fields.identifier(record["rules"]) in RULE_SETS:
                mistakes.append(mistake := codec.read_mistake(record))
                keep_unknown_keys(f"mistake {mistake.id}", fields.unknown(record, MISTAKE.keys))
            else:
                contents.keep_unknown("mistakes", record)
    learning.keep_mistakes(mistakes)
    for key in map(fields.name, typed(data["examined"], list)):
        learning.examined[key] = integer(counts[key]) if key in counts else None
    for row in typed(data.get("drills", []), list):
        learning.add_drills([Drill.from_row([typed(each, str) for each in row])])
    learning.log.update((each.id, each) for each in map(ANSWER.read, data.get("log", [])))


def _write_learning(contents: Contents) -> Json:
    learning, unknown = contents.learning, contents.unknown
    attempts, mistakes = learning.attempts.items(), learning.latest_mistakes()
    return {
        **unknown.get("learning", {}),
        "version": fields.VERSION,
        "attempts": {k: unknown.get(f"attempt {k}", {}) | ATTEMPT.write(e) for k, e in attempts},
        "mistakes": [unknown.get(f"mistake {e.id}", {}) | MISTAKE.write(e) for e in mistakes]
        + contents.unknown_in("mistakes"),
        "examined": list(learning.examined),
        "losing_moves": {key: n for key, n in learning.examined.items() if n is not None},
        "drills": [each.to_row() for each in learning.drills.values()],
        "log": list(map(ANSWER.write, learning.log.values())),
    }


def read_carried(data: Json | None, contents: Contents) -> None:
    """Add totals and calendar days that outlived their games."""
    if data is None:
        return
    for rules, totals in typed(data["statistics"], dict).items():
        codec.read_statistics(totals)
        if "latest" not in totals:  # Versions 1 and 2 give only the day of the last game.
            last = max((day for day, _, _ in totals["trend"]), default="1970-01-01")
            midnight = fields.timestamp(f"{last}T00:00+00:00").timestamp()
            totals["latest"] = {UNNAMED: int(midnight + timedelta(days=1).total_seconds())}
        for profile, seconds in typed(totals["latest"], dict).items():
            fields.identifier(f"id{profile}"), integer(seconds, -fields.LARGEST)
        fields.profile_id(totals.get("profile", ""))
        contents.totals[fields.identifier(rules)] = totals
    for month, marks in typed(data["calendar"], dict).items():
        found = _BEST.findall(typed(data.get("daily_bests", {}), dict).get(month, ""))
        bests = {
            int(n): DayBest(int(moves), int(par) or None, float(s)) for n, moves, par, s in found
        }
        for n, each in enumerate(map(DayMark, typed(marks, str)), 1):
            if each is not DayMark.UNPLAYED:
                contents.days[str(fields.day(f"{month}-{n:02}"))] = Day(each, bests.get(n))


def _write_carried(contents: Contents) -> Json:
    months: dict[str, str] = {}
    bests: dict[str, str] = {}
    for key, day in sorted(contents.days.items()):
        month, n = key[:7], int(key[8:])
        marks = months.get(month, DayMark.UNPLAYED * 31)
        months[month] = marks[: n - 1] + day.mark + marks[n:]
        if best := day.best:
            text = f"{n}:{best.moves}:{best.par or 0}:{best.seconds:.1f}"
            bests[month] = f"{bests.get(month, '')} {text}".lstrip()
    return {"statistics": contents.totals, "calendar": months, "daily_bests": bests}
