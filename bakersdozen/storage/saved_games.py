"""The file that is written after every move: the games in progress, and what is on its way."""

from dataclasses import dataclass, field
from pathlib import Path

from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import Help
from bakersdozen.play.result import Result
from bakersdozen.storage import codec, fields, game_codec
from bakersdozen.storage.fields import Json, typed
from bakersdozen.storage.files import Damaged, StoredFile
from bakersdozen.storage.history import Place
from bakersdozen.storage.spare import Spare
from bakersdozen.storage.trouble import Finding, Trouble, if_damaged
from bakersdozen.storage.versions import Format

_KEYS = {"version", "unrecorded", "notes", "checked", "game", "waiting"}


def upgrade_games_from_1(old: object) -> tuple[list[Json], list[Json]]:
    """Version 1's one game, if any, and the notes on its deal that follow from it."""
    games = [] if old is None else [game_codec.upgrade_from_1(old)]
    helped = [game for game in games if game["help"] and game["deal"]]
    return games, [
        codec.notes_to_json(
            (game["rules"], game["deal"]),
            DealNotes(helped=True, watched=Help.WATCH in game["help"]),
        )
        for game in helped
    ]


def _upgrade_from_1(saved: Json) -> Json:
    (game,), notes = upgrade_games_from_1(saved["game"])
    return saved | {"game": game, "waiting": [], "notes": notes, "checked": None}


FORMAT = Format(_upgrade_from_1)


@dataclass
class Saved:
    games: Games = field(default_factory=Games)
    #: Results that the history does not hold yet.
    unrecorded: list[Result] = field(default_factory=list)
    #: Notes that the deals' file does not hold yet.
    notes: dict[codec.Deal, DealNotes] = field(default_factory=dict)
    #: The history up to here holds no result of a game that is still open.
    checked: Place | None = None


class SavedGames:
    def __init__(self, folder: Path) -> None:
        self.file = StoredFile(folder / "game.json")
        self.spare = Spare(folder / "game.spare.json")
        #: Whether the file was damaged, and the spare stood in.
        self._restored = False
        self._writers: dict[Game, game_codec.GameWriter] = {}
        self._written = b""
        self._unknown: Json = {}
        self._unplayable: list[object] = []

    def load(self) -> Saved:
        saved = Saved()
        if (data := self.file.read()) is None:
            return saved
        try:
            self._parse(data, saved)
            self._written = data
        except Damaged:
            self.file.mark_damaged()
            try:
                self._parse(self.spare.read() or b"", saved)
                self._restored = True
            except Damaged:
                self.spare.mark_damaged()
        return saved

    def save(self, saved: Saved) -> None:
        self._writers = {
            game: self._writers.get(game) or game_codec.GameWriter() for game in saved.games
        }
        games = [writer.to_json(game) for game, writer in self._writers.items()]
        if not (games or saved.notes or self._written or self.file.kept_as):
            return
        data = fields.dump(
            {
                "version": FORMAT.version,
                "unrecorded": [codec.result_to_json(each) for each in saved.unrecorded],
                "notes": [codec.notes_to_json(*each) for each in saved.notes.items()],
                "checked": saved.checked,
                "game": games[-1] if games else None,
                "waiting": self._unplayable + games[:-1],
                **self._unknown,
            }
        )
        if data != self._written:
            self.file.write(data, durably=False)
            self.spare.write_soon(data)
            self._written = data

    def findings(self) -> list[Finding]:
        trouble = Trouble.GAME_RESTORED if self._restored else Trouble.GAME_DAMAGED
        return if_damaged(self.file, trouble)

    def _parse(self, data: bytes, saved: Saved) -> None:
        """Fills ``saved`` as it goes, so that sound results outlive a damaged game."""
        with fields.as_damage():
            found = fields.load(data)
            FORMAT.check(found["version"])
            saved.unrecorded += map(codec.result_from_json, typed(found["unrecorded"], list))
            found = FORMAT.upgrade(found, found["version"])
            saved.notes |= map(codec.notes_from_json, typed(found["notes"], list))
            games, unplayable = Games(), []
            shown = [] if found["game"] is None else [found["game"]]
            for each in typed(found["waiting"], list) + shown:
                if game_codec.is_playable(each):
                    games.put(game_codec.game_from_json(each))
                else:
                    unplayable.append(each)
            if found["checked"] is not None:
                edition, offset = found["checked"]
                saved.checked = Place(typed(edition, str), fields.whole(offset))
        saved.games, self._unplayable = games, unplayable
        self._unknown = fields.unknown(found, _KEYS)
