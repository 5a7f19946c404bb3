"""A player's data leaving and arriving: all of it as one file, and the history as CSV."""

import csv
import io
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.game import Game
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, fields, game_codec, history
from bakersdozen.storage.deals_file import Notes
from bakersdozen.storage.fields import Json, typed
from bakersdozen.storage.files import Damaged, Draft, Newer
from bakersdozen.storage.learning_file import StoredLearning
from bakersdozen.storage.loaded_history import LoadedHistory
from bakersdozen.storage.long_json import load_in_steps
from bakersdozen.storage.saved_games import upgrade_games_from_1
from bakersdozen.storage.store import Store
from bakersdozen.storage.text_input import read_text
from bakersdozen.storage.versions import Format
from bakersdozen.storage.work import BATCH, Work, for_each, part

T = TypeVar("T")
SIZE_LIMIT = 500_000_000
_KIND = "bakersdozen-data"
#: These describe a screen, not a player.
_LOCAL = ("preferences/geometry", "preferences/full_screen", "preferences/maximised")
_COLUMNS = (
    *("ended", "rules", "deal", "daily", "result", "assisted", "seconds", "moves", "line"),
    *("par", "difficulty", "undos"),
)


def _upgrade_from_1(data: Json) -> Json:
    games, notes = upgrade_games_from_1(data["game"])
    return data | {"games": games, "notes": notes, "learning": StoredLearning().to_json()}


FORMAT = Format(_upgrade_from_1)


class Archive(NamedTuple):
    settings: dict[str, str]
    loaded: LoadedHistory
    games: list[Game]
    notes: Notes
    learning: StoredLearning


class Imported(NamedTuple):
    #: How many finished games were new here.
    added: int
    #: Games in progress that are not here, for the player to take up or leave.
    games: list[Game]


def export_data(store: Store, path: Path) -> Work[None]:
    games = [game_codec.GameWriter().to_json(game) for game in store.games if game.counts]
    loaded = yield from part(store.read_history(), 0, 0.45)
    notes = yield from part(store.deals.beyond(loaded.results), 0.45, 0.7)
    start = {
        "kind": _KIND,
        "version": FORMAT.version,
        "settings": _portable(store.settings.to_strings()),
        "games": games,
        "learning": store.learning_file.learning.to_json(),
        "carried": loaded.carried and codec.tally_to_json(loaded.carried),
        "other_records": loaded.other_records,
    }
    with Draft(path) as draft:
        draft.write(fields.dump(start).removesuffix(b"}\n") + b',"notes":[')
        listed = list(notes.items())
        yield from part(_write_list(draft, listed, lambda n: codec.notes_to_json(*n)), 0.7, 0.75)
        draft.write(b'],"history":[')
        yield from part(_write_list(draft, loaded.results, codec.result_to_json), 0.75, 1)
        draft.write(b"]}\n")
        draft.sync()
        draft.commit()


def export_csv(store: Store, path: Path) -> Work[None]:
    results = (yield from part(store.read_history(), 0, 0.7)).results
    with Draft(path) as draft:
        draft.write(_csv([_COLUMNS]))
        for at in range(0, len(results), BATCH):
            yield 0.7 + 0.3 * at / len(results)
            draft.write_part(_csv([_row(each) for each in results[at : at + BATCH]]))
        draft.sync()
        draft.commit()


def import_data(store: Store, path: Path) -> Work[Imported]:
    """Take the settings, and whatever is new here. Raises BadInput, and then changes nothing."""
    archive = yield from part(parse_archive(read_text(path, SIZE_LIMIT)), 0, 0.35)
    added = yield from part(store.merge(archive.loaded, archive.notes, archive.learning), 0.35, 1)
    store.settings.adopt(archive.settings)
    return Imported(added, [game for game in archive.games if store.is_new(game)])


def parse_archive(text: str) -> Work[Archive]:
    """Checks all of it. Raises BadInput."""
    try:
        with fields.as_damage():
            data = yield from part(load_in_steps(text), 0, 0.4)
            if data["kind"] != _KIND:
                raise Damaged("another kind of file")
            version = FORMAT.check(data["version"])
            data = FORMAT.upgrade(data, version)
            carried = fields.optional(codec.tally_from_json, data["carried"])
            loaded = LoadedHistory(carried=carried, version=version)
            loaded.other_records = [typed(each, dict) for each in data.get("other_records", [])]
            records = typed(data["history"], list)[::-1]

            def read(_: int) -> None:
                # Each is let go once read, since freeing them all at once would be a long step.
                loaded.add(history.parse_record(typed(records.pop(), dict), version))

            yield from part(for_each(range(len(records)), read), 0.4, 1)
            learning = StoredLearning.from_json(typed(data["learning"], dict))
            if learning.damaged:
                raise Damaged("the puzzles' progress")
            strings = typed(data["settings"], dict)
            settings = {key: typed(value, str) for key, value in strings.items()}
            games = filter(game_codec.is_playable, typed(data["games"], list))
            return Archive(
                _portable(settings),
                loaded,
                list(map(game_codec.game_from_json, games)),
                dict(map(codec.notes_from_json, typed(data["notes"], list))),
                learning,
            )
    except Newer:
        raise BadInput("This data was exported by a newer version. Update to import it.") from None
    except Damaged:
        raise BadInput("This is not data exported from this game, or it is damaged.") from None


def _write_list(draft: Draft, items: list[T], to_json: Callable[[T], Json]) -> Work[None]:
    for at in range(0, len(items), BATCH):
        yield at / len(items)
        text = fields.dump([to_json(each) for each in items[at : at + BATCH]])[1:-2]
        draft.write_part(b"," + text if at else text)


def _row(result: Result) -> Sequence[object]:
    return [
        result.ended.isoformat(timespec="seconds"),
        result.rules.id,
        result.number,
        result.day,
        "won" if result.won else "lost",
        "yes" if result.assisted else "no",
        result.seconds,
        result.move_count,
        result.line,
        result.par,
        result.difficulty,
        result.undos,
    ]


def _csv(rows: list[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _portable(settings: dict[str, str]) -> dict[str, str]:
    return {key: value for key, value in settings.items() if key not in _LOCAL}
