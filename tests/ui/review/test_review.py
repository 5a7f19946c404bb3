"""Reviews: why a game was lost, the cards that can be tried, journeys, and lines to watch."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Spot
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.play.kinds import GameKind
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Review, Verdict
from bakersdozen.ui.common.text import translated
from tests.coach.waste.wins import careless_wins
from tests.corpus import moves, rows, winning_line
from tests.player import LEFT, wait_until

NUMBER, LOSING, PLAYED = 3002, 16, moves(rows("turning-points.tsv")[0][2])
BEFORE, MISTAKE = deal(NUMBER).play_all(PLAYED[: LOSING - 1]), PLAYED[LOSING - 1]


@pytest.fixture(scope="module")
def explanation():
    return explain(BEFORE, MISTAKE, 30)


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
    return player.app.parts.mode_bar.strip.timeline


def assert_stops_at_the_mistake(player):
    player.await_answer()
    assert (player.table.position, player.marks.mistake) == (BEFORE, MISTAKE)
    assert MISTAKE.card.label in player.message


def try_moves(player, line):
    for move in line:
        player.play([move])
        player.await_answer()


def is_winnable(position):
    return solve(position, 30).verdict is Verdict.WINNABLE


def test_why_winds_back_to_one_screen_with_one_arrow_and_the_reason(taught, explanation):
    assert_stops_at_the_mistake(taught)
    reason, marks = explanation.reason, taught.marks
    assert taught.message.startswith("Back 2 moves") and translated(reason.text) in taught.message
    assert (marks.lit, marks.dim, marks.arrow, marks.ghosts) == (reason.cards, True, None, ())
    assert taught.note == f"{PATTERNS[explanation.pattern].name} {translated(explanation.advice)}"
    assert taught.offers == ["proof", "show"]


def test_every_try_is_answered_truly_and_changes_no_game(taught):
    heard, steps = set(), list(taught.game.steps)
    advised = taught.model.here.explanation.better.line[0]
    for move in BEFORE.legal_moves():
        try_moves(taught, [move])
        headline = translated(taught.line.words.headline)
        is_bad_news = headline in ("That loses too.", "That is the same mistake.")
        assert is_bad_news != is_winnable(BEFORE.play(move)), move
        assert (headline == "That is the same mistake.") == (move == MISTAKE)
        assert not is_bad_news or move.card in taught.marks.lit
        assert (headline == "Good start.") == (move == advised)
        heard.add(headline)
        taught.press("U")
        assert_stops_at_the_mistake(taught)
    assert "Safe, but the trap is still there." in heard
    assert taught.game.steps == steps == taught.store.games.ordinary.steps


def test_the_player_solves_it_and_plays_on_to_a_win_with_help(taught, explanation):
    line, steps = explanation.better.line, explanation.better.steps
    for move in line[:steps]:
        if "That solves it!" not in taught.message:
            try_moves(taught, [move])
    assert "That solves it!" in taught.message
    solved = taught.table.position
    taught.press("Return")
    assert (taught.is_playing, taught.position, taught.marks.dim) == (True, solved, False)
    taught.play(solve(solved, 30).moves)
    assert (taught.figures.played, taught.figures.won, taught.figures.unassisted) == (1, 1, 0)


def test_with_no_animation_show_me_is_stepped_through(taught, explanation):
    better, position = explanation.better, BEFORE
    taught.press("Return")
    for move in better.line[: better.steps]:
        assert (taught.table.position, taught.marks.arrow) == (position, move)
        assert not taught.app.presenter._timer.isActive()
        taught.press("Return")
        position = position.play(move)
    assert (taught.table.position, translated(better.text) in taught.message) == (position, True)
    taught.press("Esc")
    assert_stops_at_the_mistake(taught)
    taught.press("Esc")
    assert (taught.is_playing, taught.game.move_count) == (True, LOSING + 1)


def test_with_animation_show_me_plays_by_itself(taught, explanation, monkeypatch):
    monkeypatch.setattr("bakersdozen.modes.review.tries.SHOW_MS", 1)
    taught.app.profile.prefer(animation="fast")
    taught.push("show")
    wait_until(lambda: "That solves it!" in taught.message)
    assert taught.table.position == BEFORE.play_all(
        explanation.better.line[: explanation.better.steps]
    )


def test_the_proof_is_one_list_whose_lines_light_their_cards(taught, explanation):
    taught.push("proof")
    proof, links = taught.app.parts.proof, explanation.links
    wait_until(lambda: len(proof.rows) == len(links))
    assert [row.words for row in proof.rows] == [translated(link.text) for link in links]
    assert not proof.geometry().intersects(taught.view.geometry())
    for link in links:
        assert taught.table.position == BEFORE.play_all([MISTAKE, *link.moves])
        assert set(taught.marks.lit) == {*link.cards, *link.bright}
        taught.press("Down")
    QTest.mouseClick(proof.rows[1], LEFT)
    assert set(taught.marks.lit) == {*links[1].cards, *links[1].bright}
    wait_until(lambda: [row for row in proof.rows if row.objectName()] == [proof.rows[1]])
    taught.press("Esc")
    assert_stops_at_the_mistake(taught)
    assert (proof.isVisible(), taught.view.width()) == (False, taught.window.width())


def test_ticks_and_crosses_are_true_and_wait_for_the_first_try(taught):
    wait_until(lambda: taught.app.solver.is_idle, 90)
    assert (taught.marks.safe_moves, taught.marks.losing_moves) == ((), ())
    try_moves(taught, [MISTAKE])
    taught.press("Return")
    marks = taught.marks
    assert {*marks.safe_moves, *marks.losing_moves} == set(BEFORE.legal_moves())
    assert all(is_winnable(BEFORE.play(m)) == (m in marks.safe_moves) for m in BEFORE.legal_moves())


def test_any_position_is_live_as_far_as_one_likes_and_one_press_goes_back(taught):
    taught.press("Home")
    line = solve(deal(NUMBER), 30).moves
    try_moves(taught, line[:4])
    assert taught.message.startswith("That is safe.")
    taught.press("Left")
    assert taught.table.position == deal(NUMBER).play_all(line[:3])
    taught.press("Esc")
    assert (taught.table.position, taught.is_playing) == (deal(NUMBER), False)
    taught.press("End")
    try_moves(taught, [next(taught.table.position.legal_moves())])
    assert ("no way to win" in taught.message, "play_on" in taught.offers) == (True, False)


def test_a_try_can_be_made_with_the_cursor(taught):
    taught.press("Down")
    for pile in (BEFORE.pile_of(MISTAKE.card), BEFORE.destination(MISTAKE)):
        taught.steer(pile)
        taught.press("Return")
    taught.await_answer()
    assert taught.message.startswith("That is the same mistake.")


@pytest.mark.parametrize(("steps", "is_timed"), [(10, True), (11, False)])
def test_skipping_along_the_coach_s_line_sets_no_best_time(taught, explanation, steps, is_timed):
    taught.press(*["Return"] * (explanation.better.steps + 1))
    taught.push("show_win")
    taught.press(*["Return"] * (steps - explanation.better.steps))
    taught.push("stop")
    taught.push("play_on")
    taught.play(explanation.better.line[steps:])
    assert (taught.figures.won, taught.figures.best_time is not None) == (1, is_timed)


def test_keys_the_wheel_and_the_timeline_step_through_the_game(taught):
    assert timeline(taught).verdicts == (Verdict.WINNABLE,) * LOSING + (Verdict.LOST,) * 2
    assert timeline(taught).mistakes == (LOSING - 1,)
    taught.press("Left", "U")
    point, none = QPointF(9, 9), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    turn = QWheelEvent(point, point, QPoint(), QPoint(0, 120), *none, Qt.ScrollPhase(0), False)
    QApplication.sendEvent(taught.view.viewport(), turn)
    assert taught.table.position == deal(NUMBER).play_all(PLAYED[: LOSING - 4])
    assert taught.marks.last_move == PLAYED[LOSING - 5]
    strip = taught.app.parts.mode_bar.strip
    QTest.mouseClick(strip, LEFT, pos=strip.rect().bottomRight())
    assert "no way to win" in taught.message
    taught.press("Return")
    assert_stops_at_the_mistake(taught)


@pytest.mark.parametrize("way", ["verdict", "hint", "rewind", "live"])
def test_the_explanation_is_offered_wherever_the_player_learns_of_the_loss(lost, way):
    if way == "live":
        lost.app.profile.prefer(live_verdict=True)
    else:
        lost.choose(way)
    wait_until(lambda: "why" in lost.offers)
    lost.push("why")
    assert_stops_at_the_mistake(lost)


def test_the_fatal_move_is_recognised_when_it_is_played_again(taught):
    taught.press("Esc", "U", "U")
    taught.play([MISTAKE])
    assert taught.message.startswith("The same mistake!")
    taught.press("Return")
    assert taught.position == BEFORE


def test_giving_up_a_lost_game_offers_its_explanation_in_a_line(lost, explanation):
    lost.press("N", "Return")
    fresh = lost.game
    wait_until(lambda: lost.offers == ["why_last"])
    lost.push("why_last")
    assert_stops_at_the_mistake(lost)
    try_moves(lost, explanation.better.line[:1])
    lost.push("play_on")
    assert (lost.game.kind, lost.game.move_count, fresh.assisted) == (GameKind.RETRY, LOSING, False)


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


def test_a_review_of_a_clean_game_asks_first_and_the_bar_then_shows_the_help(player):
    helped = player.window.toolbar.helped
    player.play("AC>F")
    player.choose("review")
    assert "counts as help" in player.question
    player.press("Esc")
    assert (player.is_playing, player.game.assisted, helped.isVisible()) == (True, False, False)
    player.choose("review")
    player.press("Return", "Esc")
    assert (player.is_playing, player.game.assisted, helped.isVisible()) == (True, True, True)
    player.play(winning_line(1)[1:])
    assert (player.note.endswith("You used the review."), player.stars) == (True, 1)


def test_a_verdict_of_lost_stays_until_the_mistake_is_undone(lost):
    lost.press("W")
    lost.await_answer()
    assert "can't be won" in lost.panel
    lost.press("U", "R")
    assert ("can't be won" in lost.message, lost.line.words.main) == (True, None)
    lost.press("U", "U")
    assert lost.message == ""


def test_with_no_losing_move_in_sight_the_review_leads_to_the_last_sure_win(lost, monkeypatch):
    verdicts = (Verdict.WINNABLE,) * 9 + (Verdict.UNKNOWN,) * (LOSING - 9) + (Verdict.LOST,) * 2
    monkeypatch.setattr(ReviewLines, "deadline", 0)
    monkeypatch.setattr(ReviewLines, "unanswered", lambda _: (Review(verdicts, None, ()),))
    lost.press("Y")
    lost.await_answer()
    assert lost.message.startswith(f"By move {LOSING} the game was lost.")
    lost.press("Return")
    assert lost.table.position == deal(NUMBER).play_all(PLAYED[:8])


def test_a_board_that_was_lost_from_the_start_is_explained_too(player):
    player.paste("QS KS")
    assert player.offers == ["new_deal", "why"]
    player.press("Return")
    player.await_answer()
    assert ("could not be won from the start" in player.message, player.offers) == (True, ["proof"])
    player.press("Return")
    assert player.marks.lit


@pytest.mark.parametrize("way_back", ["undo", "rewind", "restart"])
def test_a_mistake_that_was_taken_back_is_in_the_review_of_the_win_for_good(lost, launch, way_back):
    for _ in range(2 if way_back == "undo" else 1):
        lost.choose(way_back)
    lost.await_answer()
    lost.play(solve(lost.position, 30).moves)
    player = launch()
    player.press("N", "S", "Right")
    player.answer("Review")
    player.await_answer()
    (place,) = timeline(player).mistakes
    player.app.parts.mode_bar.strip.setValue(place + 1)
    player.press("Left")
    assert_stops_at_the_mistake(player)
    assert "you took it back" in player.message


def test_a_win_stops_at_three_journeys_at_most_and_then_sums_up(won):
    line, stops = winning_line(1), []
    won.push("review")
    assert sum(timeline(won).costs) >= len(line) - won.game.par
    while not won.panel:
        stops.append(at := timeline(won).place)
        assert (won.table.position, won.marks.mistake) == (deal(1).play_all(line[:at]), line[at])
        assert won.message.startswith(f"The {line[at].card.label} cost")
        won.press("Return")
    assert 0 < len(set(stops)) == len(stops) <= 3
    assert f"You took {len(line)} moves." in won.panel
    won.press("Return")
    assert (won.game.kind, won.position) == (GameKind.RETRY, deal(1))


def test_a_journey_shows_what_the_card_did_and_could_have_done(won):
    won.push("review")
    journey, line, start = won.model.here.journey, winning_line(1), won.table.position
    won.push("show")
    for number in journey.moves:
        assert (won.marks.mistake, won.marks.mistake.card) == (line[number - 1], journey.card)
        won.press("Return")
    won.press(*["Return"] * journey.shown)
    assert won.table.position == start.play_all(journey.line[: journey.shown])
    assert won.message == translated(journey.could)
    won.press("Return")
    assert won.table.position == start


@pytest.mark.parametrize("is_shorter", [True, False])
def test_a_journey_gives_a_number_to_beat(won, is_shorter):
    won.push("review")
    journey = won.model.here.journey
    own = winning_line(1)[journey.moves[0] - 1 :]
    assert f"fewer than {sum(move.target is not Spot.FOUNDATION for move in own)} moves" in won.note
    won.play(journey.line if is_shorter else own)
    won.await_answer()
    assert won.message.startswith("You beat it!" if is_shorter else "That is no shorter.")
    assert (won.figures.played, won.figures.unassisted) == (1, 1)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_past_win_of_any_rule_set_is_reviewed_and_its_par_watched(launch, rules):
    record = next(iter(careless_wins(rules, 1)))
    player = launch(record.number, rules)
    player.play(record.moves)
    wait_until(lambda: player.game.par, 90)
    par = player.game.par
    player.press("N")
    player.app.reviewing.past_game(next(iter(player.app.profile.past_games()))._replace(par=par))
    player.await_answer()
    assert sum(timeline(player).costs) >= len(record.moves) - par
    while not player.panel:
        player.press("Return")
    player.push("par")
    assert (len(player.model.record.moves), player.model.record.end.is_won) == (par, True)


def test_par_is_watched_at_no_cost_and_passes_quickly_over_cards_that_only_go_up(won):
    assert won.window.commands["watch"].text() == "Watch par"
    won.choose("watch")
    line, waits = won.model.record.moves, {}
    assert (won.dialog, won.table.position, len(line)) == (None, deal(1), won.game.par)
    for move in line:
        waits[move] = won.app.presenter.view.tick_after
        won.app.presenter.ticked.emit()
    assert {waits[move] for move in line if move.target is not Spot.FOUNDATION} == {1800}
    assert sum(wait < 200 for wait in waits.values()) > 40
    won.press("Esc")
    assert (won.figures.played, won.figures.unassisted, won.figures.streak) == (1, 1, 1)


def test_watching_asks_ends_the_game_as_a_loss_and_can_be_played_from(lost, launch):
    lost.choose("watch")
    assert "will count as a loss" in lost.question
    lost.press("Return")
    lost.await_answer()
    assert (lost.table.position, "last point" in lost.message) == (BEFORE, True)
    lost.push("speed")
    wait_until(lambda: timeline(lost).place >= LOSING)
    lost.press("Space")
    stopped_at, solution = timeline(lost).place, lost.model.record.moves
    lost.play([solution[stopped_at]])
    assert (timeline(lost).place, timeline(lost).is_running) == (stopped_at + 1, False)
    lost.push("play_on")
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
