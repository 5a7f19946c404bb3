"""Builds the parts that the first paint does without, and connects them."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from bakersdozen.engine.message import Message
from bakersdozen.first_screen import FirstScreen
from bakersdozen.jobs.client import SolverClient
from bakersdozen.modes.playing.advisor import Advisor
from bakersdozen.modes.playing.deal_rater import DealRater
from bakersdozen.modes.playing.hint_shortener import HintShortener
from bakersdozen.modes.playing.playing import Openers, Playing
from bakersdozen.modes.playing.verdicts import LastGame, LiveVerdict
from bakersdozen.modes.practice.mistake_finder import MistakeFinder
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.state.current_game import CurrentGame
from bakersdozen.state.modes import ModelJobs, Modes
from bakersdozen.state.view import Button
from bakersdozen.ui.common.icons import app_icon
from bakersdozen.ui.controllers.data_report import DataReport
from bakersdozen.ui.controllers.dealing import Dealing, GameQuestions
from bakersdozen.ui.controllers.error_report import ErrorReport
from bakersdozen.ui.controllers.events import Events
from bakersdozen.ui.controllers.narrator import Narrator
from bakersdozen.ui.controllers.presenter import Parts, Presenter
from bakersdozen.ui.controllers.puzzles import Puzzles
from bakersdozen.ui.table.accessible import follow
from bakersdozen.ui.table.table_input import TableInput
from bakersdozen.ui.window.actions import RANK_ACTIONS
from bakersdozen.ui.window.key_positions import KeyPositions

if TYPE_CHECKING:
    from bakersdozen.modes.practice.practice import Practice
    from bakersdozen.ui.controllers.dialogs import Dialogs
    from bakersdozen.ui.controllers.game_files import GameFiles
    from bakersdozen.ui.controllers.import_export import ImportExport
    from bakersdozen.ui.controllers.reviewing import Reviewing
    from bakersdozen.ui.controllers.sharing import Sharing

#: Input that has waited for the start goes before these.
_LISTEN_AFTER_MS, _ICON_AFTER_MS, _REVIEW_AFTER_MS = 30, 60, 90


class App(QObject):
    def __init__(self, screen: FirstScreen) -> None:
        super().__init__(screen)
        self.window = window = screen.window
        store, profile, environment = screen.store, screen.profile, screen.environment
        self.profile, self._environment = profile, environment
        self.modes = modes = Modes(self)
        self.current = current = CurrentGame(screen.game, profile, modes, environment)

        self.error_report = ErrorReport(window, store.folders.logs)
        self.solver = solver = SolverClient(self)
        solver.died.connect(self.error_report.log)
        self._ask = ModelJobs(solver, modes)

        self._questions = questions = GameQuestions(window, current)
        self.dealing = dealing = Dealing(
            modes, questions, current, profile, screen.deals, environment
        )
        self.advisor = advisor = Advisor(current, modes, solver)
        live, last = LiveVerdict(current, modes, profile, solver), LastGame(current, modes, solver)
        self.puzzles = Puzzles(window, dealing, current, modes, profile, live, self._explain)
        openers = Openers(
            lambda game: self.reviewing.review(game),
            self._explain,
            lambda: self.reviewing.watch(),
            dealing.try_for_par,
            self.puzzles.start_next,
        )
        playing = Playing(current, modes, profile, environment, advisor, live, last, openers)

        self.table = table = TableInput(window.view)
        follow(table)
        actions = window.commands
        self._bound_keys: object = None
        self._apply_controls()
        self.parts = parts = Parts(window.frame, window.toolbar, table, actions)
        self.narrator = Narrator(table, current, profile)
        self.presenter = Presenter(parts, current, modes, playing, self.narrator)
        self.events = Events(parts, self.presenter)

        self.data_report = DataReport(
            window,
            window.save_warning,
            modes.show_message,
            lambda then: self.import_export.save_copy(then),
            profile,
        )
        window.may_close = self.data_report.may_close
        profile.merged.connect(lambda: dealing.offer_imported(profile.take_offers()))

        self._connect()
        KeyPositions(window, actions.values())
        QTimer.singleShot(_LISTEN_AFTER_MS, self, lambda: self._listen(store.folders.data))
        QTimer.singleShot(_ICON_AFTER_MS, self, lambda: QApplication.setWindowIcon(app_icon()))
        # Made ahead of need, since opening a review fills a frame by itself.
        QTimer.singleShot(_REVIEW_AFTER_MS, self, lambda: self.reviewing)
        current.set_in_sight(not window.isMinimized())  # It may have started so.
        current.save()
        dealing.fulfil(screen.unmet)
        if offers := profile.take_offers():
            dealing.offer_imported(offers)

        solver.warm_up()
        DealRater(solver, current, profile, screen.deals)
        HintShortener(solver, current)
        MistakeFinder(solver, current, profile)

    # These are made on first use, since loading them would keep the first move waiting.

    @cached_property
    def reviewing(self) -> "Reviewing":
        from bakersdozen.ui.controllers.reviewing import Reviewing

        parts = self.current, self.modes, self.profile
        return Reviewing(*parts, self._ask, self.dealing, self._questions)

    @cached_property
    def game_files(self) -> "GameFiles":
        from bakersdozen.ui.controllers.game_files import GameFiles

        return GameFiles(self.window, self.modes.show_message, self.dealing, self.current)

    @cached_property
    def import_export(self) -> "ImportExport":
        from bakersdozen.ui.controllers.import_export import ImportExport

        return ImportExport(
            self.window,
            self.modes.show_message,
            self.game_files.chooser,
            self.data_report.explain,
            self.current.save,
            self.profile,
            self._environment,
        )

    @cached_property
    def sharing(self) -> "Sharing":
        from bakersdozen.ui.controllers.sharing import Sharing

        return Sharing(self.modes.show_message, self.current, self.profile, self._environment)

    @cached_property
    def practice(self) -> "Practice":
        from bakersdozen.modes.practice.practice import Practice

        parts = self.current, self.modes, self.profile, self.solver
        return Practice(*parts, self._ask, self._environment)

    @cached_property
    def dialogs(self) -> "Dialogs":
        from bakersdozen.ui.controllers.dialogs import Dialogs

        return Dialogs(
            self.window,
            self.window.commands,
            self.current,
            self.profile,
            self.dealing,
            self.reviewing,
            self.sharing,
            self._environment,
            self.practise,
        )

    def close(self) -> None:
        self.current.set_in_sight(False)
        self._remember_window()
        self.profile.save()
        self.solver.close()
        self.narrator.fall_silent()

    def _connect(self) -> None:
        window = self.window
        # An action with no handler of its own belongs to the model that has the table.
        for_model = {name: partial(self._act, name) for name in window.commands}
        window.commands.connect(for_model | self._handlers())
        self.profile.changed.connect(self._apply_controls)
        self.profile.changed.connect(self.presenter.draw)
        window.in_sight.connect(self.current.set_in_sight)
        window.full_screen_changed.connect(self._remember_window)
        window.placed.connect(self._remember_window)
        window.dropped.connect(lambda data: self.game_files.receive(data))
        window.blocked.connect(lambda: self.events.send(lambda model: model.interrupt()))

    def _apply_controls(self) -> None:
        """Make the table and the keys answer as the preferences say."""
        preferences, selection = self.profile.preferences, self.table.selection
        self.table.gestures.one_click = preferences.one_click
        selection.light_landings = preferences.light_landings
        selection.mark_next = preferences.mark_next
        selection.show_marks()
        if (keys := self.profile.keys) != self._bound_keys:
            self._bound_keys = keys
            self.window.commands.bind(keys)

    def _act(self, action: str) -> None:
        self.events.act(action, self.window.key_repeats)

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, events, selection = self.window, self.events, self.table.selection
        return {
            "new_deal": self.dealing.new_deal,
            "daily": self.dealing.toggle_daily,
            "back": self.dealing.go_back,
            "practice": self.practise,
            "puzzles": self.puzzles.choose,
            "lesson": self._start_lesson,
            "press": events.press,
            "send": selection.send_at_cursor,
            "next_destination": selection.next_destination,
            **{name: partial(self.table.choose_rank, rank) for name, rank in RANK_ACTIONS.items()},
            "left": lambda: events.arrow(-1, 0),
            "right": lambda: events.arrow(1, 0),
            "up": lambda: events.arrow(0, -1),
            "down": lambda: events.arrow(0, 1),
            "cancel": self._cancel,
            "open": lambda: self.game_files.open(),
            "save": lambda: self.game_files.save(self.presenter.model.record),
            "copy": lambda: self.game_files.copy(window.view.table.position),
            "paste": lambda: self.game_files.paste(),
            "share": lambda: self.sharing.share_latest(),
            "export_data": lambda: self.import_export.export_data(),
            "import_data": lambda: self.import_export.import_data(),
            "export_csv": lambda: self.import_export.export_csv(),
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

    def _listen(self, folder: Path) -> None:
        from bakersdozen.desktop.single_instance import Listener  # QtNetwork is slow to load.

        Listener(folder, self).requested.connect(self._take_over)

    def _take_over(self, request: LaunchRequest) -> None:
        self.window.bring_forward()
        self.dealing.fulfil(request)

    def _remember_window(self) -> None:
        if (window := self.window).isVisible():
            self.profile.prefer(
                full_screen=window.isFullScreen(),
                maximised=window.maximised,
                geometry=window.geometry_text(),
            )

    def practise(self, pattern: str = "") -> None:
        self.practice.start(pattern)

    def _explain(self) -> None:
        self.reviewing.why()

    def _cancel(self) -> None:
        if not self.events.cancel():
            self.window.set_full_screen(False)

    def _start_lesson(self) -> None:
        from bakersdozen.modes.lesson import Lesson

        self.profile.prefer(lesson_offered=True)
        play = Button("leave", Message("Play", "to play a game"), self.modes.resume)
        self.modes.open(Lesson(play, self.current.auto_play))
