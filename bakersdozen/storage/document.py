"""A player's data as one JSON document, the form of an export in any version."""

import re
from pathlib import Path
from typing import Any

from bakersdozen.coach.practice.learning import Learner
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.daily import Day, DayMark
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.kinds import GameKind, Help
from bakersdozen.play.result import Result, Score
from bakersdozen.storage import codec, fields
from bakersdozen.storage.codec import ANSWER, ATTEMPT, MISTAKE, RESULT
from bakersdozen.storage.contents import Contents, marked
from bakersdozen.storage.fields import Json, expect, integer, typed
from bakersdozen.storage.files import replacing
from bakersdozen.storage.game_codec import game_from_json, game_from_version_1, game_to_json
from bakersdozen.storage.totals import Totals

_KIND = "bakersdozen-data"
#: A day of the month, and the moves, the par and the seconds of its best win.
_BEST = re.compile(r"([0-9]{1,2}):([0-9]{1,8}):([0-9]{1,8}):([0-9]{1,8}\.[0-9])")


def write_document(path: Path, contents: Contents, settings: dict[str, str]) -> None:
    games = [saved.game for saved in contents.games_in_place()]
    start = {
        "kind": _KIND,
        "version": fields.VERSION,
        "profile": contents.profile,
        "settings": settings,
        "games": [game_to_json(game) for game in games if game.counts],
        "learning": _write_learning(contents.learning),
        "carried": _write_carried(contents),
        "notes": [codec.write_notes(*each) for each in sorted(contents.notes.items())],
    }
    # One long call to encode the history would keep the window's thread waiting.
    history = ",".join(fields.dump(RESULT.write(each)) for each in contents.history())
    with replacing(path) as draft:
        draft.write_text(f'{fields.dump(start)[:-1]},"history":[{history}]}}\n', "ascii")


def read_document(data: Json) -> Contents:
    """Check and return all but the settings. Raises Damaged or Newer."""
    contents = Contents()
    with fields.as_damage():
        expect(data["kind"] == _KIND, "an export")
        version = fields.version(data["version"])
        contents.profile = fields.profile_id(data.get("profile", ""))
        if version > 1:
            read_learning(typed(data["learning"], dict), contents)
        read_games(data, version, contents)
        read_carried(data["carried"], contents)
        records = filter(is_result, typed(data["history"], list))
        results = [read_result(record, version, contents) for record in records]
    if contents.damage:
        raise contents.damage
    if version < 4:
        contents.adopt_old_history(results)
    else:
        for result in results:
            contents.add("results", result.id, result)
    return contents


def is_result(record: Any) -> bool:
    """False for the records of other kinds that versions 2 and 3 allowed in a history."""
    return not typed(record, dict) or bool(record.keys() & {"ended", "moves", "edition"})


def is_playable(record: Json) -> bool:
    """False for a game of an unknown rule set or kind, which versions 2 and 3 allowed."""
    return record["rules"] in RULE_SETS and record["kind"] in list(GameKind)


def read_result(record: Any, version: int, contents: Contents) -> Result:
    result = RESULT.read(record)
    if version == 1 and result.settled:  # Version 1 did not say why.
        has_totals = any(each.rules == result.rules.id for each in contents.totals.values())
        return marked(result, reset=not has_totals, carried=has_totals)
    return result


def read_games(data: Json, version: int, contents: Contents) -> None:
    """Add the games in progress, and the notes on deals that come with them."""
    games = []
    if version > 1:
        for record in typed(data["games"], list):
            with contents.noting_damage():
                if is_playable(record):
                    games.append(game_from_json(record))
        for record in typed(data["notes"], list):
            contents.add("notes", *codec.read_notes(record))
    elif data["game"] is not None:
        games.append(game := game_from_version_1(data["game"]))
        if game.assisted and game.number:
            notes = DealNotes(helped=True, watched=Help.WATCH in game.help)
            contents.add("notes", codec.deal_key(game.rules.id, game.number), notes)
    contents.add_games(games)


def read_learning(data: Json, contents: Contents) -> None:
    """Add the practice. A damaged attempt or mistake is noted, and spares the others."""
    fields.version(data["version"])
    learning = contents.learning
    for key, record in typed(data["attempts"], dict).items():
        with contents.noting_damage():
            missed = fields.field("tries", record["tries"], integer) > 1  # As version 2 had it.
            learning.attempts[fields.name(key)] = ATTEMPT.read({"missed": missed} | record)
    for record in typed(data["mistakes"], list):
        with contents.noting_damage():
            if record["rules"] in RULE_SETS:
                learning.keep_mistakes([codec.read_mistake(record)])
    counts = typed(data.get("losing_moves", {}), dict)
    for key in map(fields.name, typed(data["examined"], list)):
        is_counted = key in counts
        count = fields.field("losing_moves", counts[key], integer) if is_counted else None
        learning.examined[key] = count
    learning.add_drills(map(codec.read_drill, typed(data.get("drills", []), list)))
    learning.log.update((each.id, each) for each in map(ANSWER.read, data.get("log", [])))


def _write_learning(learning: Learner) -> Json:
    examined = dict(sorted(learning.examined.items()))
    return {
        "version": fields.VERSION,
        "attempts": {key: ATTEMPT.write(each) for key, each in sorted(learning.attempts.items())},
        "mistakes": [MISTAKE.write(each) for _, each in sorted(learning.mistakes.items())],
        "examined": list(examined),
        "losing_moves": {key: count for key, count in examined.items() if count is not None},
        "drills": sorted(each.to_row() for each in learning.drills.values()),
        "log": [ANSWER.write(each) for _, each in sorted(learning.log.items())],
    }


def read_carried(data: Json | None, contents: Contents) -> None:
    """Add totals and calendar days that outlived their games."""
    if data is None:
        return
    by_rules = typed(data.get("statistics", {}), dict)  # Up to version 3.
    records = [record | {"rules": rules} for rules, record in by_rules.items()]
    for totals in map(Totals.from_json, records + data.get("totals", [])):
        contents.add("totals", totals.key, totals)
    for month, marks in typed(data["calendar"], dict).items():
        found = _BEST.findall(typed(data.get("daily_bests", {}), dict).get(month, ""))
        bests = {
            int(day): Score(int(moves), int(par) or None, float(seconds))
            for day, moves, par, seconds in found
        }
        for day, mark in enumerate(map(DayMark, typed(marks, str)), 1):
            if mark is not DayMark.UNPLAYED:
                date = fields.field("calendar", f"{month}-{day:02}", fields.day)
                contents.add("days", date.isoformat(), Day(mark, bests.get(day)))


def _write_carried(contents: Contents) -> Json:
    months: dict[str, str] = {}
    bests: dict[str, str] = {}
    for key, played in sorted(contents.days.items()):
        month, day = key[:7], int(key[8:])
        marks = months.get(month, DayMark.UNPLAYED * 31)
        months[month] = marks[: day - 1] + played.mark + marks[day:]
        if best := played.best:
            text = f"{day}:{best.moves}:{best.par or 0}:{best.seconds:.1f}"
            bests[month] = f"{bests.get(month, '')} {text}".lstrip()
    by_key = (each for _, each in sorted(contents.totals.items()))
    totals = [each.to_json() for each in by_key if not each.is_reset(contents.resets)]
    return {"totals": totals, "calendar": months, "daily_bests": bests}
