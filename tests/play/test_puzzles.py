"""Prove the shipped puzzles and the lesson again."""

from collections import Counter
from hashlib import sha256
from random import Random
from statistics import mean

import pytest

from bakersdozen.coach.explain import explain
from bakersdozen.coach.explanation import Tip
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.cards import PACK
from bakersdozen.engine.moves import Move, Spot
from bakersdozen.play.puzzles import LESSON, is_solved, puzzles
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from tests.coach.brute_force import play_out
from tests.coach.claims import breaks_tip, check
from tests.corpus import moves

GAMES = 60
STEPS = {step.id.removeprefix("lesson-"): step for step in LESSON}


def chapter(tip):
    return [puzzle for puzzle in puzzles() if puzzle.chapter == tip]


def between_columns(line):
    return sum(move.target is not Spot.FOUNDATION for move in line)


def can_win(position):
    return play_out(position, PACK).can_win


def test_there_is_a_chapter_for_each_tip_from_easy_to_hard():
    assert list(puzzles()) == [puzzle for tip in Tip for puzzle in chapter(tip)]
    for tip in Tip:
        lengths = [between_columns(puzzle.line) for puzzle in chapter(tip)]
        assert len(lengths) >= 30
        assert mean(lengths[:10]) < mean(lengths[10:-10]) < mean(lengths[-10:])


def test_each_has_its_own_id_which_is_made_from_its_position():
    ids = [each.id for each in (*LESSON, *puzzles())]
    assert len(set(ids)) == len(ids)
    for puzzle in puzzles():
        assert sha256(format_one_line(puzzle.position).encode()).hexdigest().startswith(puzzle.id)


def test_each_has_a_short_win_and_starts_at_a_choice():
    for puzzle in puzzles():
        assert puzzle.position.play_all(puzzle.line).is_won, puzzle.id
        assert 2 <= between_columns(puzzle.line) < 10, puzzle.id
        assert not is_solved(puzzle.position) and not auto_finish(puzzle.position), puzzle.id
        assert len(list(puzzle.position.legal_moves())) >= 3, puzzle.id


@pytest.mark.parametrize("tip", Tip)
def test_the_tempting_move_loses_by_breaking_the_chapters_tip(tip):
    for name, _, position, tempting, _ in chapter(tip):
        why = explain(position, tempting, 120)
        # Brute force loses the easier game of the stuck cards, and so the real one.
        assert check(position, tempting, why), name
        assert why.tip == tip and breaks_tip(position, tempting, why), name


def test_careless_play_is_tempted_and_seldom_wins():
    for name, _, position, tempting, _ in puzzles():
        # Other games than those by which the script chose them, so the limits leave room for luck.
        layout, random = Layout.of(position), Random(1)
        games = [to_moves(careless_game(layout, random)) for _ in range(GAMES)]
        assert sum(position.play_all(game).is_won for game in games) <= GAMES / 3, name
        assert Counter(game[0] for game in games)[tempting] >= GAMES / 10, name


def test_every_board_of_the_lesson_can_be_won():
    assert len(LESSON) == 5 and all(can_win(step.position) for step in LESSON)
    assert [is_solved(step.position) for step in LESSON] == [True, False, False, False, False]


def test_the_first_board_is_won_as_it_says():
    _, position, text = STEPS["foundations"]
    cards = [text.values[each] for each in ("first", "second", "third")]
    assert position.play_all(Move(card, Spot.FOUNDATION) for card in cards).is_won


def test_the_second_is_solved_by_the_move_that_it_names():
    _, position, text = STEPS["moving"]
    card, parent, low = (text.values[each] for each in ("card", "parent", "low"))
    after = position.play(Move(card, parent))
    assert card.suit != parent.suit and is_solved(after)
    assert low in after.tops and low not in position.tops


def test_the_third_has_a_place_for_each_card_that_covers_the_low_one():
    _, position, text = STEPS["digging"]
    after = position.play_all(moves("QH>KS QS>KH"))
    assert text.values["low"] in after.tops and is_solved(after)


def test_the_fourth_is_lost_if_the_needed_card_goes_up():
    _, position, text = STEPS["keeping"]
    card, parent, low = (text.values[each] for each in ("card", "parent", "low"))
    assert not can_win(position.play(Move(parent, Spot.FOUNDATION)))
    after = position.play(Move(card, parent))
    assert low in after.tops and is_solved(after)


def test_in_the_fifth_both_cards_fit_and_only_one_wins():
    _, position, text = STEPS["choosing"]
    card, other, parent = (text.values[each] for each in ("card", "other", "parent"))
    assert can_win(position.play(Move(card, parent)))
    cleared = position.play(Move(other, parent))
    assert len(cleared.tops) < len(position.tops) and not can_win(cleared)
