"""Files as each released format version wrote them. They never change, and must always open."""

from datetime import date

import pytest

from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.daily import DayMark
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Challenge
from bakersdozen.play.kinds import GameKind, Help
from bakersdozen.storage.settings import Settings
from bakersdozen.storage.text_input import read_text
from tests.storage.data import SAMPLES, exported, figures, imported, offered, past, troubles

VERSIONS = ["v1", "v2", "v3"]


@pytest.fixture(params=["stored", "upgraded", "exported", "upgraded and exported"])
def arrive(request, disk, other):
    """Each way in which a sample reaches a player. Gives the store and the games in progress."""

    def arrive(sample):
        if request.param == "exported":
            data = (SAMPLES / sample / "export.json").read_bytes()
        else:
            store = disk.lay(sample).open()
            if request.param == "upgraded":
                store.save()
                store = disk.open()
            assert troubles(store) == []
            if request.param != "upgraded and exported":
                return store, list(store.games)
            data = exported(store)
        imported(other.open(), data)
        imported(store := other.open(), data)
        return store, offered(store)

    return arrive


def assert_whole(store, game):
    assert troubles(store) == []
    assert figures(store) == (5, 4, 3)
    assert store.calendar[date(2026, 1, 1)] is DayMark.WON_ON_THE_DAY
    assert (store.preferences.felt, store.settings.keys["undo"]) == ("wine", ("Ctrl+,", "X"))
    assert (game.number, game.move_count, len(game.steps), game.seconds) == (1, 3, 4, 12.5)


@pytest.mark.parametrize("sample", VERSIONS)
def test_what_every_version_has(arrive, sample):
    store, games = arrive(sample)
    assert_whole(store, games[-1])
    assert past(store)[-5:] == [4, 3, 2, 1, 0]
    assert store.statistics(BAKERS_DOZEN).best_time == 100


@pytest.mark.parametrize("sample", VERSIONS)
def test_a_game_file(sample):
    assert parse_record(read_text(SAMPLES / sample / "game.bdgame")).end.is_won


@pytest.mark.parametrize("sample", VERSIONS[1:])
def test_what_version_2_added(arrive, sample):
    store, (daily, _) = arrive(sample)
    assert (daily.day, daily.help, daily.undos) == (date(2026, 1, 2), {Help.HINT: 1}, 1)
    assert len(daily.dropped) == 1
    assert store.deal_notes(BAKERS_DOZEN, 7) == DealNotes(helped=True, par=66)
    assert store.learning.attempt("first") == (True, 2, False, True)
    assert store.learning.latest_mistakes()[0].tip == "low-cards"
    assert store.calendar.best(date(2026, 1, 1))[:3] == (1, 60, 100.0)
    assert len(list(store.past_games())[-1].side_records()) == 1
    assert store.preferences.foundations == "left"


def test_what_version_3_added(arrive):
    store, games = arrive("v3")
    latest, learning = next(store.past_games()), store.learning
    assert (latest.utc_offset, latest.restarts, latest.coach_moves) == (-420, 1, 11)
    assert (len(latest.profile), games[-1].coach_moves, store.settings.keys["hint"]) == (
        16,
        2,
        ("@",),
    )
    assert (learning.attempt("puzzle").missed, learning.losing_moves("1" * 16)) == (True, 2)
    assert learning.pattern_counts() == {"musical-chairs": 2}
    assert (sorted(learning.drills), list(learning.log)) == (["first", "second"], ["a"])


def test_waiting_games_and_practice(arrive):
    store, games = arrive("v2-practice")
    daily, ordinary, *practice = games
    assert (daily.kind, daily.seconds) == (GameKind.DAILY, 7)
    assert (ordinary.number, ordinary.move_count, ordinary.assisted) == (3, 5, True)
    if store.games.shown:
        assert [(each.puzzle, each.move_count) for each in practice] == [("84031c21", 1)]
    attempts = [store.learning.attempt(each) for each in ("b8f0c753", "e4d9d76f", "84031c21")]
    assert [each[:3] for each in attempts] == [(True, 1, False), (True, 2, True), (False, 1, False)]
    mistakes = store.learning.latest_mistakes()
    assert [store.learning.attempt(each.id).solved for each in mistakes] == [False, True]
    assert (figures(store), len(store.learning.examined)) == ((2, 1, 0), 1)


@pytest.mark.parametrize("sample", ["v1-carried", "v2-carried"])
def test_totals_that_outlived_their_games(arrive, sample):
    store, _ = arrive(sample)
    assert (figures(store), past(store)) == ((6, 5, 4), [5, 1, 0])
    assert store.calendar[date(2026, 1, 1)] is DayMark.WON_ON_THE_DAY
    imported(store, (SAMPLES / "v1/export.json").read_bytes(), are_counted=True)
    assert (figures(store), past(store)) == ((6, 5, 4), [5, 4, 3, 2, 1, 0])


@pytest.mark.parametrize("sample", ["v2-reset", "v3-reset"])
def test_a_reset(arrive, sample):
    store, _ = arrive(sample)
    assert (figures(store), len(past(store))) == ((1, 1, 1), 6)


def test_records_of_unknown_kinds_spare_the_rest_and_stay_in_their_files(arrive):
    store, games = arrive("v2-unknown")
    assert (figures(store), len(past(store)), len(games)) == ((5, 4, 3), 5, 1)
    assert b"castles-in-spain" in exported(store)


def test_version_3_s_totals_know_their_own_games(arrive):
    store, _ = arrive("v3-carried")
    assert (figures(store), past(store)) == ((6, 5, 4), [5])
    imported(store, (SAMPLES / "v3-carried/export-before.json").read_bytes())
    assert (figures(store), past(store)) == ((6, 5, 4), [5, 4, 3, 2, 1, 0])


def test_version_3_s_drill_answers(arrive):
    store, _ = arrive("v3-drills")
    assert (len(store.learning.log), len(store.learning.drills)) == (10, 4)


def test_version_3_does_not_read_the_old_files_beside_it_again(arrive):
    store, games = arrive("v3-upgraded")
    assert (figures(store), len(past(store)), games[-1].number) == ((1, 1, 1), 7, 2)


@pytest.mark.parametrize(
    ("sample", "played", "deal", "moves", "answers"),
    [("v3-killed", 5, 1, 40, 10), ("v3-unsaved", 6, 2, 3, 2)],
)
def test_what_version_3_left_beside_its_database(disk, sample, played, deal, moves, answers):
    disk.lay(sample)
    for _ in range(2):
        store = disk.open()
        game = store.games.shown
        assert (figures(store)[0], game.number, game.move_count) == (played, deal, moves)
        assert (len(store.learning.log), troubles(store), store.offers) == (answers, [], [])
        store.save()
    assert not list(disk.root.glob("data/*.sqlite-*"))


@pytest.mark.parametrize("sample", VERSIONS)
def test_a_stored_choice_outlives_a_new_default(disk, sample):
    disk.lay(sample).open().save()
    (settings := Settings(disk.folders.settings)).prefer(auto_finish=True)
    settings.load()
    assert settings.preferences.auto_finish is False


def test_the_moves_that_a_kill_of_version_4_left_uncommitted(disk):
    store = disk.lay("v4-killed").open()
    assert (figures(store), store.games.shown.move_count, troubles(store)) == ((6, 5, 4), 2, [])


def test_what_version_4_added(arrive):
    store, games = arrive("v4")
    game, learning = games[-1], store.learning
    assert (len(game.bookmark), game.challenge) == (2, Challenge(70, 187.0, 2))
    assert [(each.kind, each.reason) for each in learning.drills.values()] == [("short", "twice")]
    assert [each.wasted for each in learning.latest_mistakes(wasted=True)] == [2]
    assert (figures(store), past(store)) == ((7, 5, 1), [6, 5])  # The first has a date in 2031.
