"""A player's data leaving and arriving: all of it as one file, and the history as CSV."""

import csv
import io
from typing import NamedTuple

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.game import Game
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, fields, game_codec
from bakersdozen.storage.files import Damaged, Newer
from bakersdozen.storage.history import LoadedHistory
from bakersdozen.storage.store import Store

VERSION = 1
SIZE_LIMIT = 500_000_000
_KIND = "bakersdozen-data"
#: These describe a screen, not a player.
_LOCAL = ("preferences/geometry", "preferences/full_screen")


class Archive(NamedTuple):
    settings: dict[str, str]
    loaded: LoadedHistory
    game: Game | None


def export_data(store: Store) -> bytes:
    loaded = store.ledger.read_history()
    return fields.dump(
        {
            "kind": _KIND,
            "version": VERSION,
            "settings": _portable(store.settings.to_strings()),
            "game": store.games.shown and game_codec.GameWriter().to_json(store.games.shown),
            "carried": loaded.carried and codec.tally_to_json(loaded.carried),
            "history": [codec.result_to_json(result) for result in loaded.results],
        }
    )


def parse_archive(text: str) -> Archive:
    """Checks all of it, so that a bad file changes nothing. Raises BadInput."""
    try:
        with fields.as_damage():
            data = fields.load(text)
            if data["kind"] != _KIND:
                raise Damaged("another kind of file")
            fields.check_version(data["version"], VERSION)
            settings = fields.typed(data["settings"], dict)
            results = [codec.result_from_json(each) for each in fields.typed(data["history"], list)]
            carried = None if data["carried"] is None else codec.tally_from_json(data["carried"])
            return Archive(
                _portable({key: fields.typed(value, str) for key, value in settings.items()}),
                LoadedHistory(results, carried),
                None
                if data["game"] is None
                else game_codec.game_from_json(
                    data["game"]
                    if "kind" in data["game"]
                    else game_codec.upgrade_from_1(data["game"])
                ),
            )
    except Newer:
        raise BadInput("This data was exported by a newer version. Update to import it.") from None
    except Damaged:
        raise BadInput("This is not data exported from this game, or it is damaged.") from None


def import_data(store: Store, archive: Archive) -> int:
    """Take the settings, and the games that are new here. Says how many were."""
    added = store.ledger.merge(archive.loaded)
    store.settings.adopt(archive.settings)
    for game in store.games:
        if store.ledger.holds(game.id):
            game.end_elsewhere()
    return added


def history_csv(results: list[Result]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(
        ["ended", "rules", "deal", "daily", "result", "assisted", "seconds", "moves", "line"]
    )
    writer.writerows(
        [
            result.ended.isoformat(timespec="seconds"),
            result.rules.id,
            result.number,
            result.day,
            "won" if result.won else "lost",
            "yes" if result.assisted else "no",
            result.seconds,
            result.move_count,
            result.line,
        ]
        for result in results
    )
    return text.getvalue().encode()


def _portable(settings: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in settings.items() if key not in _LOCAL}
