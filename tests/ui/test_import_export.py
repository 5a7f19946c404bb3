import os
import sys

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

from bakersdozen.engine.board import format_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.record import Record, parse_record
from bakersdozen.engine.rules import PORTUGUESE
from bakersdozen.play.game import Game
from bakersdozen.solver.solve import solve
from bakersdozen.storage.files import Folders
from tests.corpus import winning_line
from tests.player import LEFT, Player, wait_until
from tests.results import result
from tests.storage.data import SAMPLES, Disk, exported, imported, past, play


def pick_file(player, action, path):
    if action:
        player.choose(action)
    player.press("Ctrl+A")
    player.type(str(path))
    if popup := QApplication.activePopupWidget():
        popup.hide()
    player.press("Return")
    player.await_work()


def test_a_saved_game_opens_with_its_rules_and_moves_and_counts_as_nothing(launch, tmp_path):
    player = launch(3, PORTUGUESE)
    player.play([next(player.position.legal_moves())])
    position = player.position
    pick_file(player, "save", tmp_path / "mine")
    player.press("N", "Return")
    pick_file(player, "open", tmp_path / "mine.bdgame")
    assert (player.position, player.game.counts) == (position, False)
    player.press("U")
    assert player.position == deal(3, PORTUGUESE)


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
@pytest.mark.parametrize("as_file", [True, False])
def test_a_drop_on_the_window(player, tmp_path, as_file):
    data = QMimeData()
    (path := tmp_path / "board.txt").write_text(format_board(deal(2)), encoding="utf-16")
    if as_file:
        data.setUrls([QUrl.fromLocalFile(path)])
    else:
        data.setText(format_board(deal(2)))
    # Before Qt 6.12 the first takes only whole pixels.
    for kind, point in ((QDragEnterEvent, QPoint(300, 300)), (QDropEvent, QPointF(300, 300))):
        actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
        event = kind(point, actions, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(player.window.windowHandle(), event)
    assert player.position == deal(2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("KS QS\n<b>x</b>", "Line 2: “<b>x<” is not a card"),
        ("Deal: 1\nMoves: AC>F AD>F", "Move 2"),
        ("", "No cards"),
        ("KS" + " " * 1_000_000, "over 1 MB"),
    ],
    ids=["markup", "illegal move", "empty", "huge"],
)
def test_a_refusal_is_plain_text_and_leaves_the_game_alone(player, text, cause):
    player.play("AC>F")
    game = player.game
    player.paste(text)
    assert cause in player.question
    labels = [each for each in player.dialog.findChildren(QLabel) if each.text()]
    assert {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    player.press("Return")
    assert (player.game, player.figures.played) == (game, 0)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_pasted_pipe_is_refused(player, tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    QApplication.clipboard().setMimeData(data)
    player.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert "not an ordinary file" in player.question


@pytest.fixture
def elsewhere(tmp_path):
    """Another machine's store."""
    yield (disk := Disk(tmp_path / "elsewhere")).open()
    disk.close()


def take_in(player, store, tmp_path):
    (tmp_path / "all.json").write_bytes(exported(store))
    pick_file(player, "import_data", tmp_path / "all.json")


def test_all_data_moves_to_another_machine(launch, tmp_path):
    player = launch(2, felt="wine")
    player.store.record(result(1))
    player.play("AS>F")
    pick_file(player, "export_data", tmp_path / "all.json")
    pick_file(player, "export_csv", tmp_path / "games.csv")
    assert ",won,no," in (tmp_path / "games.csv").read_text()
    player.quit()
    other = Player(folders=Folders(*[tmp_path / "other"] * 3), winnable_only=False)
    try:
        pick_file(other, "import_data", tmp_path / "all.json")
        assert other.message.endswith("1.")
        other.answer("Play")
        pick_file(other, "import_data", tmp_path / "all.json")
        assert (other.message[-2:], other.dialog) == ("0.", None)
        assert (other.figures.streak, other.store.preferences.felt) == (1, "wine")
        assert (other.game.number, other.game.move_count, other.game.counts) == (2, 1, True)
        pick_file(other, "import_data", tmp_path / "games.csv")
        assert "Nothing was imported" in other.question
    finally:
        other.quit()


@pytest.mark.parametrize("is_waiting", [False, True])
def test_the_same_game_further_on_is_offered_and_costs_no_loss(
    player, elsewhere, tmp_path, is_waiting
):
    player.play(winning_line(1)[:2])
    imported(elsewhere, exported(player.store))
    (game,) = elsewhere.offers
    elsewhere.begin(play(game, winning_line(1)[2:45]))
    if is_waiting:
        player.press("T")
    take_in(player, elsewhere, tmp_path)
    assert "further on" in player.question
    player.answer("Play")
    assert (player.game.id, player.game.move_count, player.figures.played) == (game.id, 45, 0)


@pytest.mark.parametrize("is_daily", [False, True])
def test_after_a_win_an_imported_game_is_asked_about_and_no_costs_nothing(
    player, elsewhere, tmp_path, is_daily
):
    today = player.time.now().date()
    elsewhere.begin(game := Game.daily(today, today) if is_daily else Game.dealt(2))
    play(game, [next(game.position.legal_moves())])
    if is_daily:
        player.press("T")
    player.app.current.take(solve(player.position).moves)
    won = player.game
    take_in(player, elsewhere, tmp_path)
    assert "saved game" in player.question
    player.press("Esc")
    assert player.game is won
    player.press("N")
    if player.dialog:
        player.press("Return")
    assert (player.game is won, player.figures.played, player.figures.streak) == (False, 1, 1)


@pytest.mark.parametrize("doing", ["puzzle", "pause"])
def test_an_import_leaves_a_puzzle_or_a_pause_alone(player, elsewhere, tmp_path, doing):
    elsewhere.begin(game := Game.daily(*[player.time.now().date()] * 2))
    play(game, [next(game.position.legal_moves())])
    player.play("AC>F")
    player.app.puzzles.start_next() if doing == "puzzle" else player.press("P")
    before = player.game, player.is_playing
    take_in(player, elsewhere, tmp_path)
    player.answer("Cancel")
    player.wait(3)
    assert (player.game, player.is_playing) == before
    assert player.store.games.ordinary.seconds == 0


def test_imported_settings_leave_a_clean_game_clean(player, elsewhere, tmp_path):
    elsewhere.prefer(live_verdict=True, animation="none", auto_finish=False)
    player.play("AC>F")
    take_in(player, elsewhere, tmp_path)
    player.play("2H>3D")
    assert not player.game.assisted


def test_an_import_explains_games_that_a_reset_keeps_out(player, tmp_path):
    player.store.record(result(1))
    pick_file(player, "export_data", tmp_path / "all.json")
    player.store.reset_statistics(player.game.rules).result()
    pick_file(player, "import_data", tmp_path / "all.json")
    assert player.message.endswith("Games from before a reset, not in your statistics: 1.")


def test_games_that_carried_totals_may_count_are_asked_about(launch, tmp_path):
    folders = Disk(tmp_path / "carried").lay("v2-carried").folders
    player = Player(folders=folders)
    try:
        pick_file(player, "import_data", SAMPLES / "v1/export.json")
        assert "Are these the missing games?" in player.question
        player.answer("The same games")
        wait_until(lambda: "Imported" in player.message)
        assert (player.figures.played, len(past(player.store))) == (6, 6)
    finally:
        player.quit()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_shown_and_the_game_goes_on(
    player, home, monkeypatch
):
    monkeypatch.setattr("sys.excepthook", player.app.error_report.report)
    player.window.commands["redo"].triggered.connect(lambda: {}["<i>oops"])
    player.play("AC>F")
    player.press("U", "R")
    assert "KeyError: '<i>oops'" in player.question
    player.press("Return", "U", "R")
    assert player.dialog is None
    player.play("2H>3D")
    assert next(home.rglob("errors.log")).read_text().count("Traceback") == 2


def test_saving_during_a_review_saves_the_game_under_review(player, tmp_path):
    record = Record(deal(2), 2, winning_line(2))
    player.app.reviewing.past_game(result(1, number=2, line=format_moves(record.moves)))
    pick_file(player, "save", tmp_path / "old.bdgame")
    assert parse_record((tmp_path / "old.bdgame").read_text()) == record
