"""Installs the Windows installer from dist/ in a clean Wine prefix, and plays the game.

    .venv/bin/pytest -xv tests/packaging/verify_windows.py

The steps are one story, and run in order. Their pictures and prefix stay in build/verify-windows.
Its name keeps it out of ``./run test``, for which it is too slow.
"""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from bakersdozen import __version__
from bakersdozen.desktop.languages import catalogue
from bakersdozen.engine.deal import deal
from bakersdozen.engine.message import CONTEXT
from bakersdozen.engine.record import Record, format_record
from bakersdozen.engine.rules import BAKERS_DOZEN
from earlier_release import earlier_package
from tests.corpus import winning_line
from tests.e2e.desktop import PATIENCE, Desktop, is_alive, wait_for
from tests.packaging.upgrade import check_upgrade
from tests.packaging.windows_user import GAME, LONG, ConsoleWatch, WindowsProgram, WindowsUser
from wine import Prefix

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / "verify-windows"
INSTALLER = ROOT / "dist" / f"bakersdozen-{__version__}-windows-setup.exe"
#: Wine's shortcuts lose any letter that is outside the code page.
USER = "Zoë Müller Núñez"
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\BakersDozen"
BY_MOUSE = 100
OPENED = Record(deal(2, BAKERS_DOZEN), 2, winning_line(2)[:5])
#: Libraries that every Windows 10 has. Wine has many more, and would hide the lack of one.
PART_OF_WINDOWS = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|comctl32|comdlg32|crypt32|d3d(9|11|12)|dnsapi|dwmapi"
    r"|dwrite|dxgi|gdi32|icuuc|imm32|iphlpapi|kernel32|mpr|netapi32|ntdll|ole32|oleaut32|propsys"
    r"|rpcrt4|secur32|setupapi|shcore|shell32|shlwapi|uiautomationcore|user32|userenv|uxtheme"
    r"|version|winhttp|winmm|ws2_32|wtsapi32)\.dll"
)


@pytest.fixture(scope="module")
def user():
    assert INSTALLER.exists(), "First run: python3 packaging/make_windows.py"
    shutil.rmtree(FOLDER, ignore_errors=True)
    with Desktop() as desktop, Prefix(FOLDER / "prefix", USER) as wine:
        wine.create()
        yield WindowsUser(desktop, FOLDER, wine)


@pytest.fixture(autouse=True)
def consoles(user, request):
    """No step may open a console window."""
    with ConsoleWatch(user) as watch:
        yield watch
    if request.session.testsfailed:
        photograph(user, f"failed-{request.node.name}")
    assert not watch.seen, "a console window opened"


def photograph(user, name):
    user.desktop.screenshot(FOLDER / f"{name}.png")


def counts(user):
    figures = user.statistics()
    return [figures[name] for name in ("played", "won", "unassisted")]


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def headers(path):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", path], text=True)


def test_the_installer_is_at_most_30_mb():
    assert INSTALLER.stat().st_size <= 30_000_000


def test_it_installs_silently(user):
    assert user.call(INSTALLER, "/S").returncode == 0
    assert user.shortcut.is_file()
    assert __version__ in user.registry(LISTING)
    assert (user.installed / "licences" / "Python.txt").is_file()


def test_the_bundle_needs_only_what_windows_has(user):
    binaries = [p for p in user.installed.rglob("*") if p.suffix in (".exe", ".dll", ".pyd")]
    carried = {path.name.lower() for path in binaries}
    needed = {
        name.lower()
        for path in binaries
        if path.name != "uninstall.exe"
        for name in re.findall(r"DLL Name: (\S+)", headers(path))
    }
    assert {name for name in needed - carried if not PART_OF_WINDOWS.fullmatch(name)} == set()
    assert set(filter(PART_OF_WINDOWS.fullmatch, carried)) == set()
    assert [path for path in binaries if b"Wine builtin DLL" in path.read_bytes()[:128]] == []


def test_the_commands_work(user):
    assert user.run("daily", "2027-03-09").stdout == "120270309\n"
    answers = user.run("solve", "--batch", "-", "--jobs", "2", given="KS QS/KH\n" * 2).stdout
    assert [json.loads(line)["verdict"] for line in answers.splitlines()] == ["winnable"] * 2
    assert counts(user) == [0, 0, 0]


def test_a_console_window_would_be_noticed(user, consoles):
    console = user.double_click(user.installed / "bakersdozen.exe", "solve", "-")
    wait_for(lambda: consoles.seen, "the console", LONG)
    for process in user.processes("bakersdozen.exe"):
        process.kill()
    console.wait(LONG)
    wait_for(lambda: not user.processes("conhost.exe"), "the console to close")
    consoles.seen.clear()


def test_it_starts_from_the_start_menu_and_takes_a_second_launch(user):
    program = user.launch()
    photograph(user, "first-start")
    assert user.double_click(user.installed / GAME, "--deal", str(BY_MOUSE)).wait(PATIENCE) == 0
    program.await_position(deal(BY_MOUSE, BAKERS_DOZEN))
    assert len(user.processes(GAME)) == 2  # The window and its solver.
    program.quit()


def test_it_is_killed_resumes_and_is_won_by_mouse(user):
    assert user.settings().preferences.auto_finish
    user.prefer(auto_finish=False)  # The known line moves every card itself.
    line, program = winning_line(BY_MOUSE), user.launch()
    program.play(line[:10])
    program.kill()

    program = user.launch()
    photograph(user, "resumed")
    program.play(line[10:])
    photograph(user, "won-by-mouse")
    program.quit()
    assert counts(user) == [1, 1, 1]


def test_a_double_click_opens_a_saved_game(user):
    # Windows lays the user's file types over the machine's. Wine reads only the machine's.
    classes = (rf"{hive}\Software\Classes" for hive in ("HKCU", "HKLM"))
    assert user.call("reg", "copy", *classes, "/s", "/f").returncode == 0
    saved = user.wine.user_folder / "Documents" / "Partie d'été à Łódź, 東京.bdgame"
    saved.write_text(format_record(OPENED), "utf-8")
    program = user.open(saved)
    program.await_position(OPENED.end)
    photograph(user, "opened")
    program.quit()


def test_the_installer_leaves_a_running_game_alone(user):
    program, before = user.launch(), files_in(user.installed)
    assert user.call(INSTALLER, "/S").returncode != 0
    assert files_in(user.installed) == before
    program.quit()


def test_nothing_is_deleted_while_the_console_program_runs(user):
    before = files_in(user.installed)
    words = user.wine.words(user.installed / "bakersdozen.exe", "solve", "-")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(words, env=user.env, **pipes) as waiting:
        wait_for(lambda: user.processes("bakersdozen.exe"), "the command", LONG)
        assert user.call(INSTALLER, "/S").returncode != 0
        waiting.communicate(b"KS", LONG)
    assert files_in(user.installed) == before


def test_installing_over_the_top_keeps_the_data(user):
    """This time by the installer's pages, the last of which starts the game."""
    figures, data = user.statistics(), files_in(user.data)
    stale = user.installed / "_internal" / "from-an-earlier-release.dll"
    stale.touch()
    user.shortcut.unlink()
    installer = user.double_click(INSTALLER)
    desktop = user.desktop
    wait_for(lambda: "Setup" in desktop.title(desktop.active_window()), "the installer", LONG, 0.5)
    photograph(user, "installer")
    desktop.press("Return")
    wait_for(user.shortcut.exists, "the new files", LONG)
    assert files_in(user.data) == data
    wait_for(lambda: installer.poll() == 0 or desktop.press("Return"), "the last page", pause=3)
    assert not stale.exists()

    WindowsProgram(user).await_window().quit()
    assert user.game().position == OPENED.end
    assert user.statistics() == figures


def test_it_finds_every_translation_and_all_of_sqlite(user):
    done = user.run("--internal-missing-parts")
    assert (done.returncode, done.stdout.split()) == (0, []), done.stderr


def test_it_restarts_in_german_and_shows_the_puzzles(user):
    user.bind(puzzles="F7")
    user.prefer(language="en")
    earlier = user.launch()
    earlier.press("ctrl+comma")
    earlier.await_dialog()
    earlier.press("ctrl+Tab", *["Tab"] * 5, "Down", "Tab", "space")
    wait_for(lambda: not is_alive(earlier.process), "the restart")
    program = WindowsProgram(user).await_window()
    program.press("F7")
    title = user.desktop.title(program.await_dialog())
    photograph(user, "puzzles-in-german")
    assert title == catalogue("de").translate(CONTEXT, "Puzzles")
    assert user.settings().preferences.language == "de"
    program.press("Escape")
    program.await_table()
    program.quit()
    assert user.game().position == OPENED.end


def test_uninstalling_leaves_only_the_data(user):
    data = files_in(user.data)
    assert user.call(user.installed / "uninstall.exe", "/S").returncode == 0
    wait_for(lambda: not user.registry(LISTING), "the uninstaller", LONG, 1)
    assert not user.installed.exists()
    assert not user.shortcut.exists()
    assert user.registry(r"HKCU\Software\Classes\.bdgame") is None
    assert files_in(user.data) == data
    assert user.history()


def test_an_upgrade_from_the_last_release_keeps_a_played_profile(user):
    def install(installer):
        assert user.call(installer, "/S").returncode == 0

    shutil.rmtree(user.data, ignore_errors=True)
    install(earlier_package("exe"))
    check_upgrade(user, lambda: install(INSTALLER), FOLDER)
