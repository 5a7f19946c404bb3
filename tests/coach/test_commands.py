"""What ``explain`` and ``review`` print of a loss."""

import json

import pytest

from bakersdozen.cli import main
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card
from tests.coach.brute_force import play_out
from tests.corpus import moves, rows


@pytest.fixture
def say(capsys, tmp_path):
    def say(*words, board=None):
        if board:
            (path := tmp_path / "board").write_text(board)
            words = (*words, path)
        assert main([*map(str, words), "--timeout", "120"]) == 0
        return capsys.readouterr().out

    return say


def test_explain_sorts_the_moves_of_a_winnable_position(say):
    board = "KH JH JS QH/KS/QS"
    assert json.loads(say("explain", "--json", board=board)) == {
        "verdict": "winnable",
        "text": "",
        "stuck": [],
        "safe": ["QH>KS"],
        "losing": ["QS>KS"],
        "unsure": [],
    }
    assert say("explain", board=board) == "winnable\nsafe: QH>KS\nlosing: QS>KS\n"


def test_explain_says_why_a_position_is_lost(say):
    board = "KS QS TS JS/KH"
    text = (
        "The TS is trapped beneath the JS, which can never move. "
        "The only card that the JS could move onto, the QS, is trapped."
    )
    assert json.loads(say("explain", "--json", board=board)) == {
        "verdict": "lost",
        "text": text,
        "stuck": ["JS"],
        "safe": [],
        "losing": ["KH>F"],
        "unsure": [],
    }
    assert say("explain", board=board) == f"lost\n{text}\nstuck: JS\nlosing: KH>F\n"


def test_review_explains_the_losing_move(say):
    number, losing, played = rows("turning-points.tsv")[0]
    words = ("review", "--deal", number, "--moves", played)
    answer = json.loads(say(*words, "--json"))
    line = moves(played)[: int(losing)]
    lost = deal(int(number)).play_all(line)
    assert not play_out(lost, map(find_card, answer["stuck"])).can_win
    assert answer["text"].startswith(f"The {line[-1].card} ")
    assert say(*words).splitlines()[1] == answer["text"]


def test_review_explains_nothing_in_a_sound_game(say):
    answer = json.loads(say("review", "--deal", 1, "--moves", "AC>F", "--json"))
    assert (answer["losing_move"], answer["text"], answer["stuck"]) == (None, "", [])
