"""The one-screen reason: short, true, and a contrast with the better line."""

import pytest

from bakersdozen.coach.losses.better import easiest_rescue
from bakersdozen.coach.losses.reason import better_for, reason_for
from bakersdozen.engine.message import Message
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import never
from tests.coach.losses.mistakes import PLAYERS, fresh_losses, known_mistakes, mistake
from tests.coach.losses.reason_claims import HARMS, NEEDS, STARTS, check_better, check_reason

#: Between them they use every sentence.
EXAMPLES = {
    ("KS JS QS/KH", "KH>F"): ("The KH goes up too soon. The QS needs it first, to unblock the JS."),
    ("JS/KC/QS TH//KD QD JC KH QH JD QC KS 9H JH", "JS>F"): (
        "The JS goes up, but you cannot spare that Jack. "
        "The TH needs it first, to free the QS for another card."
    ),
    ("KS/9S JC KD QC KC/QH JS KH QS JH/TS", "JH>F", "spanish"): (
        "The JH goes up too soon. The TS needs it first, to empty a column for the KC."
    ),
    (
        "KC QH/KH QS JS/JC QC TS KS",
        "QH>F",
        "portuguese",
    ): "The QH goes up too soon. The JS will need it later.",
    ("/KD KH JS TC QH QD QC//KS/KC JH QS JC/", "QC>KS"): (
        "The QC takes the last free King. "
        "The QS needs it first, to uncover another King: the KC. "
        "Start with JC onto QC."
    ),
    ("/JC 9H QD JH/KC QH TD/9D KD KS TH/KH QS QC JD", "TH>JD", "portuguese"): (
        "The TH takes a free Jack that you cannot spare. "
        "The TD needs it first, to free the QH for another card."
    ),
    ("TS KS KD//QD KH QS JS", "KD>_", "spanish"): (
        "The KD takes the only empty column. The JS needs it first, so that the KH can go up."
    ),
    ("QC JD/QH QD/JH KD QS KS TD TH KH KC", "QD>KC", "portuguese"): (
        "The QD buries the TH, and has no other free King to move to. The KC has to go up first."
    ),
    ("KS QH/KH JH/JS 9S QS TS", "TS>JH"): (
        "The TS buries the KH, which another card needs. The JH has to move away first."
    ),
    ("KC/KH QS/JC QC TS KS JS", "JS>QS", "spanish"): (
        "The JS keeps the KH from going up. The QS has to move away first."
    ),
    ("KD JC KS/TC QD JS QC KH TS/QS/QH TH 9S KC JH", "JH>QS", "portuguese"): (
        "The JH blocks a column that you need empty, for the KC. The QS has to move away first."
    ),
    ("QH/QS//KC KH JS QC KS", "QS>KS", "portuguese"): (
        "The QS is in the way there. The KS has to move away first. First send the QH up."
    ),
    ("//TS QH JD KC TD 9S 8D/TH 9H 8S QD KD KS/QS JS 9D JH 7D KH", "KH>_", "portuguese"): (
        "The KH takes an empty column that you cannot spare. "
        "The KD needs it first, to unblock the QD. "
        "Start with the KS."
    ),
}


def checked(position, move):
    """The reason for a losing move, once all that it says has been checked, and its rescue."""
    rescue = easiest_rescue(position, move, solve(position, 120).moves, never)
    reason = reason_for(position, rescue)
    check_reason(position, move, reason, rescue.line, rescue.steps)
    check_better(position, better_for(position, rescue), reason)
    return reason, rescue


def test_every_sentence_has_a_true_example():
    texts = {slip: checked(*mistake(*slip))[0].text for slip in EXAMPLES}
    assert {slip: str(text) for slip, text in texts.items()} == EXAMPLES
    said = {part.template for text in texts.values() for part in text.values.values()}
    assert said == {*HARMS, *NEEDS, *STARTS}


def test_known_mistakes_get_a_true_reason_and_mostly_a_short_answer():
    steps = [checked(*slip)[1].steps for slip in known_mistakes()[:15]]
    assert sum(count <= 3 for count in steps) >= 12


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_whole_game_of_either_player_gets_a_true_reason(rules, player):
    game = next(fresh_losses(RULE_SETS[rules], 5, PLAYERS[player]))
    checked(*game.turns[-1])


def test_only_a_card_that_can_never_move_again_is_called_stuck():
    reason, _ = checked(*mistake("KS JS QS/KH", "KH>F"))
    assert [*map(str, reason.cards)] == ["KH", "QS", "JS"]
    assert [*map(str, reason.stuck)] == ["QS"]


@pytest.mark.parametrize("lie", [{"card": "QC"}, {"goal": "KS"}, {"goal": "KH"}])
def test_the_checks_refuse_a_reason_with_a_wrong_card(lie):
    position, move = mistake("KS/KH KD KC QD QC QH/TC JS JH QS JC", "QH>KS")
    reason, rescue = checked(position, move)
    harm, need = reason.text.values["harm"], reason.text.values["need"]
    values = need.values | {name: find_card(card) for name, card in lie.items()}
    text = Message("{harm} {need}", harm=harm, need=Message(need.template, **values))
    false = reason._replace(text=text, cards=(move.card, *values.values()), stuck=())
    with pytest.raises(AssertionError):
        check_reason(position, move, false, rescue.line, rescue.steps)
