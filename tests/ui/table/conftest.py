import pytest

from tests.ui.table.bare_table import BareTable


@pytest.fixture
def table(qapp):
    bare = BareTable()
    yield bare
    bare.close()
