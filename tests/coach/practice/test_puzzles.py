"""Prove the shipped puzzles again."""

from collections import Counter
from hashlib import sha256
from random import Random
from statistics import mean

import pytest

from bakersdozen.coach.hints.ways_out import used_rank
from bakersdozen.coach.losses.deadlock import beneath
from bakersdozen.coach.practice.course import CHAPTERS, chapter, next_unsolved, place_of, puzzles
from bakersdozen.coach.practice.learning import Learner
from bakersdozen.engine.autofinish import auto_finish
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.moves import Spot
from bakersdozen.solver.careless import careless_game
from bakersdozen.solver.encoding import Layout, to_moves
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict

GAMES = 60


def between_columns(line):
    return sum(move.target is not Spot.FOUNDATION for move in line)


def test_each_chapter_runs_from_easy_to_hard():
    assert list(puzzles()) == [puzzle for name in CHAPTERS for puzzle in chapter(name)]
    for name in CHAPTERS:
        lengths = [between_columns(puzzle.line) for puzzle in chapter(name)]
        assert len(lengths) >= 30
        assert mean(lengths[:10]) < mean(lengths[10:-10]) < mean(lengths[-10:])


def test_each_has_its_own_id_which_is_made_from_its_position():
    ids = [each.id for each in puzzles()]
    assert len(set(ids)) == len(ids)
    for puzzle in puzzles():
        assert sha256(format_one_line(puzzle.position).encode()).hexdigest().startswith(puzzle.id)


def test_each_has_a_short_win_and_starts_at_a_choice():
    for puzzle in puzzles():
        assert puzzle.position.play_all(puzzle.line).is_won, puzzle.id
        assert 2 <= between_columns(puzzle.line) < 10, puzzle.id
        assert not auto_finish(puzzle.position), puzzle.id
        assert len(list(puzzle.position.legal_moves())) >= 3, puzzle.id


@pytest.mark.parametrize("name", CHAPTERS)
def test_the_tempting_move_loses(name):
    for puzzle in chapter(name):
        assert solve(puzzle.position.play(puzzle.tempting), 60).verdict is Verdict.LOST, puzzle.id


def test_the_chapters_are_what_their_names_say():
    behind, cover, keep, dig = map(chapter, CHAPTERS)
    assert all(sum(map(len, each.position.columns)) <= 30 for each in puzzles())
    assert all(sum(rank < 2 for rank in each.position.foundations) == 1 for each in behind)
    assert all(each.tempting.target is not Spot.FOUNDATION for each in cover)
    for _, _, position, move, _ in keep:
        assert all(top.rank != used_rank(move) for top in position.play(move).tops)
    for _, _, position, move, _ in dig:
        assert min(beneath(position, move.card)).rank < move.card.rank


def test_careless_play_is_tempted_and_seldom_wins():
    for name, _, position, tempting, _ in puzzles():
        # Other games than those by which they were chosen, so the limits leave room for luck.
        layout, random = Layout.of(position), Random(1)
        games = [to_moves(careless_game(layout, random)) for _ in range(GAMES)]
        assert sum(position.play_all(game).is_won for game in games) <= GAMES / 3, name
        assert Counter(game[0] for game in games)[tempting] >= GAMES / 10, name


def test_the_next_puzzle_is_the_next_unsolved_one_and_goes_round():
    learner, (first, second, third, *_, last) = Learner(), puzzles()
    learner.note_solved(second.id)
    assert [next_unsolved(learner, each) for each in (None, "lesson-moving")] == [first, first]
    assert [next_unsolved(learner, each.id) for each in (first, last)] == [third, first]
    assert (place_of(last.id)[2:], place_of("mine-1")) == ((32, 32), None)
    for puzzle in puzzles()[1:]:
        learner.note_solved(puzzle.id)
    assert next_unsolved(learner, first.id) is None
