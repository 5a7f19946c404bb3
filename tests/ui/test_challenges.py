"""A result that is shared, and played against."""

from datetime import date
from importlib.resources import files

import pytest
from PySide6.QtCore import QMimeData, QTranslator, QUrl

from bakersdozen import arguments
from bakersdozen.desktop.languages import LANGUAGES
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.shared_result import find_shared_deal
from bakersdozen.modes.playing.challenge import comparison
from bakersdozen.play.game import Challenge
from bakersdozen.play.kinds import GameKind
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.play.result import Score
from tests.corpus import winning_line
from tests.results import rated, result

TODAY = date(2026, 7, 26)
FRIEND = "Your friend won with 99 moves in 3:07."


def shared(link="#1"):
    return f"Baker's Dozen {link}\nGewonnen: 3:07 · 99 Züge · Par 68 (+31) · ★★☆\n<b>ohne</b> Hilfe"


def win(player, seconds):
    """Win deal 1. Only the first move and the last are made by hand."""
    first, *middle, last = winning_line(1)
    player.play([first])
    player.wait(seconds)
    player.app.current.take(tuple(middle))
    player.play([last])


@pytest.fixture
def start(launch):
    return lambda deal, **preferences: launch(deal, auto_finish=False, **preferences)


def test_a_result_from_any_language_gives_the_same_figures(player, qapp):
    texts = set()
    for language in LANGUAGES:
        translator = QTranslator()
        folder = files("resources") / "translations"
        assert translator.load(str(folder / f"bakersdozen_{language}.qm"))
        qapp.installTranslator(translator)
        try:
            player.app.sharing.share(rated(1, 71, seconds=3787.9, undos=60, restarts=2))
        finally:
            qapp.removeTranslator(translator)
        texts.add(qapp.clipboard().text())
    assert len(texts) == 8
    assert {find_shared_deal(text).win for text in texts} == {(71, 3787, 2)}


def test_a_result_carries_the_stars_of_its_win_and_tells_of_a_restart(start, qapp):
    player = start(1)
    player.play(winning_line(1)[:2])
    player.choose("restart")
    win(player, 5)
    player.answer("Copy my result")
    link, score, conditions = qapp.clipboard().text().splitlines()
    assert (link, score[:12]) == ("Baker's Dozen #1", "Won: 0:05 · ")
    assert score.count("★") == player.stars == next(player.store.past_games()).stars
    assert conditions.endswith("no help · 1 restart")


def test_the_score_to_beat_is_shown_and_saved_and_the_win_compares_the_two(start, launch):
    player = start(2)
    player.paste(shared())
    assert (player.game.number, player.game.counts) == (1, True)
    assert player.message.endswith(f"{FRIEND} Can you beat that?")
    assert player.note == "Your friend earned 2 stars."
    player = launch()
    assert FRIEND in player.message
    win(player, 200)
    moves = len(winning_line(1))
    assert player.panel.endswith(f"{moves} moves in 3:20. {FRIEND} You took fewer moves!")
    player.choose("for_par")
    assert FRIEND in player.message


@pytest.mark.parametrize(
    ("moves", "seconds", "words"),
    [
        (70, 186.9, "You were faster, and took fewer moves!"),
        (70, 187.0, "You took fewer moves!"),
        (71, 100, "You took as many moves, and were faster!"),
        (71, 187.9, "You took just as many moves."),
        (72, 100, "You were faster, but took more moves."),
        (72, 200, "You took more moves this time."),
    ],
)
def test_the_comparison_is_true(moves, seconds, words):
    assert str(comparison(Challenge(71, 187), Score(moves, None, seconds), True)) == words


@pytest.mark.parametrize(
    ("hidden", "friend"),
    [
        ({"show_clock": False}, "Your friend won with 99 moves."),
        ({"show_moves": False}, "Your friend won in 3:07."),
        ({"show_clock": False, "show_moves": False}, "Your friend won this deal."),
    ],
)
def test_hidden_figures_stay_hidden(start, hidden, friend):
    player = start(2, **hidden)
    player.paste(shared())
    assert f"{friend} Can" in player.message
    win(player, 5)
    assert friend in player.panel
    assert ("0:05" in player.panel or "faster" in player.panel) == ("show_clock" not in hidden)
    assert (f"{len(winning_line(1))} moves" in player.panel) == ("show_moves" not in hidden)


def test_a_challenge_that_would_cost_a_game_asks_first_and_names_the_score(player):
    player.play(winning_line(1)[:1])
    player.paste(shared("#7"))
    assert player.question == f"{FRIEND} Play deal #7? This game will count as a loss."
    player.answer("Cancel")
    assert (player.game.number, player.game.challenge) == (1, None)
    player.paste(shared("#7"))
    player.answer("Play")
    assert (player.game.number, FRIEND in player.message) == (7, True)


@pytest.mark.parametrize("keys", [(), ("T",)], ids=["on the table", "waiting"])
def test_a_game_of_that_deal_goes_on_against_the_score(start, keys):
    player = start(1, careful="never")
    player.play(winning_line(1)[:1])
    begun = player.game
    player.press(*keys)
    player.paste(shared())
    assert (player.dialog, player.game, player.figures.played) == (None, begun, 0)
    assert (begun.move_count, player.message) == (1, FRIEND)


def test_a_day_s_deal_counts_for_its_day_and_once_won_is_practice(player):
    player.paste(shared(TODAY))
    assert (player.game.day, player.game.challenge) == (TODAY, Challenge(99, 187, 2))
    day, line = date(2026, 7, 1), format_moves(winning_line(1))
    player.store.record(result(1, day=day, number=20260701, line=line))
    player.paste(shared(day))
    assert (player.game.kind, player.game.number) == (GameKind.RETRY, 20260701)
    assert player.message.endswith(f"{FRIEND} Your best on this deal is {line.count('>')} moves.")


def test_a_dropped_file_and_the_command_line_bring_the_score_too(launch, tmp_path):
    (path := tmp_path / "result.txt").write_text(shared("#7"), encoding="utf-16")
    player, dropped = launch(1), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(path)])
    player.window.dropped.emit(dropped)
    assert (player.game.number, FRIEND in player.message) == (7, True)
    player = launch(request=arguments._request_in(shared("#8"), LaunchRequest()))
    assert (player.game.number, FRIEND in player.message) == (8, True)


def test_a_new_player_is_welcomed_with_the_score_in_view(launch):
    player = launch(request=arguments._request_in(shared(), LaunchRequest()), welcomed=False)
    assert ("Welcome" in player.panel, player.note, player.game.number) == (True, FRIEND, 1)
