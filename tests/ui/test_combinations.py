"""Drives the whole window at random. For a long run, set BAKERSDOZEN_STEPS to 5000 or so."""

import errno
import os
from collections import Counter
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from bakersdozen.engine.moves import Pile
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.kinds import Outcome
from bakersdozen.solver.solve import solve
from bakersdozen.ui.window.actions import SPECS
from tests.player import LEFT
from tests.storage.data import SAMPLES, refusing
from tests.ui.test_challenges import shared
from tests.ui.test_import_export import pick_file

STEPS = int(os.environ.get("BAKERSDOZEN_STEPS", 120))
SEEDS = list(map(int, os.environ.get("BAKERSDOZEN_SEEDS", "1 2").split()))
#: These would open a file dialog, or end the test.
LEFT_OUT = {"quit", "open", "save", "export_data", "import_data", "export_csv"}
ACTIONS = sorted(SPECS.keys() - LEFT_OUT)
#: The ways into everything that is not plain play.
DOORS = ["practice", "review", "why", "watch", "daily", "new_deal", "lesson", "for_par", "back"]
KEYS = ["Return", "Return", "Esc", "Left", "Right", "Down", "H", "U", "Home", "End", "M", "Shift+M"]


class Run:
    def __init__(self, launch, chance, folder):
        self.launch, self.chance, self.folder = launch, chance, folder
        self.player = launch(1, welcomed=False, auto_finish=True)
        self.exports = [SAMPLES / "v1/export.json", SAMPLES / "v2/export.json"]
        #: The latest sight of each game that counts and has begun, by id.
        self.begun = {}
        #: The ids of the games that may be in the history.
        self.allowed = set()

    def answer_dialogs(self):
        if popup := QApplication.activePopupWidget():
            popup.hide()
        while dialog := self.player.dialog:
            if isinstance(dialog, QMessageBox) and self.chance.random() < 0.7:
                self.player.press("Return")
            else:
                dialog.reject()

    def move(self):
        for _ in range(self.chance.choice([1, 3, 20])):
            legal = list(self.player.table.position.legal_moves())
            if legal and not self.player.app.table.locked:
                move = self.chance.choice(legal)
                self.player.drag(move.card, self.player.table.position.destination(move))

    def head_for_a_win(self):
        if self.player.is_playing:
            line = solve(self.player.position, 0.2).moves
            for move in line[: len(line) - self.chance.choice([0, 0, 3])]:
                if self.player.position.is_legal(move):
                    self.player.app.current.play(move)

    def act(self):
        self.player.window.commands[self.chance.choice(ACTIONS)].trigger()

    def enter(self):
        self.player.window.commands[self.chance.choice(DOORS)].trigger()

    def press(self):
        self.player.press(self.chance.choice(KEYS))

    def push(self):
        self.player.await_answer()
        if self.player.offers:
            self.player.push(self.chance.choice(self.player.offers))

    def play_by_rank(self):
        for _ in range(self.chance.choice([1, 4])):
            keys = [self.chance.choice("1234567890JQK")] * self.chance.choice([1, 2])
            self.player.press(*keys, *["Tab"] * bool(self.player.selection.held), "Return")
            self.answer_dialogs()

    def send_up_a_suit(self):
        self.player.double_click(Pile(self.chance.randrange(4), is_foundation=True))

    def try_in_a_review(self):
        if self.player.is_playing:
            self.player.window.commands["review"].trigger()
            self.answer_dialogs()
        self.player.await_answer()
        self.move()

    def jump(self):
        parts = self.player.app.parts
        for strip in filter(QWidget.isVisible, (parts.foot.strip, parts.mode_bar.strip)):
            x = round(strip.middle_of(self.chance.randint(0, strip.maximum())))
            QTest.mouseClick(strip, LEFT, pos=QPoint(x, 3))

    def let_time_pass(self):
        """What the presenter's timer would do."""
        for _ in range(self.chance.choice([1, 8])):
            if self.player.app.presenter.view.tick_after is not None:
                self.player.app.presenter.ticked.emit()

    def toggle_auto_play(self):
        profile = self.player.app.profile
        profile.prefer(auto_finish=not profile.preferences.auto_finish)

    def take_a_challenge(self):
        link = self.chance.choice(["#1", "#2", "2026-07-26", "2026-07-01"])
        self.player.paste(shared(link))

    def fill_the_disk(self):
        """Play on while nothing can be saved. All of it must be there afterwards."""
        self.player.store.wait()
        with refusing(errno.ENOSPC, self.player.store.folders.data):
            for step in self.chance.choices([Run.move, Run.head_for_a_win, Run.enter], k=3):
                step(self)
                self.player.store.wait()
                self.answer_dialogs()
                self.check()
        self.player.app.profile.try_again()
        self.answer_dialogs()
        assert not self.player.window.save_warning.isVisible()

    def change_rules(self):
        self.player.app.dealing.new_deal(self.chance.choice(list(RULE_SETS.values())))

    def pass_midnight(self):
        self.player.time.seconds += 24 * 3600

    def start_again(self):
        game = self.player.game
        before = game.id, game.position, game.bookmark, game.challenge, len(game.steps)
        self.player = self.launch()
        game = self.player.game
        assert (game.id, game.position, game.bookmark, game.challenge, len(game.steps)) == before

    def export(self):
        self.exports.append(self.folder / f"export-{len(self.exports)}.json")
        pick_file(self.player, "export_data", self.exports[-1])

    def import_(self):
        pick_file(self.player, "import_data", self.chance.choice(self.exports))
        self.allowed |= {result.id for result in self.player.app.profile.past_games()}

    def check(self):
        player, profile = self.player, self.player.app.profile
        view = player.model.view()
        assert sum(len(view.position.cards(pile)) for pile in view.position.piles) == 52
        assert (player.table.position, player.app.table.locked) == (
            view.position,
            not view.takes_moves,
        )
        assert player.app.parts.mode_bar.isVisible() != player.window.toolbar.isVisible()
        assert not player.is_playing or view.position == player.position
        assert not player.panel or (view.line.main and len(view.line.quiet) <= 3)

        self.begun |= {game.id: game for game in profile.games if game.counts and game.touched}
        history = list(profile.past_games())
        counted = Counter(result.id for result in history)
        going_on = {game.id for game in profile.games if not game.over}
        assert set(counted) <= self.allowed | self.begun.keys() | self.watched()
        assert set(counted.values()) <= {1} and not going_on & counted.keys()
        assert self.begun.keys() <= going_on | counted.keys()
        for rules in RULE_SETS.values():
            wins = [each.won for each in history if each.rules == rules and not each.settled]
            figures = profile.figures(rules)
            assert (figures.played, figures.won) == (len(wins), sum(wins))
        assert not (player.store.folders.logs / "errors.log").exists()

    def watched(self):
        """To watch the solution ends even a game that has not begun."""
        games = self.player.app.profile.games
        self.allowed |= {g.id for g in games if g.counts and g.outcome is Outcome.GIVEN_UP}
        return self.allowed


WEIGHTS = {
    Run.move: 12,
    Run.head_for_a_win: 4,
    Run.act: 12,
    Run.enter: 12,
    Run.press: 16,
    Run.push: 20,
    Run.play_by_rank: 6,
    Run.send_up_a_suit: 2,
    Run.try_in_a_review: 6,
    Run.jump: 6,
    Run.let_time_pass: 6,
    Run.toggle_auto_play: 1,
    Run.take_a_challenge: 2,
    Run.fill_the_disk: 1,
    Run.change_rules: 1,
    Run.pass_midnight: 2,
    Run.start_again: 2,
    Run.export: 1,
    Run.import_: 2,
}


@pytest.mark.parametrize("seed", SEEDS)
def test_any_series_of_things_that_a_player_does(launch, tmp_path, seed):
    run = Run(launch, chance := Random(seed), tmp_path)
    for step in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
        print(step.__name__, type(run.player.model).__name__)  # A failure then shows its way.
        step(run)
        run.answer_dialogs()
        run.check()
    assert run.begun
    run.player.app.modes.resume()
    run.player.assert_table_matches()
