"""The games in progress: an ordinary one, a daily one, and practice."""

from collections.abc import Iterator
from datetime import date

from bakersdozen.play.game import Game
from bakersdozen.play.kinds import GameKind


class Games:
    def __init__(self) -> None:
        #: By place, in the order in which they were last shown.
        self._games: dict[GameKind | None, Game] = {}

    def __iter__(self) -> Iterator[Game]:
        """The one that is shown comes last."""
        return iter(self._games.values())

    @property
    def ordinary(self) -> Game | None:
        return self._games.get(GameKind.ORDINARY)

    @property
    def daily(self) -> Game | None:
        return self._games.get(GameKind.DAILY)

    @property
    def shown(self) -> Game | None:
        return next(reversed(self._games.values()), None)

    @property
    def waiting(self) -> Game | None:
        """The unfinished game to go back to. From practice, it is the one that was last shown."""
        if self.shown is self.ordinary:
            return None
        others = [game for game in self if game is not self.shown and not game.over]
        begun = (game for game in others if game.touched)  # Practice, if nothing else waits.
        return next((game for game in reversed(others) if game.counts), next(begun, None))

    def unfinished_daily(self, day: date) -> Game | None:
        game = self.daily
        return game if game and game.day == day and not game.over else None

    def replaced_by(self, game: Game) -> Game | None:
        """The game whose place this one would take."""
        found = self._games.get(_place(game))
        return None if found is game else found

    def deals_behind(self, game: Game) -> set[int]:
        """A game's own deal or, for a pasted board, the deals of games that reached that board."""
        numbers = {game.number}
        if game.number is None and game.kind is not GameKind.PUZZLE:
            boards = [each for each in (game.start, game.position) if not each.is_won]
            numbers = {each.number for each in self if any(map(each.has_reached, boards))}
        return set(filter(None, numbers))

    def put(self, game: Game) -> None:
        """Give the game its place, and show it."""
        self._games.pop(_place(game), None)
        self._games[_place(game)] = game

    def show(self, game: Game) -> None:
        """Turn to a game that has its place already."""
        if self._games.get(_place(game)) is not game:
            raise ValueError("This game is not in progress")
        self.put(game)


def _place(game: Game) -> GameKind | None:
    return game.kind if game.counts else None
