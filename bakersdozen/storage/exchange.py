"""A player's data leaving and arriving: all of it as one file, and the history as CSV."""

import csv
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.play.result import Result
from bakersdozen.storage import fields
from bakersdozen.storage.contents import Contents, with_help
from bakersdozen.storage.document import read_document, write_document
from bakersdozen.storage.files import replacing
from bakersdozen.storage.store import Store
from bakersdozen.storage.task import Task
from bakersdozen.storage.text_input import read_text
from bakersdozen.storage.trouble import Damaged, InDoubt, Newer

SIZE_LIMIT = 500_000_000
#: These describe a screen, not a player.
_LOCAL = ("preferences/geometry", "preferences/full_screen", "preferences/maximised")
_LIVE_VERDICT = "preferences/live_verdict"
_COLUMNS: dict[str, Callable[[Result], object]] = {
    "ended": lambda each: each.ended.isoformat(timespec="seconds"),
    "rules": lambda each: each.rules.id,
    "deal": lambda each: each.number,
    "daily": lambda each: each.day,
    "result": lambda each: "won" if each.won else "lost",
    "assisted": lambda each: "yes" if each.assisted else "no",
    "seconds": lambda each: each.seconds,
    "moves": lambda each: each.move_count,
    "line": lambda each: each.line,
    "par": lambda each: each.par,
    "difficulty": lambda each: each.difficulty,
    "undos": lambda each: each.undos,
    "date": lambda each: each.local_date,
}
#: Where a spreadsheet would see a formula begin. Some split their cells at semicolons.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-=+@])")


class Imported(NamedTuple):
    #: How many finished games were new here.
    added: int
    #: How many of the file's games are not in the statistics, because of a reset.
    reset: int


def export_data(store: Store, path: Path) -> Task[None]:
    settings = _portable(store.settings.to_strings())
    return store.inspect(lambda contents: write_document(path, contents, settings))


def export_csv(store: Store, path: Path) -> Task[None]:
    def write(contents: Contents) -> None:
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(_COLUMNS)
            for result in contents.history():
                writer.writerow(_as_text(column(result)) for column in _COLUMNS.values())

    return store.inspect(write)


def import_data(store: Store, path: Path, are_counted: bool | None = None) -> Task[Imported]:
    """Merge an export in, and take its settings. Its games in progress join ``store.offers``.

    The result raises BadInput, or InDoubt unless ``are_counted`` gives the player's answer to that.
    Nothing has changed then.
    """

    def merge(contents: Contents) -> tuple[Imported, Contents, dict[str, str]]:
        other, settings = read_export(path)
        for game, *_ in contents.games.values():
            if game.id in other.results and not game.over:
                other.results[game.id] = with_help(other.results[game.id], game)
        ids_by_profile = defaultdict(set, {contents.profile: set(contents.results)})
        ids_by_profile[other.profile].update(other.results)
        before = len(contents.results)
        contents.merge(other)
        for totals, result in (in_doubt := contents.match_unnamed(ids_by_profile)):
            if are_counted is None:
                raise InDoubt(len({result.id for _, result in in_doubt}))
            totals.decide(result, are_counted)
        reset = sum(
            key in contents.resets or contents.results[key].is_reset for key in other.results
        )
        return Imported(len(contents.results) - before, reset), other, settings

    def finish(merged: tuple[Imported, Contents, dict[str, str]]) -> Imported:
        imported, other, settings = merged
        # To turn the live verdict on would make a clean game one with help.
        scored = (each for each in store.games if each.traits.keeps_score and not each.over)
        if any((each.touched or each.day) and not each.assisted for each in scored):
            settings.pop(_LIVE_VERDICT, None)
        store.settings.adopt(settings)
        store.offer([saved.game for saved in other.games_in_place()])
        return imported

    return store.revise(merge, finish)


def read_export(path: Path) -> tuple[Contents, dict[str, str]]:
    """Return an export's contents and settings, all checked. Raises BadInput."""
    text = read_text(path, SIZE_LIMIT)
    try:
        data = fields.load(text)
        contents = read_document(data)
        strings = fields.typed(data.get("settings"), dict)
        return contents, _portable({key: fields.typed(strings[key], str) for key in strings})
    except Newer:
        raise BadInput("This data was exported by a newer version. Update to import it.") from None
    except fields.BadValue as error:
        #: {value} is a name and its value as the file has them, such as "won": 7.
        raise BadInput("This data is damaged at {value}.", value=excerpt(str(error))) from None
    except Damaged:
        raise BadInput("This is not data exported from this game, or it is damaged.") from None


def _as_text(cell: object) -> object:
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell


def _portable(settings: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in settings.items() if key not in _LOCAL}
