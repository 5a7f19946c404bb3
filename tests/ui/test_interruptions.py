"""Whatever interrupts an animation, the scene, the undo stack and the game agree."""

import tempfile
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test
from PySide6.QtTest import QTest

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from tests.corpus import winning_line
from tests.player import LEFT, RIGHT, Player

choices = st.integers(0, 1000)
KEYS = ["U", "R", "A", "H", "W", "B", "P", "Esc", "Space", "Return", "Left", "Down", "Right"]


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.folders = Folders(*[Path(self.folder.name)] * 3)
        self.player = Player(
            LaunchRequest(number=1),
            folders=self.folders,
            animation="fast",
            winnable_only=False,
            welcomed=True,
            auto_finish=False,
        )

    def pile(self, choice):
        piles = self.player.position.piles
        return piles[choice % len(piles)]

    @rule(choice=choices)
    def drag_a_legal_move(self, choice):
        if (legal := list(self.player.position.legal_moves())) and not self.player.app.table.locked:
            self.player.play([legal[choice % len(legal)]])

    @rule(card=st.sampled_from(PACK), to=choices, drop=st.booleans())
    def drag_anything(self, card, to, drop):
        tops = self.player.position.tops
        card = tops[to % len(tops)] if tops and to % 3 else card
        (self.player.drag if drop else self.player.lift)(card, self.pile(to // 7))

    @rule(at=choices, double=st.booleans())
    def click(self, at, double):
        (self.player.double_click if double else self.player.click)(self.pile(at))

    @rule(card=st.sampled_from(PACK))
    def peek(self, card):
        QTest.mousePress(self.player.view.viewport(), RIGHT, pos=self.player.point(card))

    @rule(keys=st.lists(st.sampled_from(KEYS), max_size=4))
    def press(self, keys):
        self.player.press(*keys)

    @rule(width=st.integers(640, 1400), height=st.integers(480, 1000))
    def resize(self, width, height):
        self.player.window.resize(width, height)

    @rule(rules=st.sampled_from(list(RULE_SETS)))
    def new_deal(self, rules):
        self.player.app.profile.prefer(rules=rules)
        self.player.press("N")
        if self.player.dialog:
            self.player.press("Return")

    @rule()
    def restart(self):
        self.player.window.commands["restart"].trigger()

    @rule(keys=st.lists(st.sampled_from(["Left", "Home", "Space", "U", "H", "P"]), max_size=4))
    def review(self, keys):
        self.player.window.commands["review"].trigger()
        self.player.press(*keys, "Esc")

    @rule(milliseconds=st.integers(0, 60))
    def let_time_pass(self, milliseconds):
        QTest.qWait(milliseconds)

    @invariant()
    def all_agree(self):
        game, stack = self.player.game, self.player.app.current.stack
        assert self.player.table.position == self.player.model.view().position
        assert game.position == game.record().end
        assert (stack.index(), stack.count()) == (game.cursor, len(game.steps))
        self.player.store.wait()
        saved = Store(self.folders)
        saved.load()
        stored = saved.games.shown
        assert (stored.steps, stored.cursor) == (game.steps, game.cursor)

    def teardown(self):
        try:
            for button in (LEFT, RIGHT):
                QTest.mouseRelease(self.player.view.viewport(), button)
            self.player.app.modes.resume()
            self.player.assert_table_matches()
        finally:
            self.player.quit()
            self.folder.cleanup()


def test_any_storm_of_input(qapp):
    run_state_machine_as_test(
        Table, settings=settings(max_examples=8, stateful_step_count=40, phases=[Phase.generate])
    )


def test_input_works_during_the_deal_auto_finish_and_the_win(launch):
    player = launch(animation="slow")
    player.app.dealing.replay(1, player.game.rules)
    assert player.table.motion.is_moving
    player.play(winning_line(1)[:-7])
    player.press("A")
    assert player.table.motion.is_moving
    player.press("U")
    assert not player.position.is_won
    player.press("R", "X")  # Any key skips the flourish.
    assert not player.table.motion.is_moving
    player.assert_table_matches()


def test_a_deal_and_a_win_that_are_left_alone_end_with_every_card_in_place(launch):
    player = launch(animation="fast")
    player.app.dealing.replay(1, player.game.rules)
    player.assert_table_matches()
    player.play(winning_line(1))
    player.assert_table_matches()
