"""Safe cards go up by themselves after each of the player's moves."""

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card, format_moves
from bakersdozen.storage.settings import Preferences
from tests.benchmarks.gestures import keys, one_move, turns
from tests.corpus import winning_line


def test_it_is_on_for_a_new_player_and_a_stored_choice_stays(launch):
    assert Preferences().auto_finish
    launch(1, auto_finish=False)
    player = launch()
    player.drag("2H", "3S")
    assert player.game.move_count == 1


def test_nothing_goes_up_before_the_first_move_and_one_undo_takes_all_back(launch):
    player = launch(1, auto_finish=True)
    assert player.position == deal(1)
    player.drag("2H", "3S")
    assert format_moves(player.game.record().moves).startswith("2H>3S AC>F")
    player.press("U")
    assert player.position == deal(1)


def test_it_goes_further_than_the_a_key(launch):
    player = launch(1, auto_finish=True)
    player.paste("KC QC / JD KD QD / KH JH QH / KS")
    player.press("A")
    assert player.game.move_count == 0
    player.drag("QD", "KS")
    assert player.position.pile_of(find_card("QC")).is_foundation


def test_the_keys_that_the_benchmark_counts_win_in_the_window(launch):
    player = launch(1, auto_finish=True)
    for position, moves in turns(deal(1), tuple(winning_line(1)), one_move):
        assert player.position == position
        player.press(*keys(position, moves))
    assert player.position.is_won
