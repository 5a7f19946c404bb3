"""Safe cards go up by themselves after each of the player's moves."""

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card, format_moves
from bakersdozen.storage.settings import Settings


def test_it_is_on_for_a_new_player_and_a_stored_choice_stays(tmp_path):
    settings = Settings(tmp_path / "settings.ini")
    settings.load()
    assert settings.preferences.auto_finish
    settings.prefer(auto_finish=False)
    settings.save()
    again = Settings(settings.path)
    again.load()
    assert not again.preferences.auto_finish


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
