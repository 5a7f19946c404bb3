"""Fills a store with a year of made-up play, for pictures of Statistics and the calendar."""

from datetime import UTC, datetime, time, timedelta

from bakersdozen.coach.practice.drill import DrillAttempt, shipped_drills
from tests.results import a_year, mistakes


def add_a_year(store, last_day):
    games, learner = list(a_year(last_day)), store.learning
    for ago, game in enumerate(reversed(games)):
        slips = ago % (5 if ago < 20 else 2) == 0
        games[-1 - ago] = game._replace(restarts=0, undos=3 * slips, assisted=ago % 9 == 8)
        learner.examined[game.id] = slips + (not game.won)
    for game in games:
        store.record(game)
    learner.keep_mistakes(mistakes(up_too_soon=14, buried_key=9, crossed_columns=3))
    noon = datetime.combine(last_day, time(12), UTC)
    for number, drill in enumerate(shipped_drills()[:40]):
        when, passed = noon - timedelta(days=8 - number // 5), number % 5 != 3
        attempt = DrillAttempt(
            f"{number:x}", drill.id, when, passed, drill.pattern, drill.difficulty
        )
        learner.note_answer(drill, attempt)
