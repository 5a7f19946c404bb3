"""Second launches, kills, and the solver's process."""

from bakersdozen.engine.board import format_board
from bakersdozen.engine.deal import deal
from tests.corpus import winning_line
from tests.e2e.desktop import is_alive, stop, wait_for
from tests.e2e.program import Home


def hand_over(user, *arguments):
    done = user.run(*arguments)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_second_launch_raises_the_first_and_hands_over(user, tmp_path):
    program = user.launch("--deal", 1)
    user.desktop.xdotool("windowminimize", program.window)
    program.wait_for(lambda: "hidden" in program.state(), "it to be minimised")
    user.env |= {"TMPDIR": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    (board := user.folder / "a board.txt").write_text(format_board(deal(3)))
    hand_over(user, board)
    assert not program.await_position(deal(3)).counts
    program.await_table()
    assert "hidden" not in program.state()

    (result := user.folder / "result.txt").write_text("Baker's Dozen 2020-01-02: not won")
    hand_over(user, result)
    program.await_game(lambda game: str(game.day) == "2020-01-02", "that day's deal")
    assert user.run("--deal", "seven").returncode == 2
    assert program.windows() == [program.window]
    program.quit()
    assert user.history() == []


def test_a_second_launch_brings_the_first_out_from_behind(user, tmp_path):
    program = user.launch()
    with Home(user.desktop, tmp_path / "neighbour") as neighbour:
        in_front = neighbour.launch()
        in_front.press("Right")  # A window manager guards the focus of a window in use.
        hand_over(user)
        program.await_table()
        stacked = user.desktop.property("root", "_NET_CLIENT_LIST_STACKING")
        assert stacked.endswith(hex(program.window))


def test_a_second_launch_ends_its_startup_notification(user):
    program = user.launch()
    with (log := user.folder / "events").open("w") as events:
        xev = user.desktop.spawn(
            "stdbuf", "-oL", "xev", "-root", "-event", "property", stdout=events
        )

    def is_listening():
        user.desktop.run("xprop", "-root", "-f", "PING", "8s", "-set", "PING", "1")
        return "PING" in log.read_text()

    wait_for(is_listening, "xev")
    user.env["DESKTOP_STARTUP_ID"] = "menu_TIME1"
    hand_over(user)
    wait_for(lambda: "_NET_STARTUP_INFO_BEGIN" in log.read_text(), "the notification to end")
    stop(xev)
    program.await_table()


def test_a_second_launch_hands_over_although_the_lock_was_deleted(user):
    program = user.launch("--deal", 1)
    program.play(winning_line(1)[:1])
    (user.data / "lock").unlink()
    for _ in range(2):
        hand_over(user)
    program.quit()


def test_simultaneous_launches_end_with_one_window(user):
    programs = [user.start() for _ in range(3)]

    def running():
        return [each for each in programs if each.process.poll() is None]

    wait_for(lambda: len(running()) <= 1, "all but one to leave")
    (survivor,) = running()
    survivor.await_window().await_table()
    survivor.quit()
    assert [(each.process.returncode, each.stderr()) for each in programs] == [(0, "")] * 3


def test_after_a_kill_the_solver_is_gone_and_the_game_resumes(user):
    program = user.launch("--deal", 1)
    line = winning_line(1)
    program.play(line[:3])
    program.press("u")
    before, solver = program.await_position(deal(1).play_all(line[:2])), program.solver()
    program.kill()
    wait_for(lambda: not is_alive(solver), "the solver's process to end")

    program = user.launch()
    program.await_table()
    program.press("r")
    assert program.await_position(deal(1).play_all(line[:3])).id == before.id
    hand_over(user)  # The dead process left its socket behind.
    program.quit()
    assert user.history() == []


def test_the_solver_restarts_if_it_is_killed(user):
    program = user.launch("--deal", 1)
    line = winning_line(1)
    program.play(line[:1])
    first = program.solver()
    first.kill()
    program.wait_for(lambda: program.solver() not in (None, first), "another solver")
    second = program.await_solver()
    # A hint would fall back on a rule of thumb, so look for the answer leaving the process.
    written = second.io_counters().write_chars
    program.press("w")
    program.wait_for(lambda: second.io_counters().write_chars > written + 200, "a winning line")
    program.press("h", "Return")
    program.await_game(lambda game: game.cursor == 2, "the hint to be played")
    assert program.windows() == [program.window]
