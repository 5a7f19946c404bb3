import ast
import pickle
import re
from functools import cache
from itertools import count
from pathlib import Path

import pytest

import bakersdozen.coach
from bakersdozen.coach.losses.chain import key_card
from bakersdozen.coach.losses.deadlock import deadlock
from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.explanation import Explanation, Link
from bakersdozen.coach.losses.patterns import Pattern, patterns_of
from bakersdozen.engine.deal import deal
from bakersdozen.engine.message import Message
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.rules import RULE_SETS
from tests.coach.losses.brute_force import play_out
from tests.coach.losses.claims import (
    CAUSES,
    CLAIMS,
    can_do_without,
    check,
)
from tests.coach.losses.mistakes import endgame_mistakes, known_mistakes, mistake
from tests.coach.losses.reason_claims import HARMS, NEEDS, RESULTS, STARTS

#: So long that a busy machine changes no answer.
SECONDS = 120
KNOWN = 6
#: For the sentences that the others do not lead to.
RARE = [
    mistake("KS 8S 9S/TS JS QS", None),
    mistake("KS/QD QC JS TH/KD/KH QH JD TS 9H/8H JH KC QS", None, "portuguese"),
    mistake("QC JD/QH QD/JH KD QS KS TD TH KH KC", "QD>KC", "portuguese"),
]


@cache
def explained(position, move):
    return explain(position, move, SECONDS)


def mistakes():
    endgames = (each for rules in RULE_SETS for each in endgame_mistakes(rules))
    return [*known_mistakes()[:KNOWN], *endgames]


@pytest.mark.parametrize("row", range(KNOWN))
def test_a_known_mistake_is_told_from_the_move_to_the_end(row):
    position, move = known_mistakes()[row]
    why = explained(position, move)
    assert why.links[0].text.template in CAUSES and move.card in why.links[0].cards
    assert 3 <= len(why.links) <= 18 and why.stuck
    assert pickle.loads(pickle.dumps(why)) == why


def test_every_set_and_every_kind_of_sentence_is_true_in_each_rule_set(monkeypatch):
    unblamed = [(position.play(move), None) for position, move in mistakes()[KNOWN:]]
    said = set()
    for position, move in (*mistakes(), *unblamed, *RARE):
        assert explained(position, move).stuck
        said |= check(position, move, explained(position, move))
    monkeypatch.setattr("bakersdozen.coach.losses.proof.LARGEST_SET", 0)
    position, move = next(
        slip for slip in mistakes()[KNOWN:] if not deadlock(slip[0].play(slip[1]))
    )
    said |= check(position, move, explain(position, move, SECONDS))
    assert said >= set(CLAIMS)


def test_every_sentence_in_the_source_has_a_check():
    folder = Path(bakersdozen.coach.__file__).parent / "losses"
    written = {
        node.args[0].value
        for name in ("proof", "chain", "reason")
        for node in ast.walk(ast.parse((folder / f"{name}.py").read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Message"
    }
    joining = {"{harm} {need}", "{harm} {need} {start}"}
    assert written == {*CLAIMS, *HARMS, *NEEDS, *STARTS, *RESULTS, *joining}


def test_no_link_of_a_deadlock_is_skipped():
    """The cards that it shows are stuck by themselves, and each rank's need is told."""
    plain = [(slip, explained(*slip).links) for slip in mistakes()]
    plain = [(slip, links) for slip, links in plain if "for good" in links[-1].text.template]
    assert len(plain) > 20
    for (position, move), links in plain:
        shown = {card for link in links[:-1] for card in (*link.cards, *link.bright)}
        stuck = deadlock(position.play(move), shown & set(links[-1].bright))
        told = {
            link.text.values["card"].rank
            for link in links
            if re.search("needs a|a King", str(link.text))
        }
        assert stuck and (position.rules.fillers or {card.rank for card in stuck} <= told), links


def test_the_better_line_is_never_pointless_and_the_pattern_fits_the_move():
    for position, move in mistakes():
        why = explained(position, move)
        line, _, steps = why.better
        assert line[0][:2] != move[:2]
        assert not any(can_do_without(position, line, at) for at in range(steps))
        assert why.advice and why.pattern in {None, *patterns_of(position, move)}


def test_the_judge_can_refute_a_set():
    position, move = known_mistakes()[3]
    stuck = explained(position, move).stuck
    assert play_out(position, stuck).can_win
    for card in stuck:
        assert play_out(position.play(move), set(stuck) - {card}).can_win


def test_a_card_is_called_the_last_free_one_only_if_it_was():
    position, move = mistake(
        "JC 9D/8D 6C TS 9C/QC/KD QD/KS QH JS TD 9S 8C 7C/KH QS/KC JD JH TC/TH", "TH>F"
    )
    why = explained(position, move)
    assert str(why.links[0].text) == "The TH went up, so no card can move onto it."
    card = find_card("TH")
    lie = Message("The {card} went up, and it was the last free {rank}.", card=card, rank="10")
    with pytest.raises(AssertionError):
        check(position, move, why._replace(links=(Link(lie, (card,)),)))


@pytest.mark.parametrize(
    ("slip", "words", "pattern"),
    [
        (
            mistake("KS JS QS/KH", "KH>F"),
            "The KH goes up too soon. The QS needs it first, to unblock the JS. "
            "The QS moved in time, and the JS is free. "
            "The KH went up, and it was the last free King. "
            "The QS cannot go up before the JS under it. "
            "The QS needs a free King, but it covers every one that is left. "
            "So the QS traps the JS for good.",
            Pattern.UP_TOO_SOON,
        ),
        (
            mistake("KS QH/KH JH/JS 9S QS TS", "TS>JH"),
            "The TS buries the KH, which another card needs. The JH has to move away first. "
            "The JH moved in time, and the KH is free. "
            "The TS covered the JH, the last free Jack. "
            "You need the KH, but the TS is in the way. "
            "The TS cannot go up before the 9S, which lies under the QS. "
            "The TS needs a free Jack. All that it could reach lie under QS. "
            "The QS needs a free King. All that are left lie under TS and QH. "
            "The QH cannot go up before the JH, which lies under the TS. "
            "These cards all wait for one another. So the TS traps the KH for good.",
            Pattern.CROSSED_COLUMNS,
        ),
    ],
)
def test_the_words(slip, words, pattern):
    why = explained(*slip)
    texts = (why.reason.text, why.better.text, *(link.text for link in why.links))
    assert (" ".join(map(str, texts)), why.pattern) == (words, pattern)


@pytest.mark.parametrize(
    ("column", "stuck", "key"),
    [("3C 5D 7S 6C", "6C 4H", "3C"), ("3S 5D 9S 6C", "6C 4H", "5D"), ("3S 5D 9S 6C", "6C", "3S")],
)
def test_the_card_that_is_called_trapped_is_one_that_the_stuck_cards_need(column, stuck, key):
    columns = tuple(map(find_card, column.split())), (find_card("4H"),)
    position = deal(1)._replace(columns=columns)
    assert key_card(position, find_card("6C"), [*map(find_card, stuck.split())]) == find_card(key)


def test_nothing_is_said_without_proof_of_a_loss():
    position, _ = known_mistakes()[2]
    assert explain(deal(1)) == explain(position) == Explanation()
    hard = deal(755148)  # Winnable, but only after a long search.
    assert explain(hard, timeout=0.01) == Explanation()


def test_a_move_in_a_game_that_was_lost_already_is_not_blamed():
    position, move = known_mistakes()[3]
    lost = position.play(move)
    why = explain(lost, next(lost.legal_moves()), SECONDS)
    assert why.stuck and why.links and not why.pattern and not why.better and not why.reason
    assert all(link.text.template not in CAUSES for link in why.links)


def test_it_stays_true_wherever_it_is_cut_short():
    endgames = mistakes()[KNOWN:]
    position, move = next(slip for slip in endgames if not deadlock(slip[0].play(slip[1])))
    polls = count()
    whole = explain(position, move, SECONDS, lambda: next(polls) < 0)
    total, partial = next(polls), set()
    for limit in range(0, total, 1 + total // 25):
        polls = count()
        why = explain(position, move, SECONDS, lambda p=polls, limit=limit: next(p) >= limit)
        if why not in partial:
            check(position, move, why)
        partial.add(why)
    assert any(why.links and why != whole for why in partial)
