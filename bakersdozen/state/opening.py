"""Which game to put on the table: at a launch, as a new deal, and in place of another."""

from collections.abc import Callable
from datetime import date

from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, RuleSet
from bakersdozen.play.daily import FIRST_DAY, LAST_DAY
from bakersdozen.play.game import Game
from bakersdozen.play.games import Games
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.play.statistics import Statistics
from bakersdozen.play.winnable_deals import ANY, WinnableDeals
from bakersdozen.storage.settings import Preferences
from bakersdozen.storage.store import Store

_NEWCOMER_WINS = 3


def choose_first_game(
    store: Store, request: LaunchRequest, deals: WinnableDeals, today: date
) -> tuple[Game, LaunchRequest]:
    """The game for the first paint, and whatever of the request must wait for the window."""
    games = store.games
    if games.shown is None and request.rules and request == LaunchRequest(request.rules):
        store.prefer(rules=request.rules.id)
    wanted = _wanted(request, games, today)
    if wanted and wanted is games.daily:
        games.show(wanted)
    elif wanted and not needs_question(games, wanted) and not _must_end_first(games, wanted):
        store.begin(wanted)
    elif games.shown:
        return games.shown, request
    else:
        store.begin(game := deals.new_game(*new_deals(store.preferences, store.statistics)))
        return game, request
    return wanted, LaunchRequest()


def is_newcomer(figures: Callable[[RuleSet], Statistics]) -> bool:
    return sum(figures(rules).won for rules in RULE_SETS.values()) < _NEWCOMER_WINS


def new_deals(
    preferences: Preferences, figures: Callable[[RuleSet], Statistics]
) -> tuple[RuleSet, str | None]:
    """The rule set and difficulty of new deals. A newcomer who has not chosen gets easy ones."""
    rules, difficulty = preferences.new_deals
    return rules, "easy" if difficulty == ANY and is_newcomer(figures) else difficulty


def needs_question(games: Games, game: Game) -> Game | None:
    """The unfinished game that this one would replace, if the player should be asked first."""
    other = games.replaced_by(game)
    if other is None or other.id == game.id or not other.touched or other.over:
        return None
    asks = other.at_stake if other.counts else other is games.shown and other.traits.asks_first
    return other if asks else None


def _must_end_first(games: Games, game: Game) -> bool:
    other = games.replaced_by(game)
    return other is not None and other.under_way


def _wanted(request: LaunchRequest, games: Games, today: date) -> Game | None:
    if request.challenge:  # It may be for a game in progress, so the window takes it up.
        return None
    if request.record:
        return Game.opened(request.record)
    if request.number:
        return Game.dealt(request.number, request.rules or BAKERS_DOZEN)
    if request.daily and FIRST_DAY <= (day := request.day or today) <= LAST_DAY:
        return games.unfinished_daily(day) or Game.daily(day, today)
    return None
