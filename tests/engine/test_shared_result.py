import textwrap
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.record import format_record
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.engine.shared_result import SharedDeal, SharedWin, find_shared_deal, link_line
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


#: The second line as releases 2 and 3 wrote it, in each language.
OLD_SCORES = [
    "Won: 3:07 · 71 moves · par 68 (+3)",
    "Won: 3:07 · 71 moves",
    "Gewonnen: 3:07 · 71 Züge · Par 68 (+3)",
    "Victoria: 3:07 · 71 jugadas · meta 68 (+3)",
    "Victoire\xa0: 3:07 · 71 coups · objectif 68 (+3)",
    "Vinta: 3:07 · 71 mosse · par 73 (−2)",
    "クリア：3:07 · 71手 · パー68 (+3)",
    "Vitória: 3:07 · 71 jogadas · meta 71",
    "Победа: 3:07 · 71 ход · норма 68 (+3)",
    "获胜：3:07 · 71 步 · 标准 68 步 (+3)",
]
CHATS = {
    **WRAPPERS,
    "one line": lambda text: text.replace("\n", " "),
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "stamped": lambda text: "\n".join(f"[12:01] Sam: {line}" for line in text.splitlines()),
    "bold": lambda text: text.replace("3:07", "**3:07**").replace("#", "\\#"),
    "emoji": lambda text: text.replace("★", "⭐\ufe0f").replace("☆", "").replace("·", "•"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "narrow mail": lambda text: "\n".join(
        f"> {part}" for line in text.splitlines() for part in textwrap.wrap(line, 32)
    ),
}


def win_in(score):
    return find_shared_deal(f"Baker's Dozen #7\n{score}\nHard · 2 hints · 65 undos").win


@pytest.mark.parametrize("chat", CHATS)
def test_the_figures_are_read_in_any_language_through_any_program(chat):
    for score in OLD_SCORES:
        for signs, stars in (("", None), (" · ★☆☆", 1), (" · ★★★", 3)):
            text = CHATS[chat](f"Baker's Dozen #7\n{score}{signs}\nHard · 2 hints · 65 undos")
            assert find_shared_deal(text) == (BAKERS_DOZEN, 7, None, (71, 187, stars)), text


def test_release_1_wrote_one_line():
    line = "Baker's Dozen 2026-07-26: "
    won = find_shared_deal(line + "won in 1:04:05, 87 moves, with help (try 2)")
    assert won == SharedDeal(BAKERS_DOZEN, None, DAY, SharedWin(87, 3845))
    assert find_shared_deal(line + "not won (try 2)") == SharedDeal(BAKERS_DOZEN, None, DAY)


@pytest.mark.parametrize(
    ("score", "win"),
    [
        ("Won: 71 moves · par 68 (+3) · ★★☆", (71, None, 2)),
        ("Won: 0:00 · 52 moves", (52, None, None)),
        ("Won: 3:07 · 71 moves · ★★★★★", (71, 187, None)),
        ("Won: 3:07 \ufffd 71 moves \ufffd ???", (71, 187, None)),
    ],
)
def test_a_win_may_lack_its_time_or_its_stars(score, win):
    assert win_in(score) == win


@pytest.mark.parametrize(
    "score",
    [
        "Not won",
        "Not won\nSam: 3:07 · 71 likes",
        "Moves: 87",
        "10:42 · 120 views",
        "Won: 3:07 · 51 moves · ★★★",
        "Won: 3:07 · -71 moves · ★★★",
        "Won: 3:07 · 71.5 moves · ★★★",
        "Won: 3:07 · 100,000 moves · ★★★",
        "Won: 3:07 · 10000 moves · ★★★",
        "Won: 3:67 · 71 moves · ★★★",
        "Won: 999:03:07 · 71 moves · ★★★",
        f"Won: 3:07 · {'7' * 5000} moves",
    ],
    ids=lambda score: score[:30],
)
def test_figures_that_are_absurd_or_in_doubt_are_no_win(score):
    assert win_in(score) is None


def test_only_one_win_of_the_text_s_own_is_taken():
    sam, kim = (f"Baker's Dozen #7\nWon: 3:07 · {moves} moves\n" for moves in (71, 80))
    quoted = WRAPPERS["mail, twice quoted"](kim)
    assert find_shared_deal(sam + quoted).win.moves == 71
    assert find_shared_deal(f"Subject: Baker's Dozen #7\n{sam}").win.moves == 71
    assert find_shared_deal(f"Baker's Dozen #7: not won\n{quoted}").win is None
    assert find_shared_deal(sam + kim).win is None


def test_the_line():
    assert link_line(BAKERS_DOZEN, 123, None) == "Baker's Dozen #123"
    assert link_line(BAKERS_DOZEN, 20260726, DAY) == "Baker's Dozen 2026-07-26"
    assert link_line(SPANISH, None, None) == "Spanish Patience"


@settings(max_examples=30)
@given(shared_deals)
def test_a_result_is_found_wherever_it_is_pasted_from(shared):
    for around in AROUND:
        for wrap in (*WRAPPERS.values(), lambda text: text.replace("'", "’").replace(" ", "\xa0")):
            assert find_shared_deal(wrap(around.format(link_line(*shared[:3]))))[:3] == shared[:3]


@settings(max_examples=20)
@given(games(), shared_deals)
def test_a_board_or_game_with_such_a_title_is_no_result(game, shared):
    texts = [format_record(game), "ks qs", "KS QX", *(write(game.end) for write in FORMS.values())]
    for text in texts:
        assert find_shared_deal(f"{link_line(*shared[:3])}\n{text}") is None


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
