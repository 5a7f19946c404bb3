"""Set-up's decisions. The system's package manager is played by a script that takes notes."""

import os
import subprocess
import sys
import venv
from importlib import import_module

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="./run needs /bin/sh")
LACKING = {"libglib-2.0.so.0": "libglib2.0-0", "libEGL.so.1": "libegl1"}


@pytest.fixture
def set_up(root, monkeypatch):
    monkeypatch.syspath_prepend(root / "scripts")
    return import_module("set_up")


@pytest.fixture
def apt_calls(set_up, tmp_path, monkeypatch):
    notes = tmp_path / "notes"
    notes.touch()
    for name, script in {
        "apt-get": f'echo "$@" >>"{notes}"',
        "apt-cache": "echo libglib2.0-0t64",
        "sudo": f'printf "sudo " >>"{notes}"; exec "$@"',
    }.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.defpath}")
    monkeypatch.setattr(set_up.libraries, "is_debian", lambda: True)
    return lambda: notes.read_text().splitlines()


def test_root_is_not_asked_and_renamed_packages_are_found(set_up, apt_calls, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert set_up.install_system_packages(LACKING)
    assert apt_calls()[-1].endswith("install --no-install-recommends libegl1 libglib2.0-0t64")
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(
    ("typed", "installs"), [("\n", True), ("Y\n", True), ("n\n", False), ("\x04", False)]
)
def test_anyone_else_is_asked_first(set_up, apt_calls, monkeypatch, typed, installs):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", buffering=0) as keys, os.fdopen(terminal) as stdin:
        keys.write(typed.encode())
        monkeypatch.setattr(sys, "stdin", stdin)
        assert set_up.install_system_packages(LACKING) == installs
    assert [call.split()[0] for call in apt_calls()] == ["sudo"] * 2 * installs


def test_with_no_terminal_nothing_is_installed(set_up, apt_calls, monkeypatch, capfd):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert not set_up.install_system_packages(LACKING)
    assert apt_calls() == []
    assert "sudo apt-get install libegl1 libglib2.0-0t64" in capfd.readouterr().err


def test_other_systems_are_told_the_libraries_names(set_up, apt_calls, monkeypatch, capfd):
    monkeypatch.setattr(set_up.libraries, "is_debian", lambda: False)
    assert not set_up.install_system_packages(LACKING)
    assert apt_calls() == []
    assert "libglib-2.0.so.0, libEGL.so.1" in capfd.readouterr().err


def test_a_half_made_or_moved_environment_is_not_trusted(set_up, tmp_path, monkeypatch):
    def is_sound(folder):
        monkeypatch.setattr(set_up, "VENV", folder)
        monkeypatch.setattr(set_up, "PYTHON", folder / "bin/python")
        return set_up.venv_is_sound()

    made = tmp_path / "Baker's games"
    venv.create(made, symlinks=True)
    assert not is_sound(made)
    subprocess.run([made / "bin/python", "-m", "ensurepip", "--default-pip"], check=True)
    assert is_sound(made)
    assert not is_sound(made.rename(tmp_path / "moved"))


@pytest.mark.parametrize(
    ("machine", "glibc", "pins_qt"),
    [("aarch64", "2.36", False), ("aarch64", "2.39", True), ("x86_64", "2.36", True)],
)
def test_qt_is_pinned_only_where_the_pin_installs(
    set_up, tmp_path, monkeypatch, machine, glibc, pins_qt
):
    monkeypatch.setattr(set_up, "VENV", tmp_path)
    monkeypatch.setattr(set_up.platform, "machine", lambda: machine)
    monkeypatch.setattr(set_up.platform, "libc_ver", lambda: ("glibc", glibc))
    pins = set_up.usable_constraints().read_text()
    assert ("PySide6_Essentials==" in pins, "shiboken6==" in pins) == (pins_qt, pins_qt)
    assert "platformdirs==" in pins
