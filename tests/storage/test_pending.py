"""A kill loses no move, however long the commit takes."""

import shutil
from contextlib import contextmanager
from random import Random

import pytest

from bakersdozen.play.game import Game
from bakersdozen.storage import pending
from bakersdozen.storage import store as store_module
from bakersdozen.storage.game_codec import game_to_json
from bakersdozen.storage.trouble import Damaged, Restored
from tests.corpus import winning_line
from tests.results import result
from tests.storage.data import (
    DATABASE,
    NOW,
    Disk,
    answer,
    begun,
    figures,
    play,
    troubles,
    win,
)


@contextmanager
def no_commit_ends(store):
    """Until the block ends, the folder is as a kill would leave it during a slow commit."""

    def stop(*_):
        raise TimeoutError

    store.wait()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store_module, "commit", stop)
        patch.setattr(store_module, "replace_file", stop)
        yield
        store.wait()


def move_and_kill(disk, store, moves):
    with no_commit_ends(store):
        game = store.games.shown
        play(game, winning_line(game.number)[game.move_count :][:moves])
        store.save_soon()
    disk.kill()


def state(store):
    games = list(map(game_to_json, store.games))
    return games, list(store.past_games()), figures(store), dict(store.learning.log)


def act(store, chance):
    game = store.games.shown
    match chance.choice(["move", "move", "undo", "deal", "daily", "puzzle", "turn", "answer"]):
        case "move" if not game.over and (legal := list(game.position.legal_moves())):
            play(game, [chance.choice(legal)])
        case "undo":
            game.cursor = max(game.cursor - 1, 0)
        case "deal":
            if store.games.ordinary.under_way:
                store.finish(store.games.ordinary, NOW)
            begun(store, chance.choice([1, 2]), moves=chance.randrange(2))
        case "daily" if not store.games.daily:
            store.begin(Game.daily(NOW.date(), NOW.date()))
        case "puzzle":
            store.begin(Game.for_puzzle("first", Game.dealt(1).start))
        case "turn":
            store.games.show(chance.choice(list(store.games)))
        case "answer":
            answer(store, 1)


@pytest.mark.parametrize("seed", range(3))
def test_whatever_was_shown_comes_back_after_one_kill_or_several(disk, seed):
    chance, store = Random(seed), disk.open()
    disk.folders.data.mkdir(parents=True)  # As the lock does.
    begun(store, 1)
    for _ in range(8):
        if chance.random() < 0.5:
            store.save()
        with no_commit_ends(store):
            for _ in range(chance.randint(1, 6)):
                act(store, chance)
                store.save_soon()
        shown = state(store)
        disk.kill()
        store = disk.open()
        assert (state(store), troubles(store), store.offers) == (shown, [], [])
    disk.close()
    assert pending.list_pending(disk.folders.data) == []


@pytest.mark.parametrize("harm", ["deleted", "emptied", "cut short", "zeroed", "flipped"])
def test_a_pending_file_that_is_harmed_is_reported_once(disk, harm):
    disk.fill()
    (store := disk.open()).save()
    move_and_kill(disk, store, 2)
    (path,) = pending.list_pending(disk.folders.data)
    data = path.read_bytes()
    harmed = {
        "cut short": data[:30],
        "zeroed": bytes(len(data)),
        "flipped": data.replace(b"12.5", b"12.4"),
    }
    path.unlink() if harm == "deleted" else path.write_bytes(harmed.get(harm, b""))
    store = disk.open()
    assert (troubles(store), figures(store), store.games.shown.cursor) == ([Restored], (5, 4, 3), 3)
    assert troubles(disk.open()) == []
    assert (harm in ("cut short", "flipped")) == path.with_suffix(".damaged-1").exists()


def test_a_player_s_own_file_is_not_taken_for_a_pending_one(disk):
    disk.fill()
    (path := disk.folders.data / "pending-notes.txt").write_text("Deals to try again: 1, 2 and 3")
    assert troubles(disk.open()) == []
    disk.close()
    assert path.exists()


def test_a_write_that_is_cut_short_leaves_the_one_before_it_whole(tmp_path):
    file, chance, before = pending.PendingFile(tmp_path, "0" * 16), Random(1), None
    for _ in range(50):
        file.add("examined", "key", chance.randrange(10 ** chance.randrange(1, 60)))
        file.write(0)
        (path,) = pending.list_pending(tmp_path)
        data, found = path.read_bytes(), pending.read_pending(path)[0]
        if before:
            header, stamp = before
            path.write_bytes(header + data[len(header) :])
            assert pending.read_pending(path)[0] == stamp
            path.write_bytes(data)
        before = data[: pending._HEADER.size], found
    assert len(data) < 400


def test_a_win_outlives_a_kill_and_a_damaged_database_together(disk):
    with no_commit_ends(store := disk.fill()):
        win(store, store.games.shown)
        store.save_soon()
    disk.kill()
    (disk.root / DATABASE).write_bytes(b"junk")
    assert troubles(disk.open()) == [Damaged]
    assert figures(disk.open(restore=True)) == (6, 5, 4)


def test_a_pending_file_that_is_put_back_undoes_nothing(disk, tmp_path):
    move_and_kill(disk, disk.fill(), 2)
    (path,) = pending.list_pending(disk.folders.data)
    kept = shutil.copy(path, tmp_path)
    (store := disk.open()).games.shown.cursor = 1
    disk.close()
    shutil.copy(kept, path)
    assert (troubles(store := disk.open()), store.games.shown.cursor) == ([], 1)


def test_a_merge_during_play_writes_the_game_on_the_table(disk, other):
    other.open().record(result(9))
    store = disk.fill()
    (disk.root / DATABASE).write_bytes(other.contents()[DATABASE])
    store.record(result(5))
    store.save_soon()
    store.wait()
    assert Disk(disk.root).open().games.shown.id == store.games.shown.id
