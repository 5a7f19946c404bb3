"""Help and earlier wins follow the deal."""

from datetime import date

import pytest

from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help
from tests.corpus import winning_line
from tests.storage.data import NOW, begun, exported, figures, imported, win

DAY = date(2026, 7, 26)


def test_dealing_it_again_does_not_clear_the_help(disk):
    store = disk.open()
    store.note_help(begun(store, 1, moves=0), Help.HINT)
    begun(store, 2, moves=0)
    store.save()
    store = disk.open()
    assert win(store, begun(store, 1)).help == {Help.EARLIER: 1}
    assert not win(store, begun(store, 2)).assisted
    store.begin(game := Game.dealt(1, SPANISH))
    assert not game.assisted


def test_a_watched_daily_deal_is_won_with_help_and_sets_no_best_time(disk):
    store = disk.open()
    store.begin(game := Game.daily(DAY, DAY))
    store.note_help(game, Help.WATCH)
    store.finish(game, NOW)
    store.save()
    store = disk.open()
    store.begin(game := Game.daily(DAY, DAY))
    assert (game.assisted, game.seen_won) == (True, True)


def test_a_deal_that_was_won_before_cannot_set_the_best_time(disk):
    store = disk.open()
    win(store, begun(store, 1), seconds=200)
    assert not win(store, begun(store, 1), seconds=30).assisted
    store.save()
    store = disk.open()
    assert (store.statistics(BAKERS_DOZEN).best_time, figures(store)) == (200, (2, 2, 2))
    assert store.deal_notes(BAKERS_DOZEN, 1).best_seconds == 30


def test_a_retry_counts_for_the_deal_s_best_and_for_nothing_else(disk):
    store, line = disk.open(), winning_line(1)
    waiting = begun(store, 1)
    for given, seconds in ((20, 5.0), (0, 90.0)):
        store.begin(game := Game.retry(Record(waiting.start, 1, line[:given])))
        assert win(store, game, seconds=seconds) is None
    store.save()
    store = disk.open()
    notes = DealNotes(won=True, best_moves=len(line), best_seconds=90)
    assert (store.deal_notes(BAKERS_DOZEN, 1), figures(store)) == (notes, (0, 0, 0))
    assert store.games.ordinary.seen_won


@pytest.mark.parametrize("moves", [0, 3])
def test_help_on_a_pasted_copy_is_help_with_the_game_that_waits(disk, moves):
    store = disk.open()
    store.begin(daily := Game.daily(DAY, DAY))
    waiting = begun(store, 1, moves=5)
    board = Position.of(BAKERS_DOZEN, waiting.trail()[moves].columns[::-1])
    store.begin(pasted := Game.opened(Record(board)))
    store.note_help(pasted, Help.VERDICT)
    assert (waiting.assisted, daily.assisted) == (True, False)
    assert store.deal_notes(BAKERS_DOZEN, 1).helped


def test_a_puzzle_never_touches_a_game_that_waits(disk):
    store = disk.open()
    waiting = begun(store, 1)
    store.begin(puzzle := Game.for_puzzle("first", waiting.position))
    store.note_help(puzzle, Help.HINT)
    assert (puzzle.assisted, waiting.assisted) == (True, False)


def test_a_review_does_not_change_a_finished_game_but_marks_its_deal(disk):
    store = disk.open()
    win(store, game := begun(store, 1))
    store.note_help(game, Help.REVIEW)
    assert (game.assisted, begun(store, 1).assisted) == (False, True)


def test_notes_are_true_of_a_version_1_history_before_and_after_its_upgrade(disk):
    disk.lay("v1")
    for _ in range(2):
        store = disk.open()
        assert store.deal_notes(BAKERS_DOZEN, 1) == DealNotes(False, True, False, 1, 100.0)
        assert store.deal_notes(SPANISH, 1) == DealNotes(helped=True)
        assert store.games.shown.seen_won
        store.save()


def test_notes_travel_with_an_export_and_reach_a_game_in_progress(disk, other):
    source, target = disk.open(), other.open()
    source.note_help(begun(source, 1, moves=0), Help.HINT)
    win(source, begun(source, 2))
    game = begun(target, 1)
    imported(target, exported(source))
    assert game.assisted
    for number in (1, 2):
        notes = source.deal_notes(BAKERS_DOZEN, number)
        assert other.open().deal_notes(BAKERS_DOZEN, number) == notes


def test_a_deal_takes_a_row_only_for_what_its_results_do_not_say(disk):
    store = disk.open()
    for number in (1, 2):
        store.note_deal(BAKERS_DOZEN, number, DealNotes(par=70))
    store.save()
    win(store, begun(store, 1))
    store.save()
    assert [disk.open().deal_notes(BAKERS_DOZEN, number).par for number in (1, 2)] == [70, 70]
    assert disk.execute("SELECT key FROM notes") == [("bakers-dozen 2",)]
