"""What the manual offers to scripts and to rebound keys keeps working."""

import json
from pathlib import Path

import pytest

from bakersdozen.cli import main
from bakersdozen.engine.rules import SPANISH
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.ui.window.actions import keys_in_force
from tests.storage.data import SAMPLES

ACTIONS = """
    new_deal undo redo hint auto_finish restart pause daily calendar replay verdict rewind review
    watch press send next_destination left right up down cancel open save copy paste share
    export_data import_data export_csv statistics preferences shortcuts rules full_screen menu help
    about quit
"""
SOLVED = {"verdict": "winnable", "moves": ["QS>F", "KS>F"]}
NO_GAMES = dict.fromkeys(("played", "won", "win_rate", "streak", "best_streak", "unassisted"), 0)


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        ("solve board --timeout 5 --json --rules spanish", SOLVED),
        ("solve --batch board --timeout 5 --jobs 1", SOLVED),
        ("stats --json --rules spanish", NO_GAMES | {"rules": "spanish", "best_time": None}),
        (
            "review --deal 1 --moves AC>F --timeout 60 --json",
            {"losing_move": None, "better_move": None, "verdicts": ["winnable"] * 2},
        ),
    ],
)
def test_a_command_keeps_its_options_and_keys(capsys, monkeypatch, tmp_path, words, wanted):
    monkeypatch.chdir(tmp_path)
    Path("board").write_text("KS QS\n")
    assert main(words.split()) == 0
    answer = json.loads(capsys.readouterr().out)
    assert {key: answer[key] for key in wanted} == wanted
    assert wanted is not SOLVED or answer["seconds"] >= 0


def test_the_window_keeps_its_options(monkeypatch):
    asked = []
    monkeypatch.setattr("bakersdozen.launch.run", lambda request: asked.append(request) or 0)
    for words in ("", "--daily", "--deal 5 --rules spanish --from-desktop"):
        assert main(words.split()) == 0
    assert asked == [None, LaunchRequest(daily=True), LaunchRequest(SPANISH, 5)]
    assert main([str(SAMPLES / "v1/game.bdgame")]) == 0
    assert asked[-1].record.end.is_won


@pytest.mark.usefixtures("qapp")
def test_every_action_is_rebound_by_its_old_name_even_to_a_key_that_is_now_a_default():
    for name in ACTIONS.split():
        keys = keys_in_force({name: ("Y",)})
        assert [action for action in keys if "Y" in keys[action]] == [name]
