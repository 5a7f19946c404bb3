import errno
import os
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel

from bakersdozen.engine.board import format_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import Record, parse_record
from bakersdozen.engine.rules import PORTUGUESE
from bakersdozen.storage.files import Folders
from tests.corpus import winning_line
from tests.player import LEFT, Player, wait_until


def pick_file(player, action, path):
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


def test_all_data_moves_to_another_machine(launch, tmp_path):
    player = launch(1, felt="wine")
    player.play(winning_line(1))
    player = launch(2)
    player.play("AS>F")
    pick_file(player, "export_data", tmp_path / "all.json")
    pick_file(player, "export_csv", tmp_path / "games.csv")
    assert ",won,no," in (tmp_path / "games.csv").read_text()
    player.quit()
    other = Player(folders=Folders(*[tmp_path / "other"] * 3), winnable_only=False)
    try:
        for new in (1, 0):
            pick_file(other, "import_data", tmp_path / "all.json")
            assert other.message.endswith(f"{new}.")
        assert (other.figures.streak, other.store.settings.preferences.felt) == (1, "wine")
        assert (other.game.number, other.game.move_count, other.game.counts) == (2, 1, True)
        pick_file(other, "import_data", tmp_path / "games.csv")
        assert "Nothing was imported" in other.question
    finally:
        other.quit()


def test_a_full_disk_is_reported_once_and_saving_resumes(launch, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = launch(1)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        player.play(winning_line(1)[:1])
        assert "No space left" in player.question
        player.press("Return")
        player.play(winning_line(1)[1:])
        assert player.dialog is None
    wait_until(lambda: player.message == "Saving works again.")
    assert launch().figures.won == 1


def test_a_folder_that_cannot_be_made_leaves_the_game_playable(launch, home):
    home.write_text("in the way")
    player = launch(1)
    assert "cannot be saved" in player.question
    player.press("Return")
    player.play("AC>F")
    home.unlink()
    player.play("2H>3D")
    assert launch().game.move_count == 2


def test_damage_is_reported_once(launch, home):
    launch(1).quit()
    (home / "data/bakersdozen/bakersdozen.sqlite").write_text("{")
    told = launch().question
    assert "Every finished game has been restored." in told
    assert "bakersdozen.sqlite.damaged-1" in told
    assert launch().dialog is None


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


def test_newer_data_leaves_the_game_playable_and_is_not_exported_in_part(launch, home):
    launch(1).quit()
    history = home / "data/bakersdozen/history.jsonl"
    history.write_text('{"version": 99}\n["from the future"]\n')
    player = launch()
    assert "newer version" in player.question
    player.press("Return", "S", "Right", "Esc")
    player.choose("export_data")
    assert "newer version" in player.question
    player.press("Return")
    player.play(winning_line(1))
    assert history.read_text().endswith('["from the future"]\n')


def test_saving_during_a_review_saves_the_game_under_review(player, tmp_path):
    record = Record(deal(2), 2, winning_line(2))
    player.app.review.past_game(record)
    assert player.note == "Deal #2"
    pick_file(player, "save", tmp_path / "old.bdgame")
    assert parse_record((tmp_path / "old.bdgame").read_text()) == record
