"""Reviews: why a game was lost, where a win wasted moves, and the lines that can be watched."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.engine.board import format_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.message import Message
from bakersdozen.engine.record import Record
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.modes.review.model import ReviewModel, Subject
from bakersdozen.play.kinds import GameKind
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.state.view import Bar, Button
from tests.coach.losses.mistakes import known_mistakes
from tests.coach.waste.wins import careless_wins
from tests.corpus import moves, rows, winning_line
from tests.player import LEFT, wait_until

NUMBER, LOSING, PLAYED = 3002, 16, moves(rows("turning-points.tsv")[0][2])
BEFORE, MISTAKE = deal(NUMBER).play_all(PLAYED[: LOSING - 1]), PLAYED[LOSING - 1]


@pytest.fixture
def lost(launch):
    player = launch(NUMBER)
    player.play(PLAYED[: LOSING + 1])
    return player


@pytest.fixture
def taught(lost):
    lost.press("Y")
    lost.await_answer()
    return lost


@pytest.fixture
def won(player):
    """Deal 1, won well over par."""
    player.play(winning_line(1))
    wait_until(lambda: player.game.par, 90)
    return player


def timeline(player):
    return player.app.parts.mode_bar.track.timeline


def assert_stops_at_the_mistake(player):
    assert player.table.position == BEFORE
    assert player.marks.mistake == MISTAKE
    assert player.message.startswith(MISTAKE.card.label)


def read_to_the_end(player):
    while "previous" in player.offers or "options" in player.offers:
        player.press("Return")


def test_y_leads_with_the_better_move_then_gives_a_link_at_a_time_then_the_pattern(taught):
    explanation, after = explain(BEFORE, MISTAKE, 30), BEFORE.play(MISTAKE)
    assert_stops_at_the_mistake(taught)
    assert (taught.marks.steps or (taught.marks.arrow,))[0] == explanation.better.line[0]
    for link in explanation.links:
        taught.press("Return")
        assert taught.table.position == after.play_all(link.moves)
        assert (set(taught.marks.lit), taught.marks.dim) == (set(link.cards), True)
    taught.press("Return")
    pattern = PATTERNS[explanation.pattern]
    assert taught.panel.startswith(pattern.name) and pattern.habit in taught.panel
    taught.press("Return")
    assert (taught.is_playing, taught.position, taught.marks.dim) == (True, BEFORE, False)
    assert taught.hint() == explanation.better.line[0]
    taught.play(explanation.better.line)
    assert (taught.figures.played, taught.figures.won, taught.figures.unassisted) == (1, 1, 0)


def test_the_whole_stuck_set_shows_on_request_and_up_goes_back_a_page(taught):
    first = taught.message
    taught.press("Down")
    link = taught.message
    taught.push("previous")
    assert taught.message == first != link
    taught.press("Down", "Down", "Up")
    assert taught.message == link
    taught.push("stuck")
    assert set(taught.marks.bright) == set(explain(BEFORE, MISTAKE, 30).stuck)


def test_other_moves_are_judged_truly(taught):
    taught.push("options")
    marks = taught.marks
    assert {*marks.safe_moves, *marks.losing_moves} == set(BEFORE.legal_moves())
    for move in BEFORE.legal_moves():
        is_safe = solve(BEFORE.play(move), 30).verdict is Verdict.WINNABLE
        assert is_safe == (move in marks.safe_moves)


def test_the_better_way_is_followed_by_enter_or_a_click_and_the_game_waits(taught):
    read_to_the_end(taught)
    taught.push("show")
    position = BEFORE.play(move := taught.marks.arrow)
    taught.click(next(card for card in BEFORE.tops if card != move.card))
    assert taught.table.position == BEFORE
    taught.click(move.card)
    while arrow := taught.marks.arrow:
        assert taught.table.position == position
        taught.press("Return")
        position = position.play(arrow)
    assert position.is_won
    taught.press("Esc")
    assert taught.panel
    taught.press("Esc")
    assert (taught.is_playing, taught.game.move_count) == (True, LOSING + 1)


@pytest.mark.parametrize(("steps", "is_timed"), [(10, True), (11, False)])
def test_skipping_along_the_coach_s_line_sets_no_best_time(taught, steps, is_timed):
    read_to_the_end(taught)
    taught.push("show")
    line = taught.model.record.moves
    taught.press(*["Right"] * steps)
    taught.push("resume")
    taught.play(line[taught.game.move_count :])
    assert (taught.figures.won, taught.figures.best_time is not None) == (1, is_timed)


def test_keys_the_wheel_and_the_timeline_step_through_the_game(taught):
    assert timeline(taught).verdicts == (Verdict.WINNABLE,) * LOSING + (Verdict.LOST,) * 2
    assert timeline(taught).flags == (LOSING - 1,)
    taught.press("Left", "Left", "U")
    point, none = QPointF(9, 9), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    turn = QWheelEvent(point, point, QPoint(), QPoint(0, 120), *none, Qt.ScrollPhase(0), False)
    QApplication.sendEvent(taught.view.viewport(), turn)
    assert taught.table.position == deal(NUMBER).play_all(PLAYED[: LOSING - 4])
    track = taught.app.parts.mode_bar.track
    QTest.mouseClick(track, LEFT, pos=track.rect().bottomRight())
    assert "no way to win" in taught.message
    taught.press("Return")
    assert_stops_at_the_mistake(taught)
    taught.press("Left")
    taught.push("resume")
    assert taught.game.move_count == LOSING - 2
    taught.assert_table_matches()


@pytest.mark.parametrize("way", ["verdict", "hint", "rewind", "live"])
def test_the_explanation_is_offered_wherever_the_player_learns_of_the_loss(lost, way):
    if way == "live":
        lost.app.profile.prefer(live_verdict=True)
    else:
        lost.press("W")  # A hint gives the solver only a second.
        lost.await_answer()
        lost.press("Esc")
        lost.choose(way)
    wait_until(lambda: "why" in lost.offers)
    assert (lost.buttons["why"].text() == "Why?") == (way != "rewind")
    lost.push("why")
    assert_stops_at_the_mistake(lost)


def test_giving_up_a_lost_game_offers_its_explanation_in_a_line(lost):
    lost.press("N", "Return")
    fresh = lost.game
    wait_until(lambda: lost.offers == ["why_last"])
    lost.push("why_last")
    assert_stops_at_the_mistake(lost)
    lost.push("retry")
    assert (lost.game.kind, lost.position, fresh.assisted) == (GameKind.RETRY, BEFORE, False)


def test_giving_up_a_game_that_could_be_won_says_nothing(player):
    player.play("AC>F")
    player.press("N", "Return")
    wait_until(lambda: player.app.solver.is_idle, 90)
    assert ("last game" in player.message, player.offers) == (False, [])


def test_a_slip_onto_the_why_key_is_no_help(player):
    player.play("AC>F")
    player.press("Y")
    player.await_answer()
    assert (player.is_playing, player.game.assisted) == (True, False)
    player.press("Return")
    assert (player.message, player.game.assisted) == ("Yes, you can still win.", True)


def test_a_verdict_of_lost_stays_until_the_mistake_is_undone(lost):
    lost.press("W")
    lost.await_answer()
    lost.press("U")
    lost.press("R")
    assert ("can't be won" in lost.message, lost.app.presenter.view.main_button) == (True, None)
    lost.press("U", "U")
    assert lost.message == ""


def test_with_no_losing_move_in_sight_the_review_ends_at_the_last_sure_win():
    record, played = Record(deal(NUMBER), NUMBER, PLAYED[: LOSING + 1]), []
    verdicts = (Verdict.WINNABLE,) * 9 + (Verdict.UNKNOWN,) * (LOSING - 9) + (Verdict.LOST,) * 2

    def ask(request, done):
        is_review = isinstance(request, ReviewLines)
        done((Review(verdicts, None, ()),) if is_review else explain(request.position, None, 30))

    bar = Bar(Message("Review"), Button("leave"))
    model = ReviewModel(Subject(record, bar, play_from=lambda line, _: played.append(line)), ask)
    assert str(model.view().line.headline) == f"By move {LOSING} the game was lost."
    while not played:
        model.view().main_button.press()
    assert played == [PLAYED[:8]]


@pytest.mark.parametrize(("row", "advised"), [(11, True), (25, False)])
def test_a_loss_with_no_pattern_gets_advice_only_if_it_used_up_a_last_free_card(
    player, row, advised
):
    position, move = known_mistakes()[row]
    player.paste(format_board(position))
    player.play([move])
    player.press("Y")
    player.await_answer()
    read_to_the_end(player)
    assert player.message.startswith("Next time:")
    assert ("Before you use up the last free 7" in player.message) == advised


def test_a_board_that_was_lost_from_the_start_is_explained_too(player):
    player.paste("QS KS")
    player.press("Return")
    player.await_answer()
    assert "could not be won from the start" in player.message
    player.press("Return")
    assert player.marks.lit


@pytest.mark.parametrize("way_back", ["undo", "rewind", "restart"])
def test_a_mistake_that_was_taken_back_is_in_the_review_of_the_win_for_good(lost, launch, way_back):
    for _ in range(2 if way_back == "undo" else 1):
        lost.choose(way_back)
    lost.await_answer()
    lost.play(solve(lost.position, 30).moves)
    player = launch()
    player.press("N")
    game = player.game
    player.press("S", "Right")
    player.answer("Review")
    player.await_answer()
    (place,) = timeline(player).flags
    player.app.parts.mode_bar.track.setValue(place + 1)
    player.press("Left")
    player.await_answer()
    assert_stops_at_the_mistake(player)
    assert "you took it back" in player.message
    player.push("retry")
    assert (player.game.kind, player.position) == (GameKind.RETRY, BEFORE)
    assert (player.store.games.ordinary, player.figures.played) == (game, 1)


def test_a_win_over_par_stops_at_three_moments_and_the_rest_are_a_step_away(won):
    line, stops = winning_line(1), []
    won.press("Return")
    won.await_answer()
    assert sum(cost for _, cost in timeline(won).costs) >= len(line) - won.game.par
    for count in (3, 99):
        while not won.panel:
            stops.append(at := timeline(won).move)
            assert (won.table.position, won.marks.mistake) == (
                deal(1).play_all(line[:at]),
                line[at],
            )
            won.press("Return")
        assert len(set(stops)) == len(stops) == 3 if count == 3 else len(set(stops)) > 3
        assert f"You took {len(line)} moves." in won.panel
        if count == 3:
            won.push("rest")
    won.press("Return")
    assert (won.game.kind, won.position) == (GameKind.RETRY, deal(1))


def test_the_shorter_way_is_practice_and_hints_lead_along_it(won):
    won.press("Return")
    won.await_answer()
    cost = int(won.message.split(" cost ")[1].split()[0])
    won.push("retry")
    assert won.game.kind is GameKind.RETRY
    while not won.position.is_won:
        won.hint()
        won.press("Return")
    assert won.game.move_count <= len(winning_line(1)) - cost
    assert (won.figures.played, won.figures.unassisted) == (1, 1)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_past_win_of_any_rule_set_is_reviewed_and_its_par_watched(launch, rules):
    record = next(iter(careless_wins(rules, 1)))
    player = launch(record.number, rules)
    player.play(record.moves)
    wait_until(lambda: player.game.par, 90)
    par = player.game.par
    player.press("N")
    player.app.reviewing.past_game(next(player.app.profile.past_games())._replace(par=par))
    player.await_answer()
    assert sum(cost for _, cost in timeline(player).costs) >= len(record.moves) - par
    while not player.panel:
        player.press("Return")
    player.push("par")
    assert (len(player.model.record.moves), player.model.record.end.is_won) == (par, True)


def test_par_can_be_watched_once_a_game_has_ended_at_no_cost(won):
    assert won.window.commands["watch"].text() == "Watch par"
    won.choose("watch")
    assert (won.dialog, won.table.position) == (None, deal(1))
    assert len(won.model.record.moves) == won.game.par
    won.press("Esc")
    assert (won.figures.played, won.figures.unassisted, won.figures.streak) == (1, 1, 1)


def test_watching_asks_ends_the_game_as_a_loss_and_can_be_played_from(lost, launch):
    lost.choose("watch")
    assert "will count as a loss" in lost.question
    lost.press("Return")
    lost.await_answer()
    assert (lost.table.position, "last point" in lost.message) == (BEFORE, True)
    lost.push("speed")
    wait_until(lambda: timeline(lost).move >= LOSING)
    lost.press("Space")
    stopped_at = timeline(lost).move
    lost.press("Right")
    assert timeline(lost)[1:] == (stopped_at + 1, (), (), False)
    assert lost.message.startswith(lost.marks.arrow.card.label)
    solution = lost.model.record.moves
    lost.push("resume")
    lost.play(solution[stopped_at + 1 :])
    assert "has ended" in lost.panel
    assert (lost.figures.played, lost.figures.won) == (1, 0)
    assert launch().app.profile.preferences.watch_speed == "fast"


def test_a_review_of_an_old_game_leaves_the_current_one_waiting(lost):
    lost.app.dealing.replay(1, lost.game.rules)
    lost.press("Return")
    lost.play("AC>F")
    lost.press("S", "Right")
    lost.answer("Review")
    lost.window.showMinimized()
    lost.await_answer()
    lost.window.showNormal()
    assert_stops_at_the_mistake(lost)
    lost.wait(5)
    lost.press("Esc")
    lost.assert_table_matches()
    assert (lost.game.at_stake, lost.game.assisted, lost.game.seconds) == (True, False, 0)
