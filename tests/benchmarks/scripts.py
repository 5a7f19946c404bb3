"""What is done, and timed, inside the measured process.

Each script is a generator. It yields a pause in seconds or a condition to wait for, and returns
its figures. ``app`` is None in the bare window.
"""

import json
import math
import os
import sys
import time
from functools import partial
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from tests.benchmarks import hands
from tests.benchmarks.hands import MOVE, PRESS, Paints, mouse
from tests.benchmarks.stalls import Stalls


def perform(name, app, view, options, start_up):
    sys.excepthook = _fail
    script = globals()[name](app, view, **json.loads(options))
    timer = QTimer(view, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
    awaited = since = None

    def step():
        nonlocal awaited, since
        try:
            if not callable(awaited) or awaited():
                awaited, since = next(script), time.monotonic()
            assert time.monotonic() - since < 60, f"gave up waiting for {awaited}"
        except StopIteration as end:
            print(json.dumps(start_up | end.value), flush=True)
            os._exit(0)  # Nothing is saved on the way out, so each run starts alike.
        timer.start(2 if callable(awaited) else round(awaited * 1000))

    timer.timeout.connect(step)
    timer.start(0)


def start(app, view):
    yield 0
    return {}


def drag(app, view, size, frames=300):
    """Each frame runs from the mouse's move to the end of the paint that it causes."""
    yield from hands.resize(view.window(), size)
    if app:
        _keep_solver_busy(app)
        yield lambda: view.table.is_settled
        mouse(view, PRESS, *view.table.box(view.table.position.tops[3]).centre)
    else:
        view.lay_out()
    yield 0.5
    paints, times, cpu_times = Paints(view.viewport()), [], []
    began, solver_cpu = time.perf_counter(), _solver_cpu(app)
    for frame in range(frames):
        x = view.width() * (0.45 + 0.35 * math.sin(frame / 30))
        y = view.height() * (0.5 + 0.3 * math.cos(frame / 19))
        before, cpu_before = time.perf_counter(), time.thread_time()
        if app:
            mouse(view, MOVE, x, y)
        else:
            view.cards[-1].setPos(round(x), round(y))
        paints.await_next()
        times.append((time.perf_counter() - before) * 1000)
        cpu_times.append((time.thread_time() - cpu_before) * 1000)
        yield 0.008
    busy = (_solver_cpu(app) - solver_cpu) / (time.perf_counter() - began)
    p95, cpu = (sorted(each)[frames * 95 // 100] for each in (times, cpu_times))
    return {"p95": p95, "cpu": cpu, "solver_busy": busy}


def stalls(app, view, size, line):
    window = view.window()
    yield from hands.resize(window, size)
    if not app:
        view.lay_out()
    yield 0.5
    watch = Stalls()
    yield 0.05
    watch.activity = "resize"
    for step in (*range(1, 21), *range(19, -1, -1)):
        window.resize(*(round(length * (1 - step / 80)) for length in size))
        yield 0.03
    yield 0.5
    if app:
        yield lambda: view.table.is_settled
        yield from _play(app, view, watch, line)
        yield from _lose(app, view, watch)
        yield from _choose_deck(app, view, watch)
    else:
        watch.activity = "move"
        for step in range(100):
            view.cards[-1].setPos(step * 8, step * 4)
            yield 0.016
    return {"stalls": watch.stop()}


def jump(app, view, size, line, across=100):
    """Each runs from a click on the strip to the end of the table's next paint."""
    from bakersdozen.engine.notation import parse_move

    yield from hands.resize(view.window(), size)
    for move in map(parse_move, line.split()):
        app.current.take((move,))
    strip, paints = app.parts.foot.strip, Paints(view.viewport())
    times, cpu_times = [], []
    last = app.current.game.cursor
    for place in (last - across, last) * 5:
        yield lambda: view.table.is_settled
        began, cpu_began = time.perf_counter(), time.thread_time()
        hands.click(strip, strip.middle_of(place), strip.height() / 2)
        assert app.current.game.cursor == place
        paints.await_next()
        times.append((time.perf_counter() - began) * 1000)
        cpu_times.append((time.thread_time() - cpu_began) * 1000)
    return {"ms": max(times), "cpu": max(cpu_times)}


def memory(app, view, deals):
    yield 1.5
    held = [_megabytes()]
    for number in range(1, deals + 1 if app else 0):
        if move := next(view.table.position.legal_moves(), None):
            app.current.play(move)  # So that each deal also ends a game that counts.
        yield from hands.new_deal(app)
        yield 0.015
        if number % max(deals // 5, 1) == 0:
            yield lambda: view.table.is_settled
            held.append(_megabytes())
    return {"megabytes": held}


def idle(app, view, seconds):
    if app:
        yield from hands.drag(view, next(view.table.position.legal_moves()))
        yield 1
        worked = None
        while worked != (worked := _solver_cpu(app)):  # It is stocking up on winnable deals.
            yield 0.5
        shown = app.window.toolbar.time.text()
    yield 1
    own, solver = time.process_time(), _solver_cpu(app)
    yield seconds
    assert not app or app.window.toolbar.time.text() != shown, "the clock is not running"
    own, solver = time.process_time() - own, _solver_cpu(app) - solver
    return {"window": own / seconds * 100, "solver": solver / seconds * 100}


def moves(app, view, there_and_back, count=60):
    """Each is timed from the drop until the move's saving and animation are under way."""
    from bakersdozen.engine.notation import parse_move

    yield 1
    times, before = [], app.current.game.move_count
    for text in there_and_back * (count // 2):
        start, end = hands.ends_of(view.table, parse_move(text))
        mouse(view, PRESS, *start)
        mouse(view, MOVE, *end)
        yield 0.01
        began = time.perf_counter()
        mouse(view, hands.RELEASE, *end)
        times.append((time.perf_counter() - began) * 1000)
        yield 0.01
    assert app.current.game.move_count == before + count
    return {"ms": sorted(times)[count // 2]}


def statistics(app, view):
    """The slowest of each kind of step, by the clock and by the main thread's processor time."""
    times = dict.fromkeys(
        ["open", "past_games", "sort", "open_cpu", "past_games_cpu", "sort_cpu"], 0
    )

    def measure(name, step, painted):
        began, began_cpu = time.perf_counter(), time.thread_time()
        step()
        Paints(painted()).await_next()
        times[name] = max(times[name], 1000 * (time.perf_counter() - began))
        times[f"{name}_cpu"] = max(times[f"{name}_cpu"], 1000 * (time.thread_time() - began_cpu))

    yield 1
    measure("open", app.window.commands["statistics"].trigger, QApplication.activeModalWidget)
    dialog = QApplication.activeModalWidget()
    yield 0.3
    measure("past_games", partial(dialog.tabs.setCurrentIndex, 1), lambda: dialog.past_games)
    games, played = dialog.past_games.list, app.profile.figures(app.current.game.rules).played
    for column in reversed(range(games.header().count() if played else 0)):
        for step in (partial(games.sort_by, column), games.reverse):
            yield 0.1
            measure("sort", step, games.viewport)
    return times | {"played": played}


def _play(app, view, watch, line):
    """A whole game with auto-play on, with hints and undo on the way, and the next deal."""
    from bakersdozen.engine.autofinish import auto_finish
    from bakersdozen.engine.notation import parse_move

    table, commands, selection = view.table, app.window.commands, app.table.selection
    app.profile.prefer(auto_finish=True)
    left = (move for move in map(parse_move, line.split()) if not _is_banked(table, move.card))
    for number, move in enumerate(left):
        if table.position.play_all(auto_finish(table.position)).is_won:
            break
        if number % 8 == 0:
            watch.activity = "hint"
            commands["hint"].trigger()
            yield lambda: selection.marks.arrow
            yield 0.05
            watch.activity = "plan, by ghosts"
            commands["hint"].trigger()
            yield lambda: table.overlay.ghosts
            yield lambda: app.presenter.view.tick_after is None and table.is_settled
            watch.activity = "ways out"
            commands["cancel"].trigger()
            mouse(view, MOVE, *table.box(move.card).centre)
            yield 0.5
        watch.activity = "move"
        yield from hands.drag(view, move)
        yield 0.04
        if number % 8 == 4:
            watch.activity = "undo and redo"
            for name in ("undo", "redo"):
                commands[name].trigger()
                yield 0.15
    if not table.position.is_won:
        commands["auto_finish"].trigger()
    assert app.current.game.position.is_won
    watch.activity = "win"
    yield lambda: table.is_settled
    watch.activity = "jump"
    for name in ("first_move", "last_move"):
        commands[name].trigger()
        yield lambda: table.is_settled
    for watch.activity in ("deal", "deal, asking first"):
        yield from hands.new_deal(app)
        yield lambda: table.is_settled


def _is_banked(table, card):
    return table.position.pile_of(card).is_foundation


def _lose(app, view, watch):
    """A game that is lost: why, the proof, and a try at a better move."""
    watch.activity = None
    from bakersdozen.play.launch_request import LaunchRequest
    from bakersdozen.state.view import THINKING
    from tests.corpus import moves, rows

    number, losing, played = rows("turning-points.tsv")[0][:3]
    app.dealing.fulfil(LaunchRequest(number=int(number)))
    for move in moves(played)[: int(losing)]:
        app.current.take((move,))
    yield lambda: view.table.is_settled
    yield 0.05
    commands, row = app.window.commands, app.parts.foot.line.row
    watch.activity = "why"
    commands["why"].trigger()
    yield lambda: "proof" in row.buttons and view.table.is_settled
    watch.activity = "proof"
    row.buttons["proof"].click()
    for _ in range(4):
        yield 0.4
        commands["down"].trigger()
    yield 0.4
    commands["cancel"].trigger()
    yield lambda: app.presenter.view.takes_moves and view.table.is_settled
    watch.activity = "try"
    yield from hands.drag(view, next(view.table.position.legal_moves()))
    yield lambda: app.presenter.view.line != THINKING
    yield 1
    watch.activity = "leaving a review"
    app.parts.mode_bar.leave.click()
    yield lambda: view.table.is_settled
    yield 0.05


def _choose_deck(app, view, watch):
    """The largest deck that is installed, if there is any."""
    watch.activity = None
    from bakersdozen.ui.table import deck_loader  # noqa: F401  Preferences has loaded it.
    from bakersdozen.ui.table.art.installed import find_decks

    if paths := [deck.path for deck in find_decks()]:
        yield 0.05
        before, watch.activity = view.table.deck, "choosing an installed deck"
        app.profile.prefer(deck=str(max(paths, key=lambda path: path.stat().st_size)))
        yield lambda: view.table.deck is not before and view.table.is_settled


def _keep_solver_busy(app):
    """Ask about each of the corpus's hardest deals, then again and again about the slowest."""
    from bakersdozen.jobs.requests import Solve
    from tests.corpus import known

    every = known("deals.tsv") + known("positions.tsv")
    hard = [each.position for each in every if each.verdict == "unknown"]
    hard += [each.position for each in known("deals.tsv") if each.verdict == "lost"]
    took, untried = {}, cycle(hard)

    def ask():
        position = next(untried) if len(took) < len(hard) else max(took, key=took.get)
        began = time.perf_counter()

        def answered(_):
            took[position] = time.perf_counter() - began
            ask()

        app.solver.submit(Solve(position, 60), answered)

    ask()


def _solver_cpu(app):
    if not app:
        return 0
    fields = Path(f"/proc/{app.solver.process.processId()}/stat").read_text().rpartition(")")[2]
    return sum(map(int, fields.split()[11:13])) / os.sysconf("SC_CLK_TCK")


def _megabytes():
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return resident_pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _fail(*error):
    sys.__excepthook__(*error)
    os._exit(1)
