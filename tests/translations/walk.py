"""A walk through every screen and state of the game, in whatever language is in use."""

from datetime import date
from pathlib import Path

from bakersdozen.state.puzzle_book import MY_MISTAKES
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QTabWidget

from bakersdozen.desktop.languages import language_in_use
from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS
from bakersdozen.play.puzzles import LESSON, puzzles
from bakersdozen.play.request import Request
from bakersdozen.solver.solve import solve
from bakersdozen.storage.files import Folders
from bakersdozen.storage.trouble import Finding, Trouble
from bakersdozen.ui.dialogs.shortcuts import KeyDialog
from tests.corpus import moves, rows, winning_line
from tests.player import DIALOGS, Player, wait_until
from tests.results import result

_LOST_DEAL, _LOSING_MOVE = 3002, 16


def screens(home, size):
    """Yields each one's name and its windows, back to front. It is on show until the next."""
    folders = Folders(home / "config", home / "data", home / "logs")
    quiet = {"animation": "none", "winnable_only": False}
    player = Player(Request(BAKERS_DOZEN, 1), folders=folders, **quiet)
    player.window.resize(size)
    try:
        parts = _table, _menus, _dialogs, _errors, _win, _loss, _dead_end, _puzzles, _other_games
        for part in parts:
            for name in part(player):
                player.settle()
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                QApplication.processEvents()
                for _ in range(3):  # A par may just have arrived. Layouts settle a level at a time.
                    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
                yield name, _windows(player)
    finally:
        player.quit()


def _windows(player):
    others = (each for each in QApplication.topLevelWidgets() if each is not player.window)
    return [player.window, *sorted((each for each in others if each.isVisible()), key=_depth)]


def _depth(widget):
    return 1 + _depth(widget.parentWidget()) if widget else 0


def _do(player, action):
    assert player.window.commands[action].isEnabled(), action
    player.window.commands[action].trigger()
    player.await_answer()


def _use(player, offer):
    player.window.status_line._last_used = offer, 0  # No double-click: nothing to guard against.
    player.window.status_line.offers[offer].click()
    player.await_answer()


def _agree(player):
    if player.dialog:
        player.press("Return")
    player.await_answer()


def _close(player):
    while player.dialog:
        player.dialog.reject()


def _table(player):
    yield "first-start"
    player.window.status_line.dismiss.click()
    player.play(winning_line(1)[:1])
    _do(player, "hint")
    yield "hint"
    _do(player, "verdict")
    yield "can-win"
    player.click(player.position.columns[0][0])
    yield "refusal"
    _do(player, "pause")
    yield "paused"
    _do(player, "pause")
    for action in ("new_deal", "watch"):
        _do(player, action)
        yield f"question-{action}"
        _close(player)


def _menus(player):
    _do(player, "menu")
    menu = QApplication.activePopupWidget()
    yield "menu"
    for number, entry in enumerate(each for each in menu.actions() if each.menu()):
        entry.menu().popup(menu.pos())
        entry.menu().move(menu.x() - entry.menu().width(), menu.y())
        yield f"menu-{number + 1}"
        entry.menu().hide()
    menu.close()


def _dialogs(player):
    _do(player, "statistics")
    yield "statistics-empty"
    _close(player)
    for serial in range(12):
        player.store.ledger.count(result(serial, serial % 4 > 0, assisted=serial % 5 == 0))
    player.store.ledger.count(result(20, day=date(2026, 7, 25), number=20260725, on_the_day=True))
    player.store.ledger.count(result(21, rules=[*RULE_SETS.values()][2], number=4294967295))
    player.app.profile.commit()
    for action in DIALOGS:
        _do(player, action)
        tabs = player.dialog.findChild(QTabWidget)
        for tab in range(tabs.count() if tabs else 1):
            if tabs:
                tabs.setCurrentIndex(tab)
            yield from _pages(player.dialog, f"{action}-{tab + 1}" if tabs else action)
        _close(player)
    _do(player, "preferences")
    choice = player.dialog.language
    tabs = player.dialog.findChild(QTabWidget)
    tabs.setCurrentIndex(
        next(n for n in range(tabs.count()) if tabs.widget(n).isAncestorOf(choice))
    )
    player.app.profile.prefer(language="it" if language_in_use() == "fr" else "fr")
    yield "preferences-restart"
    _close(player)
    KeyDialog(player.window, player.window.commands["next_destination"].text()).present(380)
    yield "press-a-key"
    _close(player)


def _pages(dialog, name):
    """Each screenful of a dialog that scrolls."""
    yield name
    for area in filter(QScrollArea.isVisible, dialog.findChildren(QScrollArea)):
        bar, page = area.verticalScrollBar(), 1
        while bar.value() < bar.maximum():
            bar.setValue(bar.value() + bar.pageStep())
            yield f"{name}-page-{(page := page + 1)}"


def _errors(player):
    _do(player, "replay")
    player.type("12,3456789012")
    player.press("Return")
    yield "error-deal-number"
    _close(player)
    player.paste("Deal: 1\nMoves: KS>F")
    yield "error-paste"
    _close(player)
    player.app.game_files.open_file(Path("404"))
    yield "error-open"
    _close(player)
    player.app.profile.found.emit(Finding(Trouble.HISTORY_DAMAGED, Path("404")))
    yield "error-damage"
    _close(player)


def _win(player):
    line = winning_line(1)
    for move in line[len(player.game.record().moves) : -1]:
        player.app.current.play(move)
    yield "nearly-won"
    player.app.current.play(line[-1])
    yield "won"
    _do(player, "share")
    yield "shared"
    _do(player, "review")
    yield "review-of-a-win"
    player.press("Esc")


def _loss(player):
    player.app.dealing.replay(_LOST_DEAL, BAKERS_DOZEN)
    for move in moves(rows("turning-points.tsv")[0][2])[: _LOSING_MOVE + 1]:
        player.app.current.play(move)
    player.app.profile.prefer(live_verdict=True)
    _do(player, "verdict")
    wait_until(lambda: "why" in player.offers)
    yield "lost"
    player.app.profile.prefer(live_verdict=False)
    _do(player, "why")
    yield "why"
    player.press("Down")
    yield "why-stuck-card"
    for offer in ("what_if", "options", "better"):
        if offer in player.offers:
            _use(player, offer)
            yield f"why-{offer}"
    player.press("Esc")
    _do(player, "review")
    yield "review"
    player.press("Esc")
    _do(player, "watch")
    _agree(player)
    player.app.playback.play(False)
    yield "watch"
    player.press("Right")
    yield "watch-step"
    player.press("Esc")


def _dead_end(player):
    player.paste("QS KS")
    _agree(player)
    yield "dead-end"


def _puzzles(player):
    for number, step in enumerate(LESSON, 1):
        player.app.puzzles.start(step)
        player.await_answer()
        yield f"lesson-{number}"
    for move in solve(step.position, 30).moves:
        player.app.current.play(move)
    yield "lesson-done"
    player.app.puzzles.start(puzzle := puzzles()[-1])
    yield "puzzle"
    player.app.current.play(puzzle.tempting)
    wait_until(lambda: player.selection.overlay.stuck)
    yield "puzzle-lost"
    player.press("Esc")
    player.app.puzzles.choose(MY_MISTAKES)
    yield "my-mistakes"
    _close(player)


def _other_games(player):
    player.app.dealing.replay(4294967295, max(RULE_SETS.values(), key=lambda each: len(each.name)))
    _agree(player)
    player.app.current.play(next(player.position.legal_moves()))
    yield "longest-name"
    _do(player, "daily")
    _agree(player)
    yield "daily"
    _do(player, "new_deal")
    yield "question-waiting-game"
    _close(player)
    player.app.dealing.practise(Record(deal(1), 1))
    _agree(player)
    yield "practice"
