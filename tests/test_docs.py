"""The manual's examples and links work."""

import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from bakersdozen.engine.record import parse_record

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a Unix shell")
@pytest.mark.parametrize(
    ("command", "output"), re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", read("command-line.md"), re.M)
)
def test_command_line_examples(command, output):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])
    environment = os.environ | {"PATH": path}
    assert subprocess.check_output(command, shell=True, text=True, env=environment) == output


def test_format_examples():
    board, game = map(textwrap.dedent, re.findall(r"(?:^    .*\n)+", read("formats.md"), re.M))
    assert len(parse_record(board).start.tops) == 2
    assert len(parse_record(game).moves) == 3


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
