"""Rounds of drills, played through the window."""

from datetime import timedelta
from random import Random

import pytest

from bakersdozen.coach import habits
from bakersdozen.coach.losses.explain import explain
from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.practice.drill import DrillKind, shipped_drills
from bakersdozen.coach.practice.freeing import Freeing
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.coach.practice.make import find_win
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Spot
from bakersdozen.jobs.requests import ReviewLines
from bakersdozen.modes.practice import choice as drill_choice
from bakersdozen.modes.practice import practice, question
from bakersdozen.solver.verdict import never
from tests.coach.practice.drill_claims import check
from tests.corpus import moves, rows
from tests.player import wait_until

OUT, SAFE, SHORT = DrillKind
#: A deal that the habits win with a wasted move.
WASTEFUL = 1
NUMBER, LOSING, PLAYED = 3002, 16, moves(rows("turning-points.tsv")[0][2])


@pytest.fixture(autouse=True)
def no_stock(monkeypatch):
    """Only the player's own mistakes are made into drills, which keeps the tests quick."""
    monkeypatch.setattr(drill_choice, "STOCK", dict.fromkeys(drill_choice.STOCK, -1))
    monkeypatch.setattr(drill_choice, "_PATTERN_STOCK", 0)


@pytest.fixture
def open_drill(player, monkeypatch):
    def open_drill(kind, loses=True):
        sort = kind, loses and kind is not SHORT
        drill = next(each for each in shipped_drills() if (each.kind, each.loses) == sort)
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


def way_of(drill):
    return drill.way_in(drill.position, drill.line)


def play_right(player):
    drill = player.model.drill
    if drill.card:
        player.play(way_of(drill))
    else:
        player.press("Down" if drill.loses else "Up")
    player.await_answer()
    return drill


def play_to_the_end(player, line):
    """The cards may wind back as soon as the last move is made."""
    player.play(line[:-1])
    player.drag(line[-1].card, player.table.position.destination(line[-1]))
    player.await_answer()


def said(player):
    return " ".join(map(str, player.app.presenter.view.line.lines))


def headline(player):
    return str(player.app.presenter.view.line.headline)


def watch_the_answer(player):
    """Step through Show me, and return the moves that it showed."""
    player.push("show")
    shown = []
    while move := player.marks.arrow:
        shown.append(move)
        assert f", {len(shown)} of " in headline(player)
        player.press("Return")
    return tuple(shown)


def play_until_own(player):
    for _ in range(20):
        if not player.panel:
            if player.model.drill.is_own:
                return
            play_right(player)
        player.press("Return")
    raise AssertionError("no drill was the player's own")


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
        play_right(player)
        player.press("Return")
    assert player.panel.startswith("5 of 5 right Your level rose to")
    player.press("Return")
    assert (player.panel, "give_up" in player.offers) == (None, True)
    player.press("Escape")
    assert (player.is_playing, player.table.position, player.figures.played) == (True, before, 0)
    assert not player.game.assisted
    assert results(launch()) == [True] * 5


def test_a_round_ends_with_the_advice_of_the_last_miss(player):
    player.answer("Practice")
    for _ in range(4):
        play_right(player)
        player.press("Return")
    player.push("give_up")
    advice = player.line.note.words
    player.press("Return")
    assert player.panel.startswith("4 of 5 right")
    assert advice and player.note == f"Next time {advice}"


def test_the_tempting_way_gets_the_coachs_reason_and_u_retries_it_uncounted(player, open_drill):
    drill = open_drill(OUT)
    assert (player.marks.lit, player.marks.arrow) == ((drill.card,), None)
    tempting = next(way for end, way in ways(drill).items() if not find_win(end, never))
    play_to_the_end(player, tempting)
    position, mistake = player.table.position, player.marks.mistake
    assert position == drill.position.play_all(tempting[: tempting.index(mistake)])
    assert said(player) == str(explain(position, mistake).reason.text)
    assert (player.marks.arrow, player.offers) == (None, ["proof", "show", "retry", "next"])
    assert watch_the_answer(player) == way_of(drill)
    player.push("back_to_start")
    player.press("U")
    play_right(player)
    assert (headline(player), results(player)) == ("You got it out!", [False])


@pytest.mark.parametrize("kind", [OUT, SHORT])
def test_a_pass_is_followed_by_the_move_that_it_avoided(player, open_drill, monkeypatch, kind):
    monkeypatch.setattr(question, "_PASS_MS", 1)
    drill = open_drill(kind)
    play_to_the_end(player, way_of(drill))
    wait_until(lambda: headline(player).startswith("You avoided"))
    player.await_answer()
    assert (player.table.position, player.marks.question) == (drill.position, drill.move)
    assert player.marks.mistake is None
    assert said(player).startswith(f"The {drill.move.card} ")
    assert results(player) == [True]


@pytest.mark.parametrize("kind", [OUT, SHORT])
def test_giving_up_shows_the_answer_only_on_request(player, open_drill, kind):
    drill = open_drill(kind)
    player.push("give_up")
    assert (player.marks.mistake, player.marks.arrow, results(player)) == (
        drill.move,
        None,
        [False],
    )
    assert watch_the_answer(player) == way_of(drill)
    assert drill.is_done(player.table.position)


@pytest.mark.parametrize("kind", DrillKind)
def test_the_question_stays_when_a_message_shows(player, open_drill, kind):
    drill = open_drill(kind)
    asked = player.line.text.words
    player.press("Ctrl+C")
    assert player.line.message and player.line.text.words == asked
    if drill.card:
        player.click(next(column[0] for column in drill.position.columns if column[1:]))
        assert "covered" in player.line.message and player.line.text.words == asked


def test_a_short_way_is_played_by_rank_keys_and_no_card_goes_up_by_itself(player, open_drill):
    player.app.profile.prefer(auto_finish=True)
    drill = open_drill(SHORT)
    assert f"in {drill.limit} moves" in said(player) and "Every move counts" in player.note
    for count, move in enumerate(way_of(drill), 1):
        position = player.table.position
        while player.selection.held != move.card:
            player.press(str(move.card)[0].replace("T", "0").replace("A", "1"))
        while player.selection.aim != move:
            player.press("Tab")
        player.press("Return")
        assert player.table.position == position.play(move)
        assert count == drill.limit or f"You have {drill.limit - count} move" in said(player)
    player.await_answer()
    assert results(player) == [True]


def test_any_proved_way_counts_and_a_move_can_be_taken_back(player, open_drill):
    drill = open_drill(OUT)
    player.play(drill.line[:1])
    player.press("U")
    assert player.table.position == drill.position
    longer = (way for end, way in ways(drill).items() if find_win(end, never))
    player.play(next(way for way in longer if len(way) == drill.limit))
    player.await_answer()
    assert results(player) == [True]


@pytest.mark.parametrize("kind", [OUT, SHORT])
def test_running_out_of_moves_shows_the_slow_move_and_play_goes_on_from_there(
    player, open_drill, kind
):
    drill = open_drill(kind)
    played = [drill.line[0]]
    while len(played) < drill.limit:
        position = drill.position.play_all(played)
        after = {move: position.play(move) for move in position.legal_moves()}
        idle = (m for m in after if m not in way_of(drill) and not drill.is_done(after[m]))
        played.append(next(move for move in idle if find_win(after[move], never, drill.line)))
    play_to_the_end(player, played)
    good = drill.position.trail(played).index(player.table.position)
    assert headline(player).startswith("Out of moves") and good > 0
    assert (player.marks.mistake, player.marks.arrow) == (played[good], None)
    player.play(drill.way_in(player.table.position, player.model.win))
    player.await_answer()
    assert (headline(player).endswith("!"), results(player)) == (True, [False])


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
    player.await_answer()
    assert (results(player), headline(player).startswith("Yes")) == ([is_right], is_right)
    if loses:
        assert said(player) == str(explain(drill.position, drill.move).reason.text)
        assert PATTERNS[drill.pattern].name in player.note
    else:
        assert "uncover another" in said(player)
    assert (player.marks.arrow, player.offers[-2:]) == (None, ["show", "next"])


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
    assert "endgame" in player.app.parts.mode_bar.about.text()
    player.answer("Puzzles")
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
    play_until_own(player)
    assert player.model.view().bar.title.template == "Practice"
    play_right(player)
    assert player.model.view().bar.title.template == "From one of your games"
    assert launch(NUMBER).game.assisted


def test_a_wasted_move_comes_back_as_a_short_way_and_then_all_is_idle(launch):
    line = habits.play(deal(WASTEFUL), Random(1))
    player = launch(WASTEFUL)
    player.play(line[: next(at for at, _ in enumerate(line) if only_goes_up(line[at:]))])
    player.press("Return")
    learner = player.app.profile.learning
    wait_until(lambda: learner.examined)
    wasted = {each.id: each.move for each in learner.latest_mistakes(wasted=True)}
    assert wasted and set(wasted.values()) <= set(line) and not learner.latest_mistakes()
    player.app.practise()
    wait_until(lambda: player.app.solver.is_idle)
    play_until_own(player)
    drill = player.model.drill
    assert (drill.kind, drill.move, drill.number) == (SHORT, wasted[drill.id], WASTEFUL)
    check(drill)


def only_goes_up(line):
    return all(move.target is Spot.FOUNDATION for move in line)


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
