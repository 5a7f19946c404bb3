"""A player's data as one JSON document, the form of an export in any version."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from bakersdozen.play.daily import Day, DayBest, DayMark
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.kinds import Help, Kind, Outcome
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, fields, game_codec, tables
from bakersdozen.storage.contents import UNNAMED, Contents, mark
from bakersdozen.storage.fields import Json, integer, typed
from bakersdozen.storage.files import Damaged
from bakersdozen.storage.learning_codec import learning_to_json, read_learning
from bakersdozen.storage.work import BATCH, Work, for_each

_KIND = "bakersdozen-data"
_BEST = re.compile(r"([0-9]{1,2}):([0-9]{1,9}):([0-9]{1,13}):([0-9]{1,13}\.[0-9])")


def document_parts(contents: Contents, settings: dict[str, str]) -> Iterator[str]:
    """The document's text, with one part for each batch of results."""
    unknown = contents.unknown.items()
    start = {
        "kind": _KIND,
        "version": fields.VERSION,
        "profile": contents.summary.profile,
        "settings": settings,
        "games": [each for key, each in unknown if key.startswith("games ")]
        + list(map(tables.game_to_json, contents.games)),
        "learning": learning_to_json(contents),
        "carried": _carried_to_json(contents) if contents.totals or contents.days else None,
        "other_records": [each for key, each in unknown if key.startswith("history ")],
        "notes": [codec.notes_to_json(*each) for each in contents.notes.items()],
    }
    yield fields.dump(start).removesuffix("}") + ',"history":['
    results = list(contents.results.values())
    for at in range(0, len(results), BATCH):
        text = fields.dump(list(map(codec.result_to_json, results[at : at + BATCH])))[1:-1]
        yield f",{text}" if at else text
    yield "]}\n"


def read_document(data: Json) -> Work[Contents]:
    """Check and read all but the settings. Raises Damaged or Newer."""
    contents = Contents()
    with fields.as_damage():
        if data["kind"] != _KIND:
            raise Damaged("another kind of file")
        if (version := fields.version(data["version"])) == 1:
            add_game_from_1(data["game"], contents)
        else:
            read_learning(typed(data["learning"], dict), contents)
            for game in typed(data["games"], list):
                tables.add_game(game, contents)
            contents.notes.update(map(codec.notes_from_json, typed(data["notes"], list)))
        contents.summary.profile = (
            fields.optional(fields.game_id, data.get("profile") or None) or ""
        )
        read_carried(data["carried"], contents)
        records = (typed(data["history"], list) + typed(data.pop("other_records", []), list))[::-1]
        data["history"].clear()
        # Each is let go once read, since freeing them all at once would be a long step.
        steps = range(len(records))
        yield from for_each(steps, lambda _: add_record(records.pop(), version, contents))
    if contents.damaged:
        raise Damaged("the practice")
    return contents


def add_record(record: Any, version: int, contents: Contents) -> None:
    """Add a line of a history: a result, or a record that only a later release knows."""
    if typed(record, dict) and not record.keys() & {"ended", "moves", "edition"}:
        contents.unknown[f"history {fields.dump(record)}"] = record
        return
    result: Result = codec.result_from_json(record)
    has_totals = result.rules.id in contents.totals
    if version == 1 and result.settled:  # It did not say why.
        result = mark(result, reset=not has_totals, carried=has_totals)
    contents.add(mark(result) if result.carried and not has_totals else result)


def read_carried(data: Json | None, contents: Contents) -> None:
    """Add totals and calendar days that outlived their games."""
    if data is None:
        return
    for rules, totals in typed(data["statistics"], dict).items():
        codec.statistics_from_json(totals)
        if "latest" not in totals:  # Versions 1 and 2 give only the day of the last game.
            last = max((day for day, _, _ in totals["trend"]), default="1970-01-01")
            midnight = fields.timestamp(f"{last}T00:00+00:00").timestamp()
            totals["latest"] = {UNNAMED: int(midnight + timedelta(days=1).total_seconds())}
        for profile, seconds in typed(totals["latest"], dict).items():
            fields.identifier(f"id{profile}"), integer(seconds, -fields.LARGEST)
        fields.optional(fields.game_id, totals.get("profile"))
        contents.totals[fields.identifier(rules)] = totals
    for month, marks in typed(data["calendar"], dict).items():
        texts = typed(typed(data.get("daily_bests", {}), dict).get(month, ""), str)
        bests = {
            int(day): DayBest(int(moves), int(par) or None, float(seconds))
            for day, moves, par, seconds in _BEST.findall(texts)
        }
        for n, each in enumerate(map(DayMark, typed(marks, str)), 1):
            if each is not DayMark.UNPLAYED:
                contents.days[str(fields.day(f"{month}-{n:02}"))] = Day(each, bests.get(n))


def add_game_from_1(old: object, contents: Contents) -> None:
    """Add version 1's one game, which had flags in place of a kind, an outcome and help."""
    if old is None:
        return
    data = dict(typed(old, dict))
    flags = ("counts", "assisted", "over", "given_up")
    counts, assisted, over, watched = (typed(data.pop(flag), bool) for flag in flags)
    data |= dict.fromkeys(("puzzle", "par", "difficulty")) | {
        "kind": Kind.OPENED if not counts else Kind.DAILY if data["day"] else Kind.ORDINARY,
        "outcome": Outcome.GIVEN_UP if watched else Outcome.OPEN,
        "help": {
            e.value: 1 for e, used in ((Help.EARLIER, assisted), (Help.WATCH, watched)) if used
        },
        "undos": 0,
        "seen_won": False,
        "head_start": 0,
        "judged": "",
        "dropped": "",
    }
    game = game_codec.game_from_json(data)
    if over and not watched and not counts:
        game.outcome = Outcome.WON if game.seconds else Outcome.OPENED_WON
    elif over and not watched:
        cursor, game.cursor = game.cursor, len(game.steps)
        game.outcome = Outcome.WON if game.position.is_won else Outcome.ENDED_ELSEWHERE
        game.cursor = cursor
    contents.games.append(game)
    if game.assisted and game.number:
        notes = DealNotes(helped=True, watched=watched)
        contents.add_notes(codec.deal_key(game.rules.id, game.number), notes)


def _carried_to_json(contents: Contents) -> Json:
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
