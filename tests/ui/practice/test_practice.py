"""Rounds of drills, played through the window."""

from datetime import timedelta

import pytest

from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.practice.drill import DrillKind, shipped_drills
from bakersdozen.coach.practice.freeing import Freeing
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.coach.practice.make import find_win
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.modes.practice import choice as drill_choice
from bakersdozen.modes.practice import practice
from bakersdozen.solver.verdict import never
from tests.corpus import moves, rows
from tests.player import wait_until

OUT, SAFE = DrillKind.OUT, DrillKind.SAFE
NUMBER, LOSING, PLAYED = 3002, 16, moves(rows("turning-points.tsv")[0][2])


@pytest.fixture(autouse=True)
def no_stock(monkeypatch):
    """Only the player's own mistakes are made into drills, which keeps the tests quick."""
    monkeypatch.setattr(drill_choice, "STOCK", dict.fromkeys(drill_choice.STOCK, -1))
    monkeypatch.setattr(drill_choice, "_PATTERN_STOCK", 0)


@pytest.fixture
def open_drill(player, monkeypatch):
    def open_drill(kind, loses=True):
        drill = next(each for each in shipped_drills() if (each.kind, each.loses) == (kind, loses))
        with monkeypatch.context() as patch:
            patch.setattr(practice, "choose_drill", lambda *_: drill)
            player.answer("Practice")
        return drill

    return open_drill


def results(player):
    return [each.passed for each in player.app.profile.learning.log.values()]


def ways(drill):
    freeing = Freeing(drill.position, drill.card, never)
    return {end: way for n in range(drill.limit + 1) for end, way in freeing.ends(n).items()}


def play_right(player):
    drill = player.model.drill
    if drill.kind is OUT:
        player.play(drill.line[: drill.limit - 1])
        player.await_answer()
    else:
        player.press("Down" if drill.loses else "Up")
    return drill


def lose_a_game(player):
    player.play(PLAYED[:LOSING])
    player.press("N", "Return")
    assert player.figures.played == 1
    return next(player.app.profile.past_games())


def test_a_round_of_five_raises_the_level_and_leaves_the_game_waiting(launch):
    player = launch(1)
    player.play("AC>F")
    before = player.position
    player.answer("Practice")
    for _ in range(5):
        drill = play_right(player)
        assert not drill.loses or PATTERNS[drill.pattern].name in player.panel
        player.press("Return")
    assert player.panel.startswith("5 of 5 right Your level rose to")
    assert player.offers == ["puzzles", "again"]
    player.press("Return")
    assert (player.panel, player.model.drill.kind) == (None, OUT)
    player.press("Escape")
    assert (player.is_playing, player.table.position, player.figures.played) == (True, before, 0)
    assert not player.game.assisted
    assert results(launch()) == [True] * 5


def test_the_tempting_way_is_explained_and_a_second_try_is_not_counted(player, open_drill):
    drill = open_drill(OUT)
    assert (player.marks.lit, player.marks.arrow, player.marks.steps) == ((drill.card,), None, ())
    tempting = next(way for end, way in ways(drill).items() if not find_win(end, never))
    player.play(tempting[:-1])
    player.drag(tempting[-1].card, player.table.position.destination(tempting[-1]))
    player.await_answer()
    assert "lost the game" in player.panel
    assert (player.table.position, player.marks.steps[0]) == (drill.position, drill.line[0])
    player.press("Return")
    wait_until(lambda: "next" in player.offers)
    assert player.message.startswith("Why, 1 of")
    player.press("Escape")
    player.push("retry")
    play_right(player)
    assert (player.panel.startswith("You got it out!"), results(player)) == (True, [False])


def test_a_move_of_the_safe_way_is_blamed_only_after_what_was_played(player, monkeypatch):
    drill, way = next(
        (drill, way)
        for drill in shipped_drills()
        if drill.kind is OUT
        for end, way in ways(drill).items()
        if len(way) > 1 and way[-1] in drill.line[: drill.limit - 1] and not find_win(end, never)
        if find_win(drill.position.play_all(way[:-1]), never)
    )
    monkeypatch.setattr(practice, "choose_drill", lambda *_: drill)
    player.answer("Practice")
    player.play(way)
    player.await_answer()
    assert "After what you had played" in player.panel and way[-1] in player.marks.steps


def test_any_proved_way_counts_and_a_move_can_be_taken_back(player, open_drill):
    drill = open_drill(OUT)
    player.play(drill.line[:1])
    player.press("U")
    assert player.table.position == drill.position
    longer = (way for end, way in ways(drill).items() if find_win(end, never))
    player.play(next(way for way in longer if len(way) == drill.limit))
    player.await_answer()
    assert results(player) == [True]


def test_running_out_of_moves_fails(player, open_drill):
    drill = open_drill(OUT)
    for _ in range(drill.limit):
        position = player.table.position
        after = {move: position.play(move) for move in position.legal_moves()}
        idle = (move for move in after if drill.card not in after[move].tops)
        move = next(move for move in idle if find_win(after[move], never, drill.line))
        player.drag(move.card, position.destination(move))
    player.await_answer()
    assert ("ran out of moves" in player.panel, results(player)) == (True, [False])


def test_a_way_that_the_solver_cannot_judge_counts_as_nothing(player, open_drill, monkeypatch):
    monkeypatch.setattr(ReviewLines, "deadline", 0)
    player.app.solver.process.kill()
    open_drill(OUT)
    play_right(player)
    assert (player.offers, results(player)) == (["retry"], [])


@pytest.mark.parametrize("loses", [True, False])
@pytest.mark.parametrize("is_right", [True, False])
def test_safe_or_not_is_answered_only_on_purpose_and_shown(player, open_drill, loses, is_right):
    drill = open_drill(SAFE, loses)
    player.press("Return", "Space", "Left", "Right", "Return")
    assert (player.panel, player.marks.question, results(player)) == (None, drill.move, [])
    player.answer("↓ It loses" if loses == is_right else "↑ It's safe")
    assert (results(player), player.panel.startswith("Yes")) == ([is_right], is_right)
    assert player.marks.lit
    assert drill.move.card == (player.marks.bright[0] if loses else player.marks.steps[0].card)
    assert player.offers[-1] == ("why" if loses and not is_right else "next")


def test_a_missed_drill_comes_back_the_next_day(launch):
    player = launch(1)
    player.answer("Practice")
    missed = player.model.drill
    player.push("give_up")
    for hours, is_back in ((1, False), (24, True)):
        player.time.start += timedelta(hours=hours)
        player = launch()
        player.answer("Practice")
        assert (player.model.drill == missed) == is_back


def test_the_course_is_a_button_away(player):
    player.answer("Practice")
    player.push("puzzles")
    player.press("Return")
    assert (player.is_playing, bool(player.game.puzzle)) == (True, True)


def test_a_lost_game_gives_a_drill_that_counts_as_help_with_its_deal(launch):
    player = launch(NUMBER)
    result, learner = lose_a_game(player), player.app.profile.learning
    wait_until(learner.pattern_counts)
    (mistake,) = learner.mistakes.values()
    assert (mistake.move, learner.losing_moves(result.id)) == (PLAYED[LOSING - 1], 1)
    player.answer("Practice")
    wait_until(lambda: mistake.id in learner.drills and player.app.solver.is_idle)
    for _ in range(40):
        if player.panel:
            player.press("Return")
        elif player.model.drill.is_own:
            break
        else:
            play_right(player)
    assert player.model.view().bar.title.template == "Practice"
    play_right(player)
    assert player.model.view().bar.title.template == "From one of your games"
    assert launch(NUMBER).game.assisted


def test_a_game_whose_examination_failed_is_examined_again(launch, monkeypatch):
    player, failures = launch(NUMBER), []
    with monkeypatch.context() as patch:
        unanswered = ReviewLines.unanswered
        patch.setattr(ReviewLines, "deadline", 0)
        patch.setattr(ReviewLines, "unanswered", lambda r: failures.append(r) or unanswered(r))
        result = lose_a_game(player)
        wait_until(lambda: failures)
    assert player.app.profile.learning.losing_moves(result.id) is None
    learner = launch().app.profile.learning
    wait_until(lambda: learner.losing_moves(result.id) == 1)


def test_a_mistake_with_only_a_tip_gets_its_pattern(launch):
    player, drill = launch(1), shipped_drills()[0]
    old = Mistake(drill.position.rules, 9, drill.position, drill.move, "keep", player.time.now())
    player.app.profile.learning.keep_mistakes([old])
    learner = launch().app.profile.learning
    wait_until(learner.pattern_counts)
    assert learner.mistakes[old.id]._replace(pattern=None) == old


def test_drills_are_made_until_enough_wait_and_are_there_at_the_next_start(launch, monkeypatch):
    monkeypatch.setattr(drill_choice, "STOCK", {(SAFE, True): 2})
    player = launch(1)
    player.answer("Practice")
    wait_until(lambda: player.app.solver.is_idle)
    assert len(launch().app.profile.learning.drills) == 2
