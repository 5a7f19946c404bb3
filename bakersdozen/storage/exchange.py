"""A player's data leaving and arriving: all of it as one file, and the history as CSV."""

import csv
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.play.game import Game
from bakersdozen.play.result import Result
from bakersdozen.storage import fields
from bakersdozen.storage.contents import Contents, is_reset, with_help
from bakersdozen.storage.document import read_document, write_document
from bakersdozen.storage.files import Damaged, Newer, replacing
from bakersdozen.storage.store import Store
from bakersdozen.storage.text_input import read_text
from bakersdozen.storage.work import Work, for_each, part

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


class Imported(NamedTuple):
    #: How many finished games were new here.
    added: int
    #: How many of the file's games are not in the statistics, because of a reset.
    reset: int
    #: Games in progress that are new here or further on, for the player to take up or leave.
    games: list[Game]


def export_data(store: Store, path: Path) -> Work[None]:
    contents = yield from part(store.read_contents(), 0, 0.6)
    contents.games = [game for game in contents.games if game.counts]
    yield from part(write_document(path, contents, _portable(store.settings.to_strings())), 0.6, 1)


def export_csv(store: Store, path: Path) -> Work[None]:
    results = list((yield from part(store.read_contents(), 0, 0.7)).results.values())
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        (writer := csv.writer(file)).writerow(_COLUMNS)
        rows = for_each(results, lambda e: writer.writerow(cell(e) for cell in _COLUMNS.values()))
        yield from part(rows, 0.7, 1)


def import_data(store: Store, path: Path) -> Work[Imported]:
    """Take the settings, and whatever is new here. After an error, nothing has changed."""
    other, settings = yield from part(read_export(path), 0, 0.3)
    for game in store.games:
        if game.id in other.results and not game.over:
            other.results[game.id] = with_help(other.results[game.id], game)

    def merge(contents: Contents) -> Work[tuple[int, int]]:
        before = len(contents.results)
        yield from contents.merge(other)
        reset = sum(is_reset(contents.results[key]) for key in other.results)
        return len(contents.results) - before, reset

    added, reset = yield from part(store.revise(merge), 0.3, 1)
    # To turn the live verdict on would make a clean game one with help.
    scored = (each for each in store.games if each.traits.keeps_score and not each.over)
    if any((each.touched or each.day) and not each.assisted for each in scored):
        settings.pop(_LIVE_VERDICT, None)
    store.settings.adopt(settings)
    return Imported(added, reset, [game for game in other.games if _is_offered(game, store)])


def read_export(path: Path) -> Work[tuple[Contents, dict[str, str]]]:
    """The contents and the settings, all checked. Raises BadInput."""
    from concurrent import futures  # It is slow to load, and a start does not need it.

    pool = futures.ThreadPoolExecutor(1)  # Parsing is one long call, with no steps.
    parsed = pool.submit(lambda: fields.load(read_text(path, SIZE_LIMIT)))
    pool.shutdown(wait=False)
    while not futures.wait([parsed], 0.005).done:
        yield 0
    try:
        contents = yield from read_document(data := parsed.result())
        strings = fields.typed(data.get("settings"), dict)
        return contents, _portable({key: fields.typed(strings[key], str) for key in strings})
    except Newer:
        raise BadInput("This data was exported by a newer version. Update to import it.") from None
    except fields.BadValue as error:
        #: {value} is a name and its value as the file has them, such as "won": 7.
        raise BadInput("This data is damaged at {value}.", value=excerpt(str(error))) from None
    except Damaged:
        raise BadInput("This is not data exported from this game, or it is damaged.") from None


def _is_offered(game: Game, store: Store) -> bool:
    if not game.under_way or store.has_ended(game.id):
        return False
    own = next((each for each in store.games if each.id == game.id), None)
    played = game.steps[: game.cursor]
    return not own or (game.cursor > own.cursor and played != own.steps[: game.cursor])


def _portable(settings: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in settings.items() if key not in _LOCAL}
