"""Exports and imports: each game counts once, a win is never lost, and order does not matter."""

import csv
import errno
import io
import json
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.rules import BAKERS_DOZEN, SPANISH
from bakersdozen.play.daily import DayMark
from bakersdozen.play.kinds import GameKind, Help, Outcome
from bakersdozen.storage import exchange, fields
from bakersdozen.storage.exchange import export_csv, export_data, import_data, read_export
from bakersdozen.storage.work import complete
from tests.corpus import winning_line
from tests.results import result
from tests.storage.data import (
    NOW,
    SAMPLES,
    Disk,
    begun,
    exported,
    figures,
    imported,
    past,
    play,
    win,
)
from tests.strategies import mangled

HOUR = timedelta(hours=1)


def move(source, target):
    return imported(target, exported(source))


def test_importing_twice_changes_nothing(disk, other):
    source, target = disk.fill(), other.open()
    assert move(source, target).added == 5
    before = other.execute("SELECT * FROM results")
    assert move(source, target := other.open()).added == 0
    assert target.settings.to_strings() == source.settings.to_strings()
    assert (figures(target), target.calendar.days) == (figures(source), source.calendar.days)
    assert before == other.execute("SELECT * FROM results")


def test_an_export_keeps_the_keys_of_version_2(disk):
    def keys(data):
        if isinstance(data, list):
            return {key for each in data for key in keys(each)}
        items = data.items() if isinstance(data, dict) else ()
        return {f"{name}/{key}" for name, value in items for key in ("", *keys(value))}

    for sample in ("v2-carried", "v2-practice"):
        old = json.loads((SAMPLES / sample / "export.json").read_bytes())
        disk.lose("*")
        assert keys(old) <= keys(json.loads(exported(disk.lay(sample).open())))


def test_two_machines_merge_in_the_order_the_games_ended(disk, other):
    source, target = disk.fill(), other.open()
    target.record(result(9))
    move(source, target)
    move(target, source)
    assert figures(source) == figures(target) == (6, 5, 4)
    assert past(disk.open()) == past(other.open()) == [9, 4, 3, 2, 1, 0]


# One game on two machines


def test_a_game_abandoned_here_and_won_there_is_a_win_on_both(disk, other):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    (taken,) = move(here, there).games
    here.finish(game, NOW)
    there.begin(taken)
    win(there, taken, NOW + HOUR)
    move(here, there)
    move(there, here)
    assert figures(disk.open()) == figures(other.open()) == (1, 1, 1)


@pytest.mark.parametrize("help", [Help.WATCH, Help.HINT])
def test_a_win_elsewhere_stands_with_the_help_that_the_game_had_here(disk, other, help):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    (taken,) = move(here, there).games
    here.note_help(game, help)
    if help is Help.WATCH:
        here.finish(game, NOW)
    win(there, taken, NOW + HOUR)
    move(there, here)
    move(here, there)
    for store in (here, there):
        each = store.statistics(BAKERS_DOZEN)
        assert (each.played, each.won, each.unassisted) == (1, 1, 0)
        assert (each.best_time is None) == (help is Help.WATCH)


def test_a_daily_that_was_watched_here_and_won_there_is_won_later(disk, other):
    here, there = disk.open(), other.open()
    watched = result(1, False, day=NOW.date(), on_the_day=True, assisted=True)
    here.record(watched._replace(help=Counter([Help.WATCH])))
    there.record(watched._replace(won=True, assisted=False))
    move(there, here)
    assert here.calendar[NOW.date()] is DayMark.WON_LATER


def test_a_game_that_was_finished_elsewhere_ends_here(disk, other):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    win(there, move(here, there).games[0])
    assert move(there, here).games == []
    assert game.outcome is Outcome.ENDED_ELSEWHERE
    assert (win(here, game), figures(here)) == (None, (1, 1, 1))


def test_only_the_copy_that_is_further_on_is_offered(disk, other):
    here, there = disk.open(), other.open()
    game, early = begun(here, 1, moves=5), exported(here)
    there.begin(play(imported(there, early).games[0], winning_line(1)[5:45]))
    assert imported(there, early).games == []
    assert [each.move_count for each in move(there, here).games] == [45]
    game.cursor = 2
    assert (imported(here, early).games, here.games.shown) == ([], game)


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("kind", [GameKind.ORDINARY, GameKind.RETRY])
def test_the_live_verdict_is_not_turned_on_over_a_clean_game(disk, other, moves, kind):
    here, there = disk.open(), other.open()
    begun(here, 1, moves).kind = kind
    there.prefer(live_verdict=True, felt="wine")
    move(there, here)
    assert (here.preferences.live_verdict, here.preferences.felt) == (not moves, "wine")


# Resets


def test_exports_from_around_a_reset_give_the_same_figures_in_any_order(disk, tmp_path):
    exports = [exported(store := disk.fill())]
    complete(store.reset_statistics(BAKERS_DOZEN))
    exports.append(exported(store))
    store.record(result(5))
    exports.append(exported(store))
    for n, order in enumerate(permutations(exports)):
        target = Disk(tmp_path / str(n)).open()
        reset = [imported(target, each).reset for each in order]
        assert figures(target) == (6, 5, 4)
        assert (reset[0], reset[-1]) == (0 if order[0] is exports[0] else 5, 0)
        target.close()


@pytest.mark.parametrize("sample", ["v2", "v2-carried", "v1-carried"])
def test_a_backup_does_not_undo_a_reset_and_the_import_says_so(disk, sample):
    complete((store := disk.lay(sample).open()).reset_statistics(BAKERS_DOZEN))
    found = imported(store, (SAMPLES / sample / "export.json").read_bytes())
    assert (figures(disk.open()), found.reset) == ((0, 0, 0), 5 if sample == "v2" else 3)


def test_a_reset_in_an_old_release_is_not_undone_either(disk):
    found = imported(disk.lay("v2-reset").open(), (SAMPLES / "v2/export.json").read_bytes())
    assert (figures(disk.open()), found.reset) == ((1, 1, 1), 5)


# Totals that outlived their games


def test_after_a_total_loss_own_games_count_once_and_similar_ones_count_too(disk, other, tmp_path):
    third = Disk(tmp_path / "third")
    (met := third.open()).record(result(20))
    move(met, store := disk.fill())
    backup = exported(store)
    store.record(result(21))
    store.save()
    disk.lose("data")
    store, source = disk.open(), other.open()
    source.record(result(2, id="f" * 16))
    move(source, store)
    assert figures(store)[:2] == (8, 7)
    move(met, store)
    imported(store, backup)
    assert (figures(disk.open())[:2], len(past(disk.open()))) == ((8, 7), 7)
    move(disk.open(), source)
    assert figures(source)[:2] == (8, 7)
    third.close()


@pytest.mark.parametrize(
    "change", [{"ended": NOW.isoformat()}, {"seconds": 99.0}, {"won": False}, None]
)
def test_old_totals_do_not_swallow_games_that_cannot_be_theirs(disk, other, change):
    data = json.loads((SAMPLES / "v2/export.json").read_bytes())
    data["history"] = [data["history"][2] | {"id": "f" * 16} | (change or {})]
    data = json.dumps(data).encode()
    if change is None:  # It fits, but comes by way of another machine's profile.
        imported(source := other.open(), data)
        data = exported(source)
    imported(disk.lay("v2-carried").open(), data)
    assert figures(disk.open())[0] == 7


def test_a_win_also_replaces_a_loss_that_is_in_the_totals(disk, other):
    (source := other.open()).record(result(1, ended=NOW))
    disk.lay("v2-carried")
    for _ in range(2):
        move(source, disk.open())
        assert figures(disk.open())[:2] == (6, 6)


# Refusals


@pytest.mark.parametrize("where", [0, 1], ids=["export", "learning"])
def test_a_newer_export_is_refused(disk, where):
    parts = exported(store := disk.fill()).split(b'"version":3')
    data = b'"version":4'.join([b'"version":3'.join(parts[: where + 1]), parts[where + 1]])
    with pytest.raises(BadInput, match="newer version"):
        imported(store, b'"version":3'.join([data, *parts[where + 2 :]]))


def test_a_bad_value_is_named(disk):
    with pytest.raises(BadInput, match='damaged at "seconds":"101"'):
        imported(store := disk.fill(), exported(store).replace(b"101.0", b'"101"'))


def test_two_games_run_together_are_damage(disk):
    with pytest.raises(BadInput, match="damaged"):
        imported(store := disk.fill(), exported(store).replace(b'},{"id"', b',"id"', 1))


@pytest.mark.parametrize("sample", ["v2-practice", "v2-carried"])
def test_a_mangled_export_is_refused_or_read_whole(tmp_path, sample):
    sound = (SAMPLES / sample / "export.json").read_bytes()

    @settings(max_examples=60)
    @given(mangled(sound))
    def check(data):
        (tmp_path / "export.json").write_bytes(data)
        try:
            contents, _ = complete(read_export(tmp_path / "export.json"))
        except BadInput as error:
            assert "damaged" in str(error) or "newer" in str(error)
        else:
            assert len(contents.results) == len(json.loads(sound)["history"])

    check()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_an_export_saved_again_by_an_editor_imports(disk, encoding):
    text = json.dumps(json.loads((SAMPLES / "v2/export.json").read_bytes()), indent=2)
    assert imported(disk.open(), text.replace("\n", "\r\n").encode(encoding)).added == 6


def test_a_huge_file_is_refused_by_its_size_without_being_read(disk, tmp_path, monkeypatch):
    with (path := tmp_path / "huge.json").open("wb") as file:
        file.truncate(exchange.SIZE_LIMIT + 1)
    store = disk.open()
    monkeypatch.setattr(type(path), "open", None)
    with pytest.raises(BadInput, match="over 500 MB"):
        complete(import_data(store, path))


def test_unknown_records_are_kept_once_each_without_comparing_all_pairs(disk, monkeypatch):
    compared = []

    class Trophy(dict):
        def __eq__(self, other):
            compared.append(other)
            return super().__eq__(other)

    data = json.loads((SAMPLES / "v2/export.json").read_bytes())
    data["other_records"] = [{"trophy": {"cup": n // 2}} for n in range(400)]
    with monkeypatch.context() as patch:
        patch.setattr(
            fields, "_without_repeats", lambda e: (Trophy if "cup" in dict(e) else dict)(e)
        )
        imported(store := disk.open(), json.dumps(data).encode())
    assert len(compared) < 400
    assert json.loads(exported(store))["other_records"] == data["other_records"][::2]


# Long work


@pytest.fixture
def works(disk, other, tmp_path):
    store, source = disk.open(), other.open()
    for serial in range(450):
        store.record(result(serial))
        source.record(result(serial, id=f"{serial + 1000:016x}"))
    begun(store, 1)
    store.save()
    source.prefer(felt="wine")
    source.learning.note_solved("first")
    complete(export_data(source, tmp_path / "other.json"))
    return store, {
        "export": lambda: export_data(store, disk.root / "export.json"),
        "csv": lambda: export_csv(store, disk.root / "history.csv"),
        "import": lambda: import_data(store, tmp_path / "other.json"),
        "reset": lambda: store.reset_statistics(SPANISH),
    }


@pytest.mark.parametrize("name", ["export", "csv", "import", "reset"])
def test_games_that_end_meanwhile_count_once(disk, works, name):
    store, fractions, total = works[0], [], 900 if name == "import" else 450
    for fraction in works[1][name]():
        fractions.append(fraction)
        if len(fractions) % 2:
            store.record(result(5000 + (total := total + 1)))
            store.save()
    assert 0 <= fractions[0] < fractions[-1] <= 1
    assert fractions == sorted(fractions)
    store.save()
    store = disk.open()
    assert (figures(store)[0], len(past(store)), store.take_findings()) == (total, total, [])


@pytest.mark.parametrize("end", ["cancelled", "killed", "full"])
def test_an_import_is_all_or_nothing(disk, works, tmp_path, end):
    store, work = works[0], works[1]["import"]()
    if end == "full":
        store._database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(OSError, match=r"No space.*bakersdozen\.sqlite") as caught:
            complete(work)
        assert caught.value.errno == errno.ENOSPC
    else:
        store._backups.wait()
        while next(work) < 0.9:
            pass
        after = disk.as_killed(tmp_path / "killed") if end == "killed" else None
        work.close()
        disk = after or disk
    store.save()
    for each in (store, disk.open()) if end == "killed" else (disk.open(),):
        assert (figures(each)[0], len(past(each)), each.preferences.felt) == (450, 450, "green")
        assert not each.learning.attempt("first").solved
    disk.close()


class Machine:
    """Keeps its own account of which games it should know, and of whether each was won."""

    def __init__(self, disk, chance, exports):
        self.disk, self.chance, self.exports = disk, chance, exports
        self.store, self.known = disk.open(), {}

    def play(self, now):
        game = self.store.games.ordinary
        if game is None or game.over:
            begun(self.store, self.chance.choice([1, 2]))
        elif self.chance.random() < 0.5:
            self.known[game.id] = win(self.store, game, now, self.chance.uniform(60, 200)).won
        else:
            self.known[game.id] = self.store.finish(game, now).won
        self.chance.choice([self.store.save, self.store.save_game])()

    def export(self, _):
        self.exports.append((exported(self.store), dict(self.known)))

    def take_in(self, now):
        data, known = self.chance.choice(self.exports)
        for game in imported(self.store, data).games:
            if (rival := self.store.games.replaced_by(game)) and rival.under_way:
                self.known[rival.id] = self.store.finish(rival, now).won
            self.store.begin(game)
        self.store.save()
        for game_id, won in known.items():
            self.known[game_id] = won or self.known.get(game_id, False)

    def damage(self, _):
        """Harm any one file, and start again."""
        self.store.save()
        name, data = self.chance.choice(sorted(self.disk.contents().items()))
        self.disk.lose(name)
        if left := self.chance.choice([None, data[: self.chance.randrange(len(data) // 2)]]):
            (self.disk.root / name).write_bytes(left)
        self.store = self.disk.open()

    def check(self):
        listed = [(each.id, each.won) for each in self.store.past_games()]
        assert sorted(listed) == sorted(self.known.items())
        assert figures(self.store)[:2] == (len(self.known), sum(self.known.values()))


@pytest.mark.parametrize("seed", range(4))
def test_two_machines_count_each_game_once_whatever_happens(disk, other, seed):
    chance, exports = Random(seed), []
    one, two = machines = [Machine(each, chance, exports) for each in (disk, other)]
    one.export(NOW)
    acts = {"play": 6, "export": 2, "take_in": 3, "damage": 2}
    for act in chance.choices(list(acts), list(acts.values()), k=40):
        machine = chance.choice(machines)
        getattr(machine, act)(NOW + chance.randrange(100) * HOUR)
        machine.check()
    for source, target in ((one, two), (two, one)):
        move(source.store, target.store)
    assert figures(disk.open())[:2] == figures(other.open())[:2]
    assert sorted(past(disk.open())) == sorted(past(other.open()))


def test_the_history_as_csv(disk, tmp_path):
    store = disk.fill()
    store.record(result(5, ended=datetime(2026, 3, 17, 2, tzinfo=UTC), utc_offset=-420))
    complete(export_csv(store, tmp_path / "history.csv"))
    rows = list(csv.DictReader(io.StringIO((tmp_path / "history.csv").read_text())))
    assert ",".join(rows[0]) == (
        "ended,rules,deal,daily,result,assisted,seconds,moves,line,par,difficulty,undos,date"
    )
    assert [row["result"] for row in rows] == ["won", "lost", "won", "won", "won", "won"]
    assert (rows[0]["daily"], rows[1]["daily"], rows[0]["seconds"]) == ("2026-01-01", "", "100.0")
    assert (rows[-1]["ended"], rows[-1]["date"]) == ("2026-03-17T02:00:00+00:00", "2026-03-16")
