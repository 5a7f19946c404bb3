"""What ``explain`` and ``review`` print of a loss."""

import json

import pytest

from bakersdozen.cli import main
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card
from bakersdozen.jobs.answers import answer
from bakersdozen.jobs.requests import Explain
from bakersdozen.solver.verdict import never
from tests.coach.losses.brute_force import play_out
from tests.coach.losses.claims import can_do_without, goes_straight_back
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
    links = [
        "The JS cannot go up before the TS under it.",
        "The JS needs a free Queen, but it covers every one that is left.",
        "So the JS traps the TS for good.",
    ]
    assert json.loads(say("explain", "--json", board=board)) == {
        "verdict": "lost",
        "text": " ".join(links),
        "stuck": ["JS"],
        "safe": [],
        "losing": ["KH>F"],
        "unsure": [],
    }
    assert say("explain", board=board).splitlines() == ["lost", *links, "stuck: JS", "losing: KH>F"]


def test_review_explains_the_losing_move(say):
    number, losing, played = rows("turning-points.tsv")[0]
    words = ("review", "--deal", number, "--moves", played)
    answer = json.loads(say(*words, "--json"))
    line = moves(played)[: int(losing)]
    lost = deal(int(number)).play_all(line)
    assert not play_out(lost, map(find_card, answer["stuck"])).can_win
    assert answer["text"].startswith(f"The {line[-1].card} ")
    reason, verdict, better, advice, *links = say(*words).splitlines()
    assert reason == answer["reason"] and reason.startswith(f"The {line[-1].card} ")
    assert verdict.startswith(f"Move {losing}, ") and " ".join(links) == answer["text"]
    assert better.startswith(f"Better: {answer['better_move']}")
    assert advice.startswith(PATTERNS[answer["pattern"]].name)


def test_review_and_the_window_give_the_same_better_line(say):
    played = (
        "AC>F 7S>8D 2C>F TH>JD 4C>5S JS>QH 9C>TH AH>F 2H>F 2D>3D 6H>7S 5D>6H 3C>F 3H>F 4C>F "
        "JC>QC AS>F"
    )
    found = json.loads(say("review", "--deal", 20261225, "--moves", played, "--json"))
    *sound, mistake = moves(played)[: found["losing_move"]]
    before = deal(20261225).play_all(sound)
    why = answer(Explain(before, mistake), never)
    line = why.better.line
    assert found["better_line"] == list(map(str, line)) and found["better_move"] == str(line[0])
    assert found["pattern"] == why.pattern and before.play_all(line).is_won
    assert found["reason"] == str(why.reason.text)
    assert not goes_straight_back(before, line) and not can_do_without(before, line, 0)


def test_review_explains_nothing_in_a_sound_game(say):
    answer = json.loads(say("review", "--deal", 1, "--moves", "AC>F", "--json"))
    assert (answer["losing_move"], answer["text"], answer["stuck"]) == (None, "", [])
    assert (answer["pattern"], answer["better_move"], answer["better_line"]) == (None, None, [])
    assert answer["reason"] == ""
