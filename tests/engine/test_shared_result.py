from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.record import format_record
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.engine.shared_result import SharedDeal, find_shared_deal, link_line
from tests.engine.forms import FORMS, WRAPPERS
from tests.strategies import games, rule_sets, seeds

DAY = date(2026, 7, 26)
shared_deals = st.builds(SharedDeal, rule_sets, seeds, st.none()) | st.builds(
    SharedDeal, st.just(BAKERS_DOZEN), st.none(), st.dates()
)
AROUND = [
    "{}",
    "{}: won in 4:05, 87 moves, unassisted (try 2)",
    "{}\nMoves: 87\nPar: 68\n🟩🟩🟥",
    "Da!\n{}\nGewonnen in 4:05, 87 Züge\nha ha",
    "見て{}で勝った",
    "[12:01] Sam: \u200f**{}**\u200e\nThe 7♥ was stuck.",
    "# {}",
]


def test_the_line():
    assert link_line(BAKERS_DOZEN, 123, None) == "Baker's Dozen #123"
    assert link_line(BAKERS_DOZEN, 20260726, DAY) == "Baker's Dozen 2026-07-26"
    assert link_line(SPANISH, None, None) == "Spanish Patience"


@settings(max_examples=30)
@given(shared_deals)
def test_a_result_is_found_wherever_it_is_pasted_from(shared):
    for around in AROUND:
        for wrap in (*WRAPPERS.values(), lambda text: text.replace("'", "’").replace(" ", "\xa0")):
            assert find_shared_deal(wrap(around.format(link_line(*shared)))) == shared


@settings(max_examples=20)
@given(games(), shared_deals)
def test_a_board_or_game_with_such_a_title_is_no_result(game, shared):
    texts = [format_record(game), "ks qs", "KS QX", *(write(game.end) for write in FORMS.values())]
    for text in texts:
        assert find_shared_deal(f"{link_line(*shared)}\n{text}") is None


@pytest.mark.parametrize("text", ["", "Baker's Dozen", "#123", "Good Measure 2026-07-26"])
def test_other_text_is_no_result(text):
    assert find_shared_deal(text) is None


def test_a_reply_comes_before_what_it_quotes():
    assert find_shared_deal("> Baker's Dozen #1\nBaker's Dozen #2").number == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Baker's Dozen #1\nBaker's Dozen #2", "more than one deal"),
        ("Baker's Dozen #0", "no deal 0"),
        ("Baker's Dozen 2026-02-30", "not a day"),
    ],
)
def test_a_result_that_names_no_one_deal_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        find_shared_deal(text)
