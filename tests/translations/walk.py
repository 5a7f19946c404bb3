"""A walk through every screen and state of the game, in whatever language is in use."""

import errno
import os
from pathlib import Path
from unittest.mock import patch

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QTabWidget

from bakersdozen.coach.practice.course import puzzles
from bakersdozen.coach.practice.drill import DrillKind, shipped_drills
from bakersdozen.coach.practice.freeing import Freeing
from bakersdozen.coach.practice.make import find_win
from bakersdozen.desktop.languages import language_in_use
from bakersdozen.engine.notation import find_card
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS
from bakersdozen.modes.practice import practice
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.solver.verdict import never
from bakersdozen.storage.files import Folders
from bakersdozen.storage.trouble import Damaged, IgnoredSettings, Part, Problem, Restored
from tests.corpus import moves, rows, winning_line
from tests.history import add_a_year
from tests.player import DIALOGS, Player, wait_until
from tests.results import result

_LOST_DEAL, _LOSING_MOVE = 3002, 16


def screens(home, size, parts=None, **preferences):
    """Yields each one's name and its windows, back to front. It is on show until the next."""
    folders = Folders(home / "config", home / "data", home / "logs")
    preferences |= {"animation": "none", "winnable_only": False}
    player = Player(LaunchRequest(BAKERS_DOZEN, 1), folders=folders, **preferences)
    player.window.resize(size)
    try:
        for part in (each for each in PARTS if each in (parts or PARTS)):
            if part != "lesson":
                player.app.profile.prefer(welcomed=True, auto_finish=False)
            for name in PARTS[part](player):
                _come_to_rest(player)
                yield name, _windows(player)
    finally:
        player.quit()


def _come_to_rest(player):
    player.settle()
    wait_until(lambda: player.line.words == player.app.presenter.view.line)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    for _ in range(3):  # A par may just have arrived. Layouts settle a level at a time.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def _windows(player):
    others = (each for each in QApplication.topLevelWidgets() if each is not player.window)
    return [player.window, *sorted((each for each in others if each.isVisible()), key=_depth)]


def _depth(widget):
    return 1 + _depth(widget.parentWidget()) if widget else 0


def _until(condition):
    """Counts from 1. If the window has changed so that the goal never comes, it fails."""
    for count in range(1, 40):
        if condition():
            return
        yield count
    raise AssertionError("the walk is going round in circles")


def _do(player, action):
    assert player.window.commands[action].isEnabled(), action
    player.window.commands[action].trigger()
    player.await_answer()


def _enter(player):
    player.press("Return")
    player.await_answer()


def _agree(player):
    if box := player.dialog:
        accept = box.ButtonRole.AcceptRole
        next(each for each in box.buttons() if box.buttonRole(each) == accept).click()
        player.await_answer()


def _close(player):
    for _ in _until(lambda: not player.dialog):
        player.dialog.reject()


def _leave(player):
    for _ in _until(lambda: player.is_playing):
        player.press("Esc")


def _play(player, line):
    for move in line:
        player.model.play(move)
    player.app.presenter.draw()
    player.await_answer()


def _start(player, number, rules=BAKERS_DOZEN):
    player.app.dealing.replay(number, rules)
    _agree(player)


def _lesson(player):
    yield "welcome"
    _enter(player)
    yield "lesson-1"
    _play(player, moves("5H>6D"))
    yield "lesson-other-move"
    for step in _until(lambda: player.panel):
        player.push(player.offers[-1])
        yield f"lesson-{step + 1}"
    _enter(player)


def _table(player):
    yield "new-game"
    _play(player, moves("AC>F"))
    _do(player, "review")
    yield "question-review"
    _close(player)
    player.click(find_card("6C"))
    assert player.message
    yield "careful"
    player.press("Esc")
    _do(player, "hint")
    yield "hint"
    _do(player, "hint")
    yield "plan"
    _do(player, "verdict")
    yield "can-win"
    player.click(player.position.columns[0][0])
    yield "refusal"
    _do(player, "pause")
    yield "paused"
    _do(player, "pause")
    player.press("M", "U")
    yield "marked"
    player.press("R")
    for action in ("new_deal", "watch"):
        _do(player, action)
        yield f"question-{action}"
        _close(player)
    _do(player, "menu")
    yield "menu"
    QApplication.activePopupWidget().close()
    _do(player, "statistics")
    yield from _tabs(player.dialog, "statistics-empty")
    _close(player)


def _win(player):
    line = winning_line(1)
    _play(player, line[player.game.move_count : -1])
    yield "nearly-won"
    wait_until(lambda: player.game.par, 120)
    player.wait(187)
    _play(player, line[-1:])
    yield "won"
    _do(player, "share")
    yield "shared"
    _do(player, "review")
    for stop in _until(lambda: player.panel):
        yield f"win-review-{stop}"
        if stop == 1:
            yield from _journey(player)
        _enter(player)
    yield "win-review-summary"
    player.push("par")
    yield "watch-par"
    par_line = player.model.record.moves
    _leave(player)
    _do(player, "for_par")
    _agree(player)
    yield "try-for-par"
    _play(player, par_line)
    yield "won-in-practice"


def _journey(player):
    journey = player.model.here.journey
    player.push("show")
    yield "journey-what-it-did"
    for _ in _until(lambda: "step" not in player.offers):
        _enter(player)
    yield "journey-what-it-could-have-done"
    _enter(player)
    _play(player, journey.line[:1])
    yield "journey-tried"
    player.press("Esc")


def _loss(player):
    _start(player, _LOST_DEAL)
    _play(player, moves(rows("turning-points.tsv")[0][2])[: _LOSING_MOVE + 1])
    _do(player, "verdict")
    yield "lost"
    player.app.profile.prefer(live_verdict=True)
    wait_until(lambda: player.app.presenter.view.verdict)
    yield "live-verdict"
    player.app.profile.prefer(live_verdict=False)
    _do(player, "why")
    yield "why"
    player.push("proof")
    yield "proof"
    player.press("Esc")
    for name, move in {
        "loses": player.marks.mistake,
        "is-safe": player.model.here.explanation.better.line[0],
    }.items():
        _play(player, [move])
        yield f"try-{name}"
        player.press("Esc")
    player.push("show")
    yield "show-me"
    for _ in _until(lambda: "step" not in player.offers):
        _enter(player)
    yield "solved"
    player.press("Esc", "Left")
    yield "review"
    _leave(player)
    _do(player, "watch")
    _agree(player)
    yield "watch"
    player.press("Right")
    yield "watch-step"
    _leave(player)
    yield "ended"
    player.paste("QS KS")
    _agree(player)
    yield "dead-end"
    _enter(player)
    yield "lost-from-the-start"
    _leave(player)


def _practice(player):
    drills = [each for each in shipped_drills() if each.kind is DrillKind.OUT][:2]
    safe = [each for each in shipped_drills() if each.kind is DrillKind.SAFE]
    drills += [each for each in safe if each.loses][:2]
    drills.append(next(each for each in safe if not each.loses))
    drills.append(next(each for each in shipped_drills() if each.kind is DrillKind.SHORT))
    with patch.object(practice, "choose_drill", side_effect=drills):
        _do(player, "practice")
        yield "drill-get-it-out"
        _play(player, drills[0].line[: drills[0].limit - 1])
        yield "drill-out-right"
        player.push("next")
        _play(player, (way := _losing_way(drills[1]))[:1])
        yield "drill-out-begun"
        _play(player, way[1:] if not player.panel else ())
        yield "drill-out-wrong"
        player.push("proof")
        yield "drill-proof"
        player.press("Esc")
        player.push("next")
        yield "drill-safe-or-not"
        for answer, name in (("loses", "loses-right"), ("safe", "loses-wrong"), ("safe", "safe")):
            player.push(answer)
            yield f"drill-{name}"
            player.push("next")
        yield "round-summary"
        player.push("again")
        yield "drill-short-way"
        player.push("give_up")
        yield "drill-detour"
    _leave(player)


def _losing_way(drill):
    freeing = Freeing(drill.position, drill.card, never)
    ways = (each for count in range(drill.limit + 1) for each in freeing.ends(count).items())
    return next(way for end, way in ways if not find_win(end, never))


def _course(player):
    player.app.puzzles.start(puzzle := puzzles()[-1])
    _agree(player)
    yield "puzzle"
    _play(player, [puzzle.tempting])
    wait_until(lambda: "retry" in player.offers)
    yield "puzzle-lost"
    player.push("retry")
    _play(player, puzzle.line)
    wait_until(lambda: player.panel)
    yield "puzzle-solved"


def _other_games(player):
    _start(player, 4294967295, max(RULE_SETS.values(), key=lambda each: len(each.name)))
    _play(player, [next(player.position.legal_moves())])
    yield "longest-name"
    _do(player, "daily")
    _agree(player)
    yield "daily"
    _do(player, "new_deal")
    yield "question-waiting-game"
    _close(player)


def _dialogs(player):
    add_a_year(player.store, player.time.now().date())
    player.store.record(result(9999, rules=[*RULE_SETS.values()][2], number=4294967295))
    player.app.profile.commit()
    _start(player, 2)
    for action in DIALOGS:
        _do(player, action)
        yield from _tabs(player.dialog, action)
        _close(player)
    _do(player, "statistics")
    player.dialog._ask_to_reset()
    yield "question-reset"
    _close(player)
    _do(player, "preferences")
    player.dialog.tabs.setCurrentIndex(1)
    player.app.profile.prefer(language="it" if language_in_use() == "fr" else "fr")
    yield "preferences-restart"
    _close(player)
    _do(player, "shortcuts")
    player.press("Return")
    yield "press-a-key"
    player.press("H")
    yield "question-key-in-use"
    _close(player)


def _tabs(dialog, name):
    tabs = dialog.findChild(QTabWidget)
    for tab in range(tabs.count() if tabs else 1):
        if tabs:
            tabs.setCurrentIndex(tab)
        yield from _pages(dialog, f"{name}-{tab + 1}" if tabs else name)


def _pages(dialog, name):
    """Each screenful of a dialog that scrolls."""
    yield name
    for area in filter(QScrollArea.isVisible, dialog.findChildren(QScrollArea)):
        bar, page = area.verticalScrollBar(), 1
        while bar.value() < bar.maximum():
            bar.setValue(bar.value() + bar.pageStep())
            yield f"{name}-page-{(page := page + 1)}"


def _errors(player):
    profile, path = player.app.profile, Path("404")
    disk_full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "404")

    report = player.app.data_report

    def find(finding):
        player.store.findings.append(finding)
        profile.trouble_changed.emit()

    def fail(error, show, is_open=True):
        player.store.wait()  # No other thread may meet the false path.
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(type(player.store), "problem", Problem(Part.GAMES, error, path))
            patch.setattr(Folders, "database", path)
            patch.setattr(player.store, "is_open", is_open)
            patch.setattr(profile, "save_and_wait", lambda: False)
            show()

    def type_a_bad_number():
        _do(player, "replay")
        player.type("12,3456789012")
        player.press("Return")

    for name, cause in {
        "deal-number": type_a_bad_number,
        "paste": lambda: player.paste("Deal: 1\nMoves: KS>F"),
        "open": lambda: player.app.game_files.open_file(path),
        "damage": lambda: find(Restored(path, 3)),
        "settings": lambda: find(IgnoredSettings(path, ["404"])),
        "save": lambda: fail(disk_full, report.explain),
        "quit": lambda: fail(disk_full, report.may_close),
        "unopened": lambda: fail(Damaged(), report.explain, is_open=False),
    }.items():
        cause()
        yield f"error-{name}"
        _close(player)


PARTS = {
    "lesson": _lesson,
    "table": _table,
    "win": _win,
    "loss": _loss,
    "course": _course,
    "games": _other_games,
    "errors": _errors,
    "practice": _practice,
    "dialogs": _dialogs,
}
