"""What only a real keyboard and a real window manager can show."""

import signal
import time
from contextlib import contextmanager

import pytest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Pile
from tests.corpus import winning_line
from tests.player import arrow_keys


@pytest.fixture
def locks_on(desktop):
    desktop.press("Caps_Lock", "Num_Lock")
    yield
    desktop.press("Caps_Lock", "Num_Lock")


def test_keys_work_with_caps_lock_and_num_lock_on(user, locks_on):
    # By key code, since xdotool would add Shift to get the very letter that is named.
    u, r, z, q, control, keypad_enter = 30, 27, 52, 24, 37, 104
    program = user.launch("--deal", 1)
    start, move, (_, layout) = user.game().position, winning_line(1)[0], program.table()
    source, target = start.pile_of(move.card), start.destination(move)
    there, onward = arrow_keys(layout, Pile(0), source), arrow_keys(layout, source, target)
    program.press(*there, "space", *onward, keypad_enter)
    moved = start.play(move)
    program.await_position(moved)
    for key, position in ((u, start), (r, moved), (f"{control}+{z}", start)):
        program.press(key)
        program.await_position(position)
    program.press(f"{control}+{q}")
    assert program.process.wait(30) == 0


def test_the_clock_stops_while_minimised(user):
    program = user.launch("--deal", 1)
    program.play(winning_line(1)[:1])
    running = user.game().seconds
    time.sleep(0.05)  # Time must pass on the clock, for the save on minimising to show.
    user.desktop.xdotool("windowminimize", program.window)
    stopped = program.await_game(lambda game: game.seconds > running, "the clock to be saved")
    assert "hidden" in program.state()
    time.sleep(1)  # Not a wait: this is the time that must not count.

    shown_at = time.monotonic()
    user.desktop.xdotool("windowactivate", program.window)
    program.await_table()
    program.press("h", "Return")
    resumed = program.await_game(lambda game: game.cursor == 2, "a second move")
    assert 0 < resumed.seconds - stopped.seconds <= time.monotonic() - shown_at + 0.02


def test_geometry_and_full_screen_come_back(user):
    program = user.launch()
    program.resize(900, 640)
    user.desktop.xdotool("windowmove", "--sync", program.window, 120, 90)
    placed, whole = program.area(), (0, 0, *user.desktop.size)
    program.quit()

    program = user.launch()
    assert program.area() == placed
    program.press("f")
    program.wait_for(lambda: program.area() == whole, "full screen")
    program.quit()

    program = user.launch()
    program.wait_for(lambda: program.area() == whole, "full screen to come back")
    assert "fullscreen" in program.state()
    program.press("Escape")
    program.wait_for(lambda: program.area() == placed, lambda: f"{placed}, not {program.area()}")
    program.quit()
    assert not user.settings().preferences.full_screen


def test_a_maximised_window_is_remembered_through_full_screen_and_a_restart(user):
    program = user.launch()
    program.press("super+Up")
    program.wait_for(lambda: "maximized_vert" in program.state(), "it to be maximised")
    program.press("f")
    program.wait_for(lambda: "fullscreen" in program.state(), "full screen")
    program.quit()

    program = user.launch()
    program.wait_for(lambda: "fullscreen" in program.state(), "full screen to come back")
    program.press("f")
    wanted = {"maximized_vert", "maximized_horz"}
    program.wait_for(
        lambda: program.state() & {*wanted, "fullscreen"} == wanted, "it to be maximised"
    )


def test_holding_u_stops_at_a_restart_and_a_fresh_press_goes_on(user):
    user.bind(restart="E")
    program, line = user.launch("--deal", 1), winning_line(1)
    program.play(line[:3])
    program.press("e")
    program.await_position(deal(1))
    program.play(line[:3])
    user.desktop.xdotool("keydown", "u")
    try:
        program.await_position(deal(1))
        time.sleep(0.4)  # Not a wait: these are the repeats that must do nothing.
    finally:
        user.desktop.xdotool("keyup", "u")
    assert user.game().cursor == 4
    program.press("u")
    program.await_position(deal(1).play_all(line[:3]))


@contextmanager
def inherited(number, handler):
    """A program that starts meanwhile ignores the signal or not, however the tests were started."""
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_request_to_end_saves_the_clock_and_abandons_nothing(user, name):
    with inherited(number := getattr(signal, name), signal.SIG_DFL):
        program = user.launch("--deal", 1)
    program.play(winning_line(1)[:1])
    solver, saved = program.solver(), user.game().seconds
    time.sleep(0.1)  # Not a wait: this is the time that must count.
    program.process.send_signal(number)
    assert (program.process.wait(30), program.stderr()) == (0, "")
    assert not solver.is_running()
    assert (user.game().seconds >= saved + 0.1, user.history()) == (True, [])


def test_under_nohup_a_hangup_is_ignored(user):
    with inherited(signal.SIGHUP, signal.SIG_IGN):
        program = user.launch("--deal", 1)
    program.process.send_signal(signal.SIGHUP)
    program.play(winning_line(1)[:2])
    program.quit()
