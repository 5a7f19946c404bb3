"""The manual's examples and links work."""

import doctest
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from bakersdozen.engine.record import parse_record

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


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


def test_script_examples():
    failed, tried = doctest.testfile(str(ROOT / "docs/solver.md"), False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_to_a_heading_in_it(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
