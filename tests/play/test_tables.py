import pkgutil

import pytest

from bakersdozen.engine.errors import BadInput
from bakersdozen.play.tables import read_table


def test_a_missing_table_is_an_error():
    with pytest.raises(BadInput, match=r"absent\.tsv is missing"):
        read_table("absent.tsv")


@pytest.mark.parametrize("found", [None, b"", b"# Only a comment\n", b"\xff"])
def test_so_is_a_missing_package_or_a_table_with_no_rows(monkeypatch, found):
    monkeypatch.setattr(pkgutil, "get_data", lambda *_: found)
    with pytest.raises(BadInput, match=r"daily\.tsv is missing"):
        read_table("daily.tsv")
