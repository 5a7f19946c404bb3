"""Par, and what a win shows."""

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.play.kinds import GameKind
from bakersdozen.solver.grade import grade
from bakersdozen.solver.par import par
from tests.corpus import winning_line
from tests.player import wait_until


@pytest.fixture(scope="module")
def par_line():
    return par(deal(1))


@pytest.fixture
def rated(player):
    wait_until(lambda: player.game.par, 90)
    return player


def test_par_and_difficulty_show_in_play_and_can_be_hidden_with_the_moves(rated, par_line):
    bar = rated.window.toolbar
    assert f"par {len(par_line)}" in bar.par.text()
    assert bar.deal.text() == f"Deal #1 · {grade(deal(1)).capitalize()}"
    rated.app.profile.prefer(show_moves=False)
    assert (bar.par.isVisible(), bar.moves.isVisible(), bar.time.isVisible()) == (0, 0, 1)


def test_hints_from_the_first_move_finish_at_par_and_earn_one_star(rated):
    while not rated.position.is_won:
        rated.hint()
        rated.press("Return")
    assert rated.game.move_count == rated.game.par
    assert (rated.stars, rated.note.endswith("You used hints.")) == (1, True)


def test_a_try_for_par_is_practice_and_the_deal_remembers_the_best(rated, launch, par_line):
    line = winning_line(1)
    rated.play(line[:2])
    rated.wait(61)
    rated.press("U")
    rated.play(line[1:])
    assert f"{len(line)} moves in 1:01. A very good win takes {len(par_line)}:" in rated.panel
    assert (rated.stars, rated.note) == (
        2,
        f"The third star takes {len(line) - len(par_line)} moves fewer.",
    )
    rated.choose("for_par")
    assert (rated.game.kind, rated.position) == (GameKind.RETRY, deal(1))
    assert f"Your best on this deal is {len(line)} moves." in rated.message
    rated.play(par_line)
    assert rated.panel.startswith("You matched par!")
    assert rated.stars == 3
    assert (rated.figures.played, rated.figures.best_time) == (1, 61)
    player = launch()
    player.app.dealing.replay(1, player.game.rules)
    assert f"Your best on this deal is {len(par_line)} moves" in player.message


def test_a_deal_won_before_sets_no_best_time_but_extends_the_streak(player):
    for seconds in (9, 1):
        player.app.dealing.replay(1, player.game.rules)
        player.play(winning_line(1)[:1])
        player.wait(seconds)
        player.play(winning_line(1)[1:])
    assert player.figures.best_time == 9
    assert (player.figures.streak, "best time" in player.panel) == (2, False)


def test_a_shared_result_names_no_card_and_pasting_it_offers_the_deal(player, qapp):
    player.play(winning_line(1))
    player.answer("Copy my result")
    text = qapp.clipboard().text()
    assert not set(text) & set("♣♦♥♠>")
    player.press("N")
    player.paste(f"Look!\n{text}\n")
    assert (player.position, player.game.counts) == (deal(1), True)


def test_difficulty_is_chosen_at_new_game_and_remembered(player):
    player.press("N")
    player.answer("Hard")
    player.answer("New game")
    assert (grade(player.position), player.app.profile.preferences.difficulty) == ("hard", "hard")
