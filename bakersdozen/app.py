"""Builds the parts that the first paint does without, and connects them."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from bakersdozen.desktop.single_instance import Listener
from bakersdozen.first_screen import FirstScreen
from bakersdozen.play.request import Request
from bakersdozen.state.deal_rater import DealRater
from bakersdozen.state.hint_shortener import HintShortener
from bakersdozen.state.mistake_finder import MistakeFinder
from bakersdozen.state.modes import Mode
from bakersdozen.state.proofs import Proofs
from bakersdozen.state.solver_client import SolverClient
from bakersdozen.state.verdict_asker import VerdictAsker
from bakersdozen.ui.common.icons import app_icon
from bakersdozen.ui.controllers.coach import Coach
from bakersdozen.ui.controllers.dealing import Dealing
from bakersdozen.ui.controllers.error_report import ErrorReport
from bakersdozen.ui.controllers.finishing import finish_automatically
from bakersdozen.ui.controllers.game_files import GameFiles
from bakersdozen.ui.controllers.import_export import ImportExport
from bakersdozen.ui.controllers.live_verdict import LiveVerdict
from bakersdozen.ui.controllers.loss_lesson import LossLesson
from bakersdozen.ui.controllers.narrator import Narrator
from bakersdozen.ui.controllers.notices import Notices
from bakersdozen.ui.controllers.playback import Playback
from bakersdozen.ui.controllers.presenter import Presenter
from bakersdozen.ui.controllers.puzzles import Puzzles
from bakersdozen.ui.controllers.questions import Questions
from bakersdozen.ui.controllers.review import Reviewing
from bakersdozen.ui.controllers.sharing import Sharing
from bakersdozen.ui.controllers.upkeep import Upkeep
from bakersdozen.ui.controllers.watch import Watch
from bakersdozen.ui.dialogs.file_chooser import FileChooser
from bakersdozen.ui.window.key_positions import KeyPositions
from bakersdozen.ui.window.timeline import Timeline

if TYPE_CHECKING:
    from bakersdozen.ui.controllers.dialogs import Dialogs


class App(QObject):
    def __init__(self, screen: FirstScreen) -> None:
        super().__init__(screen)
        self.window = window = screen.window
        self.profile, self.current, self.modes = screen.profile, screen.current, screen.modes
        profile, current, modes = self.profile, self.current, self.modes
        view, status_line, actions = window.view, window.status_line, window.commands
        store, environment = screen.store, screen.environment
        self._environment = environment

        self.error_report = ErrorReport(window, store.folders.logs)
        questions = Questions(window, current)

        self.solver = solver = SolverClient(self)
        solver.died.connect(self.error_report.log)
        self._proofs = proofs = Proofs()
        current.changed.connect(proofs.follow)

        notices = Notices(actions, profile, environment)
        self.presenter = Presenter(view, window.toolbar, status_line, current, modes, notices)
        self.narrator = Narrator(view, status_line, current, modes, profile)
        self.dealing = dealing = Dealing(
            status_line, questions, current, profile, screen.deals, environment
        )

        self.coach = Coach(view, status_line, actions, current, modes, solver, proofs)
        LiveVerdict(view.selection, status_line, current, modes, profile, solver, proofs)
        self.playback = playback = Playback(Timeline(window), view, window.set_top, modes)
        self.watch = Watch(playback, status_line, questions, current, modes, profile, solver)
        lesson = LossLesson(playback, view, status_line, solver)
        self.review = Reviewing(
            playback, lesson, status_line, current, modes, solver, dealing.practise
        )

        asker = VerdictAsker(solver, current, proofs)
        self.puzzles = Puzzles(
            view, status_line, dealing, current, modes, profile, asker, self.review.why
        )

        chooser = FileChooser(window)
        self.game_files = GameFiles(window, status_line, chooser, dealing, current)
        self.import_export = ImportExport(
            window, status_line, chooser, dealing, current, profile, store, environment
        )
        self.sharing = Sharing(status_line, current, profile, environment)
        Upkeep(window, profile, store)

        self._connect()
        KeyPositions(window)
        Listener(store.folders.data, self).requested.connect(self._take_over)
        QApplication.setWindowIcon(app_icon())
        current.set_in_sight(not window.isMinimized())  # It may have started so.
        current.save()
        dealing.fulfil(screen.unmet)

        solver.warm_up()
        DealRater(solver, current, profile, proofs, screen.deals)
        HintShortener(solver, current, proofs)
        MistakeFinder(solver, current, profile)

    @cached_property
    def dialogs(self) -> "Dialogs":
        """Made on first use, since loading them would keep the first move waiting."""
        from bakersdozen.ui.controllers.dialogs import Dialogs

        return Dialogs(
            self.window,
            self.window.commands,
            self.current,
            self.profile,
            self.dealing,
            self.review,
            self.sharing,
            self._environment,
            self.puzzles.choose,
        )

    def close(self) -> None:
        self.current.set_in_sight(False)
        self._remember_window()
        self.profile.save()
        self.solver.close()
        self.narrator.fall_silent()

    def _connect(self) -> None:
        window = self.window
        window.commands.connect(self._handlers())
        window.view.selection.move_requested.connect(self.current.play)
        window.view.clicked_while_locked.connect(self.modes.end_pause)
        window.status_line.used.connect(self.playback.take_keys)
        window.in_sight.connect(self.current.set_in_sight)
        window.full_screen_changed.connect(self._remember_window)
        window.placed.connect(self._remember_window)
        window.dropped.connect(self.game_files.receive)
        window.blocked.connect(self.coach.interrupt)
        window.blocked.connect(self.watch.interrupt)

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, current, selection = self.window, self.current, self.window.view.selection
        return {
            "new_deal": self.dealing.new_deal,
            "daily": self.dealing.toggle_daily,
            "back": self.dealing.go_back,
            "for_par": self.dealing.try_for_par,
            "undo": current.stack.undo,
            "redo": current.stack.redo,
            "restart": current.restart,
            "auto_finish": lambda: finish_automatically(current, window.status_line),
            "pause": self.modes.toggle_pause,
            "hint": self.coach.hint,
            "verdict": self.coach.verdict,
            "rewind": self.coach.rewind,
            "why": self.review.why,
            "review": self.review.current_game,
            "watch": self.watch.start,
            "puzzles": self.puzzles.choose,
            "next_puzzle": self.puzzles.start_next,
            "lesson": self.puzzles.start_lesson,
            "press": self._press,
            "send": selection.send_at_cursor,
            "next_destination": selection.next_destination,
            "left": lambda: selection.move_cursor(-1, 0),
            "right": lambda: selection.move_cursor(1, 0),
            "up": lambda: selection.move_cursor(0, -1),
            "down": lambda: selection.move_cursor(0, 1),
            "cancel": self._cancel,
            "open": self.game_files.open,
            "save": self._save_game_on_show,
            "copy": lambda: self.game_files.copy(window.view.table.position),
            "paste": self.game_files.paste,
            "share": self.sharing.share_latest,
            "export_data": self.import_export.export_data,
            "import_data": self.import_export.import_data,
            "export_csv": self.import_export.export_csv,
            "calendar": lambda: self.dialogs.calendar(),
            "replay": lambda: self.dialogs.replay(),
            "statistics": lambda: self.dialogs.statistics(),
            "preferences": lambda: self.dialogs.preferences(),
            "shortcuts": lambda: self.dialogs.shortcuts(),
            "rules": lambda: self.dialogs.rules(),
            "help": lambda: self.dialogs.help(),
            "about": lambda: self.dialogs.about(),
            "full_screen": window.toggle_full_screen,
            "menu": window.toolbar.open_menu,
            "quit": window.close,
        }

    def _take_over(self, request: Request) -> None:
        self.window.bring_forward()
        self.dealing.fulfil(request)

    def _remember_window(self) -> None:
        if (window := self.window).isVisible():
            self.profile.prefer(
                full_screen=window.isFullScreen(),
                maximised=window.maximised,
                geometry=window.geometry_text(),
            )

    def _save_game_on_show(self) -> None:
        playback = self.playback
        self.game_files.save(
            playback.line.record if playback.is_open else self.current.game.record()
        )

    def _press(self) -> None:
        if self.modes.mode is Mode.PAUSED:
            self.modes.resume()
        else:
            self.coach.press()

    def _cancel(self) -> None:
        if self.playback.is_open:
            self.modes.resume()
        elif self.window.view.cancel():
            self.window.status_line.clear()
        else:
            self.window.set_full_screen(False)
