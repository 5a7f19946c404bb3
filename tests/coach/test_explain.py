import ast
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import bakersdozen.coach
from bakersdozen.coach.explain import explain
from bakersdozen.coach.explanation import TIP_TEXT, Explanation, Tip
from bakersdozen.engine.board import parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import parse_move
from bakersdozen.engine.rules import PORTUGUESE, RULE_SETS
from tests.coach.brute_force import play_out
from tests.coach.claims import CAUSES, CLAIMS, breaks_tip, check
from tests.coach.mistakes import endgame_mistakes, known_mistakes

#: So long that a busy machine changes no answer.
SECONDS = 120


@cache
def explained(position, move):
    return explain(position, move, SECONDS)


def told(board, move=None, rules=RULE_SETS["bakers-dozen"]):
    why = explain(parse_board(board, rules), move and parse_move(move), SECONDS)
    return " ".join(map(str, why.text)), why.tip


@pytest.mark.parametrize("row", range(20))
def test_all_that_is_said_of_a_known_mistake_is_true(row):
    position, move = known_mistakes()[row]
    why = explained(position, move)
    check(position, move, why)
    assert why.text[0].template in CAUSES and len(why.text) == 2
    assert move.card in why.named and len(why.named) <= 5
    assert tuple(each.card for each in why.blocked) == why.stuck
    assert pickle.loads(pickle.dumps(why)) == why


@pytest.mark.parametrize("rules", RULE_SETS)
def test_and_of_endgames_in_each_rule_set(rules):
    for position, move in endgame_mistakes(rules):
        why = explained(position, move)
        assert why.stuck
        check(position, move, why)
        check(position.play(move), None, explained(position.play(move), None))


def test_every_kind_of_sentence_has_a_check_that_is_used():
    written = {
        node.args[0].value
        for path in Path(bakersdozen.coach.__file__).parent.glob("*.py")
        if path.stem != "options"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message"
    }
    assert written == set(CLAIMS)
    said = set()
    for position, move in RARE_MISTAKES:
        said |= check(position, move, explained(position, move))
    for position, move in (*known_mistakes()[:20], *sum(map(endgame_mistakes, RULE_SETS), ())):
        why = explained(position, move)
        parts = [why.text, *(b.ways for b in why.blocked), *(b.text for b in why.branches)]
        said |= {sentence.template for part in parts for sentence in part}
    assert set(CLAIMS) - said == set()


RARE_MISTAKES = []


def test_the_judge_can_refute_a_set():
    position, move = known_mistakes()[3]
    stuck = explained(position, move).stuck
    assert play_out(position, stuck).can_win
    for card in stuck:
        assert play_out(position.play(move), set(stuck) - {card}).can_win


@pytest.mark.parametrize(
    ("board", "move", "text", "tip"),
    [
        (
            "KS QS TS JS/KH QH",
            "QH>F",
            "The QH went up too soon: it was the last free card for the JS to move onto. "
            "Now the JS can never move, and the TS is trapped beneath it.",
            Tip.KEEP_NEEDED,
        ),
        (
            "KH JH JS QH/KS/QS",
            "QS>KS",
            "The QS covered the KS, the last free card for the QH to move onto. "
            "Now the QH can never move, and the JH is trapped beneath it.",
            Tip.KEEP_NEEDED,
        ),
    ],
)
def test_the_words(board, move, text, tip):
    assert told(board, move) == (text, tip)


def test_each_tip_fits_the_move_that_earns_it():
    given = set()
    for position, move in (*known_mistakes()[:20], *sum(map(endgame_mistakes, RULE_SETS), ())):
        why = explained(position, move)
        assert breaks_tip(position, move, why), (position, move)
        given.add(why.tip)
    assert given >= set(Tip) == set(TIP_TEXT)


def test_a_filled_column_is_named():
    text, _ = told("QS KS/QH QD KH/KD/", "KH>_", PORTUGUESE._replace(columns=4))
    assert text == "x"


def test_nothing_is_said_without_proof_of_a_loss():
    position, move = known_mistakes()[2]
    assert explain(deal(1)) == explain(position) == Explanation()
    assert explain(position, move, cancelled=lambda: True) == Explanation()


def test_a_move_in_a_game_that_was_lost_already_is_not_blamed():
    position, move = known_mistakes()[3]
    lost = position.play(move)
    why = explain(lost, next(lost.legal_moves()), SECONDS)
    assert why.stuck and not why.tip and not why.victim
    assert all(sentence.template not in CAUSES for sentence in why.text)


def test_it_stays_true_wherever_it_is_cut_short():
    position, move = known_mistakes()[4]
    for polls in (3, 30, 100, 200, 300):
        answers = iter([False] * polls)
        why = explain(position, move, SECONDS, lambda answers=answers: next(answers, True))
        if why.stuck:
            check(position, move, why, limit=100_000)


def test_the_types_come_without_the_search():
    code = "import sys, bakersdozen.coach.explanation; print(*sys.modules)"
    assert "solver" not in subprocess.check_output([sys.executable, "-c", code], text=True)
