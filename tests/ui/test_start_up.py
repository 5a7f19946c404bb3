"""What happens before the first paint is not missed by the parts that are built after it."""

from bakersdozen.storage.files import Folders
from bakersdozen.ui.window.main_window import MainWindow


def test_damage_is_told_although_a_missing_deck_made_the_first_save(player, launch, tmp_path):
    player.quit()
    (Folders.of_user().data / "learning.json").write_text("{")
    player = launch(deck=str(tmp_path / "gone"))
    told = []
    while dialog := player.dialog:
        told.append(dialog.text())
        dialog.reject()
    assert sorted(told) == [
        "That deck cannot be used.",
        "Your puzzle progress was damaged. All that could be read has been kept.",
    ]


def test_the_clock_waits_in_a_window_that_starts_minimised(player, launch, monkeypatch):
    player.play("AC>F")
    monkeypatch.setattr(MainWindow, "show", MainWindow.showMinimized)
    monkeypatch.setattr(type(player), "_focus", lambda _: None)
    player = launch()
    player.wait(3)
    player.window.showNormal()
    player.wait(2)
    player.quit()
    assert player.game.seconds == 2
