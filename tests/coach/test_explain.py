import ast
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

import bakersdozen.coach
from bakersdozen.coach.budget import Budget
from bakersdozen.coach.explain import explain, explain_set
from bakersdozen.coach.explanation import TIP_TEXT, Explanation, Tip
from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.verdict import never
from tests.coach.brute_force import play_out
from tests.coach.claims import CAUSES, CLAIMS, breaks_tip, check
from tests.coach.mistakes import endgame_mistakes, known_mistakes, mistake

#: So long that a busy machine changes no answer.
SECONDS = 120


@cache
def explained(position, move):
    return explain(position, move, SECONDS)


#: For the sentences that the others do not lead to.
RARE = [
    mistake("JS TS 9H KC JD/QD JC QC QS/KH KS JH TH 9S QH KD", "JD>F", "spanish"),
    mistake("KS 8H QS JH/TS 9H/KD QC QH JS/KH KC TH", "TH>JS"),
    mistake("9C 8C TC TD JS/9D 9S KH KS QD JC/JD QS KC KD QH/QC JH TS", "JS>QH", "spanish"),
    mistake("9S 9H 9D QS/TS TH TD QH/JS JH JD QD/KD KS/KH", None),
]
KNOWN = 12


def sample():
    endgames = [each for rules in RULE_SETS for each in endgame_mistakes(rules)]
    unblamed = [(position.play(move), None) for position, move in endgames]
    return [*known_mistakes()[:KNOWN], *endgames, *unblamed, *RARE]


@pytest.mark.parametrize("row", range(KNOWN))
def test_a_known_mistake_is_blamed_in_two_sentences_with_few_cards(row):
    position, move = known_mistakes()[row]
    why = explained(position, move)
    assert why.text[0].template in CAUSES and len(why.text) == 2
    assert move.card in why.named and len(why.named) <= 5
    assert tuple(each.card for each in why.blocked) == why.stuck
    assert pickle.loads(pickle.dumps(why)) == why


def test_every_set_and_every_kind_of_sentence_is_true_in_each_rule_set():
    said = set()
    for position, move in sample():
        assert explained(position, move).stuck
        said |= check(position, move, explained(position, move))
    # With no time to learn more of a set, it says the least.
    position = RARE[-1][0]
    hurried = explain_set(position, None, explained(position, None).stuck, (), Budget(0, never))
    assert said | check(position, None, hurried) == set(CLAIMS)


def test_every_sentence_in_the_source_has_a_check():
    written = {
        node.args[0].value
        for path in Path(bakersdozen.coach.__file__).parent.glob("*.py")
        if path.stem != "options"
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message"
    }
    assert written == set(CLAIMS)


def test_the_judge_can_refute_a_set():
    position, move = known_mistakes()[3]
    stuck = explained(position, move).stuck
    assert play_out(position, stuck).can_win
    for card in stuck:
        assert play_out(position.play(move), set(stuck) - {card}).can_win


@pytest.mark.parametrize(
    ("slip", "text", "tip"),
    [
        (
            mistake("KS QS TS JS/KH QH", "QH>F"),
            "The QH went up too soon: it was the last free card for the JS to move onto. "
            "Now the JS can never move, and the TS is trapped beneath it.",
            Tip.KEEP_NEEDED,
        ),
        (
            mistake("KH JH JS QH/KS/QS", "QS>KS"),
            "The QS covered the KS, the last free card for the QH to move onto. "
            "Now the QH can never move, and the JH is trapped beneath it.",
            Tip.KEEP_NEEDED,
        ),
        (
            mistake("KH QH 8D QS/KD JH JS TD 9D/TS/KS KC QD JD", "TS>F"),
            "The TS went up too soon: it was the last free card for the 9D to move onto. "
            "Now the 9D traps the KD, so the QS can never get off the 8D.",
            Tip.KEEP_NEEDED,
        ),
        (
            mistake("QD 9D/TH JD JH/KD KS JS 8D QS TD/KC KH QH", "TD>JH"),
            "The TD buried the TH, which has to go up before the QH. "
            "Now the TD can never move: it cannot go up before the 8D, which is trapped.",
            Tip.COVER_WISELY,
        ),
        (
            mistake("TS KS KD//QD KH QS JS", "KD>_", "spanish"),
            "The KD filled an empty column that the KS could have used. "
            "Now the KS can never move, and the TS is trapped beneath it.",
            Tip.CHECK_FIRST,
        ),
        (
            mistake("KH JH JS QH/KS QS", None),
            "The JH is trapped beneath the QH, which can never move. "
            "Every card that the QH could move onto is trapped.",
            None,
        ),
    ],
)
def test_the_words(slip, text, tip):
    why = explained(*slip)
    assert (" ".join(map(str, why.text)), why.tip) == (text, tip)


def test_each_tip_fits_the_move_that_earns_it():
    given = set()
    for position, move in sample():
        if (why := explained(position, move)).tip:
            assert breaks_tip(position, move, why), (position, move)
            given.add(why.tip)
    assert given == set(Tip) == set(TIP_TEXT)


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
