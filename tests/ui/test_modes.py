"""Whatever is asked for in whatever mode, one mode is in force and everything follows it."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import Record
from bakersdozen.play.game import Game
from bakersdozen.play.request import Request
from bakersdozen.state.modes import Mode
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from bakersdozen.ui.window.actions import SPECS
from tests.corpus import moves, winning_line
from tests.player import Player, wait_until

PAST = Record(deal(2), 2, winning_line(2)[:20])
ACTIONS = sorted(SPECS.keys() - {"quit"})
#: Each of these changes the game, or needs its cards on show.
NEED_PLAY = {"undo", "redo", "restart", "hint", "verdict", "rewind", "auto_finish", "send", "left"}


def enter(player, mode):
    app = player.app
    app.modes.resume()
    if mode is Mode.PAUSED:
        app.window.commands["pause"].trigger()
    elif mode is Mode.REVIEWING:
        app.review.past_game(PAST)
    elif mode is Mode.WATCHING:
        app.watch.start()
        if player.dialog:
            player.press("Return")
        player.await_answer()


def trigger(player, action, answer):
    player.window.commands[action].trigger()
    if popup := QApplication.activePopupWidget():
        popup.hide()
    if (dialog := player.dialog) and answer and hasattr(dialog, "informativeText"):
        player.press("Return")
    while dialog := player.dialog:
        dialog.reject()


def assert_all_follows_the_mode(player):
    mode, playback = player.mode, player.app.playback
    has_timeline = mode in (Mode.REVIEWING, Mode.WATCHING)
    assert player.view.locked == (mode is not Mode.PLAYING)
    assert player.table.face_down == (mode is Mode.PAUSED)
    assert playback.timeline.isVisible() == has_timeline != player.window.toolbar.isVisible()
    assert player.table.position == (playback.position if has_timeline else player.position)
    assert mode is Mode.WATCHING or not playback.is_playing
    enabled = {name for name, action in player.window.commands.items() if action.isEnabled()}
    assert mode is Mode.PLAYING or not enabled & NEED_PLAY
    assert {"cancel", "new_deal", "quit"} <= enabled
    player.app.current.save()
    before, game = player.game.seconds, player.game
    player.wait(1)
    player.app.current.save()
    runs = mode is Mode.PLAYING and game.touched and not game.over
    assert game.seconds - before == runs


@pytest.mark.parametrize("mode", Mode)
def test_every_action_in_every_mode(player, mode):
    for action in ACTIONS:
        if not player.game.move_count or player.game.number != 1:
            player.app.current.start(Game.dealt(1))
            player.app.current.play(winning_line(1)[0])
        enter(player, mode)
        assert player.mode is mode
        trigger(player, action, answer=True)
        assert_all_follows_the_mode(player)


class Window(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        folders = Folders(*[Path(self.folder.name)] * 3)
        quiet = {"animation": "none", "winnable_only": False}
        self.player = Player(Request(number=1), folders=folders, **quiet)

    @rule(mode=st.sampled_from(Mode))
    def enter(self, mode):
        enter(self.player, mode)

    @rule()
    def review_a_past_game(self):
        self.player.app.review.past_game(PAST)

    @rule(action=st.sampled_from(ACTIONS), answer=st.booleans())
    def trigger(self, action, answer):
        trigger(self.player, action, answer)

    @rule(choice=st.integers(0, 99))
    def move(self, choice):
        if (legal := list(self.player.position.legal_moves())) and not self.player.view.locked:
            self.player.play([legal[choice % len(legal)]])

    @rule()
    def let_the_solver_answer(self):
        self.player.await_answer()

    @invariant()
    def all_follows_the_mode(self):
        assert_all_follows_the_mode(self.player)

    def teardown(self):
        self.player.quit()
        self.folder.cleanup()


def test_any_series_of_modes_and_actions(qapp):
    run_state_machine_as_test(Window, settings=settings(max_examples=10, stateful_step_count=25))


def test_a_review_of_a_past_game_that_follows_a_solution_stands_still(launch):
    player = launch(1, watch_speed="fast")
    enter(player, Mode.WATCHING)
    playback = player.app.playback
    wait_until(lambda: playback.move)
    player.app.review.past_game(Record(deal(2), 2, winning_line(2)))
    player.await_answer()
    QTest.qWait(800)
    assert (player.mode, playback.move, player.table.position) == (Mode.REVIEWING, 0, deal(2))


def test_the_undo_stack_itself_updates_the_table_and_saves(player):
    line, stack = winning_line(1), player.app.current.stack
    player.play(line[:5])
    for call, cursor in ((stack.undo, 4), (lambda: stack.setIndex(1), 1), (stack.redo, 2)):
        call()
        saved = Store(Folders.of_user())
        saved.load()
        assert (
            player.table.position == saved.games.shown.position == deal(1).play_all(line[:cursor])
        )
        assert player.window.commands["redo"].isEnabled()


def test_the_undo_stack_reaches_both_ends_of_a_game_longer_than_it_holds(player):
    player.play("2H>3D")
    current, there_and_back = player.app.current, ("2H>3S", "2H>3D")
    player.game.extend(moves(step) for step in there_and_back * 200)
    current.stack.rebuild(player.game, 401)
    current.changed.disconnect()  # Only the stack is under test.
    for go, cursor in ((current.stack.undo, 0), (current.stack.redo, 401)):
        for _ in range(401):
            go()
        assert player.game.cursor == cursor
    assert not current.stack.canRedo()
