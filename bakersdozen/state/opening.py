"""Which game a launch asks for, and which one the window opens on."""

from datetime import date

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.kinds import Kind
from bakersdozen.play.request import Request
from bakersdozen.play.winnable_deals import WinnableDeals
from bakersdozen.storage.store import Store


def choose_first_game(
    store: Store, request: Request, deals: WinnableDeals, today: date
) -> tuple[Game, Request]:
    """The game for the first paint, and whatever of the request must wait for a question."""
    games = store.games
    if games.shown is None and request.rules and request == Request(request.rules):
        store.prefer(rules=request.rules.id)
    wanted = _wanted(request, games, today)
    if wanted and wanted is games.daily:
        games.show(wanted)
    elif wanted and not endangered(games, wanted):
        store.begin(wanted)
    elif games.shown:
        return games.shown, request
    else:
        rules, difficulty = store.preferences.new_deals
        if difficulty == "any" and not store.statistics(rules).played:
            difficulty = "easy"  # A newcomer's very first deal.
        store.begin(game := deals.new_game(rules, difficulty))
        return game, request
    return wanted, Request()


def endangered(games: Games, game: Game) -> Game | None:
    """The unfinished game that this one would replace, if the player should be asked first."""
    rival = games.rival(game)
    if rival is None or not rival.touched or rival.over:
        return None
    return rival if rival.counts or (rival is games.shown and rival.kind is Kind.OPENED) else None


def _wanted(request: Request, games: Games, today: date) -> Game | None:
    if request.record:
        return Game.opened(request.record)
    if request.number:
        return Game.dealt(request.number, request.rules or BAKERS_DOZEN)
    if request.daily and FIRST_DAY <= (day := request.day or today) <= LAST_DAY:
        return games.unfinished_daily(day) or Game.daily(day, today)
    return None
