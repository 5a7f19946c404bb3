"""Each game counts once, and a win is never lost."""

import json
import shutil
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.kinds import Outcome
from bakersdozen.storage.trouble import Trouble
from bakersdozen.storage.work import complete
from tests.results import result
from tests.storage.data import (
    HISTORY,
    NOW,
    SAMPLES,
    SPARE,
    begun,
    exported,
    figures,
    imported,
    past,
    win,
)

GAMES = ("data/game.json", "data/game.spare.json")


def troubles(store):
    return [finding.trouble for finding in store.news()]


@pytest.mark.parametrize("names", [[HISTORY], [HISTORY, SPARE]], ids=["history", "both copies"])
@pytest.mark.parametrize("cut", [None, 20], ids=["deleted", "cut short"])
def test_a_backup_restored_after_damage_counts_nothing_twice(disk, names, cut):
    store = disk.open()
    win(store, begun(store, 1))
    store.finish(begun(store, 2), NOW + timedelta(minutes=1))
    store.save()
    backup, files = exported(store), disk.contents()
    disk.lose(*names)
    for name in names if cut else ():
        (disk.root / name).write_bytes(files[name][:-cut])
    store = disk.open()
    store.save()
    assert (troubles(store) == [Trouble.HISTORY_RESTORED]) == (len(names) == 1)
    for _ in range(2):
        imported(store, backup)
        store = disk.open()
        assert (figures(store), len(past(store)), store.news()) == ((2, 1, 0), 2, [])


@pytest.mark.parametrize("keep", [0, -20, 400])
def test_nor_does_it_where_release_1_left_the_history_damaged(disk, keep):
    shutil.copytree(SAMPLES / "v1", disk.root)
    (disk.root / HISTORY).write_bytes((disk.root / HISTORY).read_bytes()[:keep])
    imported(disk.open(), (SAMPLES / "v1/export.json").read_bytes())
    store = disk.open()
    assert (figures(store), sorted(past(store))) == ((5, 4, 3), [0, 1, 2, 3, 4, 5])


def test_totals_that_release_1_carried_are_not_added_to_their_own_games(disk):
    shutil.copytree(SAMPLES / "v1", disk.root)
    tally = disk.open().ledger.statistics.file.load()["statistics/tally"]
    header = {"version": 1, "edition": "0" * 16, "carried": json.loads(tally)}
    first = (disk.root / HISTORY).read_text().splitlines()[1]
    settled = first.replace('"settled":false', '"settled":true')
    (disk.root / HISTORY).write_text(f"{json.dumps(header)}\n{settled}\n")
    store = disk.open()
    assert figures(store) == (5, 4, 3)
    assert imported(store, (SAMPLES / "v1/export.json").read_bytes()).added == 4
    assert figures(disk.open()) == (5, 4, 3)


def test_carried_totals_do_not_swallow_games_that_cannot_be_theirs(disk, other):
    disk.fill()
    disk.lose(HISTORY, SPARE)
    source = other.open()
    source.ledger.count(result(10, False, ended=NOW))
    source.ledger.count(result(11, seconds=99.0))
    source.ledger.count(result(12, seconds=500.0))
    imported(disk.open(), exported(source))
    assert figures(disk.open())[:2] == (8, 6)


@pytest.mark.parametrize("loses", [(), (HISTORY,)])
def test_a_game_abandoned_here_and_won_there_is_a_win_on_both(disk, other, loses):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    (taken,) = imported(there, exported(here)).games
    here.finish(game, NOW)
    here.save()
    there.begin(taken)
    win(there, taken, NOW + timedelta(hours=1))
    disk.lose(*loses)
    imported(there, exported(here := disk.open()))
    imported(here, exported(there))
    assert figures(disk.open()) == figures(other.open()) == (1, 1, 1)


def test_a_win_also_replaces_a_loss_that_is_in_carried_totals(disk, other):
    disk.fill()
    files = disk.contents()
    for name in (HISTORY, SPARE):
        (disk.root / name).write_bytes(files[name][:-20])
    source = other.open()
    source.ledger.count(result(1, ended=NOW))
    for _ in range(2):
        imported(disk.open(), exported(source))
        assert figures(disk.open())[:2] == (5, 5)


def test_a_game_that_was_finished_elsewhere_ends_here(disk, other):
    here, there = disk.open(), other.open()
    game = begun(here, 1)
    win(there, imported(there, exported(here)).games[0])
    assert imported(here, exported(there)).games == []
    assert game.outcome is Outcome.ENDED_ELSEWHERE
    assert (win(here, game), figures(here)) == (None, (1, 1, 1))


def test_a_saved_game_restored_from_long_ago_does_not_count_again(disk):
    store = disk.fill()
    old = disk.contents()["data/game.json"]
    store.finish(store.games.shown, NOW)
    for serial in range(5, 400):
        store.ledger.count(result(serial))
    store.save()
    store.close()
    (disk.root / "data/game.json").write_bytes(old)
    assert disk.open().games.shown.outcome is Outcome.ENDED_ELSEWHERE


@pytest.mark.parametrize("names", [[HISTORY], [HISTORY, "config/statistics.ini"], [SPARE]])
@pytest.mark.parametrize("rewritten", [False, True])
def test_an_old_file_put_back_loses_no_later_game(disk, names, rewritten):
    store = disk.fill()
    old = disk.contents()
    store.ledger.count(result(5))
    complete(store.ledger.rewrite()) if rewritten else None
    store.save()
    for name in names:
        (disk.root / name).write_bytes(old[name])
    disk.open().save()
    assert (figures(disk.open()), past(disk.open())) == ((6, 5, 4), [5, 4, 3, 2, 1, 0])


def test_a_changed_digit_in_one_copy_makes_no_second_game(disk):
    disk.fill()
    for name in (HISTORY, SPARE):
        files = disk.contents()
        (disk.root / name).write_bytes(files[name].replace(b"0000000000000002", b"0" * 15 + b"9"))
        disk.open().save()
        assert past(disk.open()) == [4, 3, 2, 1, 0]


@pytest.mark.parametrize("year", [1, 1969, 3000, 9999])
def test_a_game_that_ended_by_a_wrong_clock_is_kept(disk, year):
    store = disk.open()
    win(store, begun(store, 1), datetime(year, 12, 31, tzinfo=UTC))
    store.save()
    disk.lose("config/statistics.ini")
    store = disk.open()
    assert (store.news(), figures(store)) == ([], (1, 1, 1))
    assert [each.ended.year for each in store.past_games()] == [year]


class Machine:
    """Keeps its own account of which games it should know, and of whether each was won."""

    def __init__(self, disk, chance, exports):
        self.disk, self.chance, self.exports = disk, chance, exports
        self.store, self.known, self.old_games = disk.open(), {}, []

    def play(self, now):
        game = self.store.games.ordinary
        if game is None or game.over:
            game = begun(self.store, self.chance.choice([1, 2]))
        elif self.chance.random() < 0.5:
            self.known[game.id] = win(self.store, game, now, self.chance.uniform(60, 200)).won
        else:
            self.known[game.id] = self.store.finish(game, now).won
        self.chance.choice([self.store.save, self.store.save_game])()
        self.old_games.append((self.disk.root / GAMES[0]).read_bytes())

    def export(self, _):
        self.exports.append((exported(self.store), dict(self.known)))

    def take_in(self, now):
        data, known = self.chance.choice(self.exports)
        for game in imported(self.store, data).games:
            if (rival := self.store.games.rival(game)) and rival.at_stake:
                self.known[rival.id] = self.store.finish(rival, now).won
            self.store.begin(game)
        self.store.save()
        for game_id, won in known.items():
            self.known[game_id] = won or self.known.get(game_id, False)

    def relaunch(self, _):
        self.store = self.disk.open()

    def put_back_old_game(self, now):
        self.store.save()
        self.store.close()
        if self.old_games:
            (self.disk.root / GAMES[0]).write_bytes(self.chance.choice(self.old_games))
        self.relaunch(now)

    def damage(self, now):
        """Any files at all, so long as one copy of the history is spared."""
        self.store.save()
        files = self.disk.contents()
        spared = self.chance.choice([HISTORY, SPARE])
        self.harm([name for name in files if name != spared and self.chance.random() < 0.5])
        self.relaunch(now)

    def harm(self, names):
        for name in names:
            data = (self.disk.root / name).read_bytes()
            at = self.chance.randrange(len(data) + 1)
            line = data.rfind(b"\n", 0, at) + 1
            holed = data[:at] + bytes(30) + data[at + 30 :]
            self.disk.lose(name)
            if left := self.chance.choice([None, data[:at], data[:line], holed]):
                (self.disk.root / name).write_bytes(left)

    def check(self):
        listed = [(each.id, each.won) for each in self.store.past_games()]
        assert sorted(listed) == sorted(self.known.items())
        assert figures(self.store)[:2] == (len(self.known), sum(self.known.values()))


@pytest.mark.parametrize("seed", range(25))
def test_two_machines_count_each_game_once_whatever_happens(disk, other, seed):
    chance, exports = Random(seed), []
    one, two = machines = [Machine(each, chance, exports) for each in (disk, other)]
    one.export(NOW)
    acts = {
        "play": 6,
        "export": 2,
        "take_in": 3,
        "relaunch": 1,
        "damage": 2,
        "put_back_old_game": 1,
    }
    for act in chance.choices(list(acts), list(acts.values()), k=40):
        machine = chance.choice(machines)
        getattr(machine, act)(NOW + timedelta(hours=chance.randrange(100)))
        machine.check()
    for source, target in ((one, two), (two, one)):
        imported(target.store, exported(source.store))
    assert figures(disk.open())[:2] == figures(other.open())[:2]
    assert sorted(past(disk.open())) == sorted(past(other.open()))


@pytest.mark.parametrize("seed", range(20))
def test_with_both_copies_damaged_a_machine_s_own_backups_still_add_nothing(disk, seed):
    chance = Random(seed)
    machine = Machine(disk, chance, [])
    for turn in range(30):
        machine.play(NOW + timedelta(hours=5 * turn))
        machine.store.save()
        if turn % 4 == 1:
            machine.export(NOW)
        if turn > 2 and chance.random() < 0.2:
            machine.store.close()
            machine.harm([HISTORY, SPARE])
            machine.relaunch(NOW)
        if machine.exports and chance.random() < 0.3:
            imported(machine.store, chance.choice(machine.exports)[0])
        assert figures(machine.store)[:2] == (len(machine.known), sum(machine.known.values()))


def test_a_backup_does_not_undo_a_reset(disk):
    disk.fill()
    files = disk.contents()
    for name in (HISTORY, SPARE):
        (disk.root / name).write_bytes(files[name][:-20])
    backup = exported(store := disk.open())
    complete(store.reset_statistics(BAKERS_DOZEN))
    imported(store, backup)
    assert figures(disk.open()) == (0, 0, 0)
