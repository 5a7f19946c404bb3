import pytest

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.launch_request import LaunchRequest
from tests.player import Player


@pytest.fixture
def launch(qapp):
    """Opens the window on a deal, or with no deal as a plain launch. Keywords are preferences."""
    players = []

    def launch(deal=None, rules=BAKERS_DOZEN, request=None, **preferences):
        time = players[-1].time if players else None
        if players:
            players[-1].quit()
        request = request or (LaunchRequest(rules, deal) if deal else LaunchRequest())
        quiet = {"animation": "none", "welcomed": True, "winnable_only": False}
        quiet["auto_finish"] = False  # Most tests play a known line, move by move.
        players.append(Player(request, time, **(preferences if players else quiet | preferences)))
        return players[-1]

    yield launch
    for player in players:
        player.quit()


@pytest.fixture
def player(launch):
    return launch(1)
