"""Finished games, made up for tests."""

import random
from datetime import UTC, datetime, timedelta
from itertools import count

from bakersdozen.coach.losses.patterns import Pattern
from bakersdozen.coach.practice.learning import Mistake
from bakersdozen.engine.deal import deal
from bakersdozen.engine.rules import BAKERS_DOZEN
from bakersdozen.play.result import Result


def result(serial, won=True, **changes):
    ended = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=serial)
    made = Result(f"{serial:016x}", BAKERS_DOZEN, 1, ended, won, False, 100.0 + serial, "AC>F")
    return made._replace(**changes)


def rated(serial, moves, par=70, difficulty="easy", **changes):
    return result(serial, line="AC>F " * moves, par=par, difficulty=difficulty, **changes)


def a_year(last_day):
    """A daily game and another on most days, from a player who improves. June is all won."""
    chance, serials = random.Random(13), count()
    for ago in range(365, 0, -1):
        day = last_day - timedelta(days=ago)
        ended = datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
        for daily in (day, None):
            sure = daily and day.month == 6
            if sure or chance.random() < 0.85:
                par = chance.randrange(64, 80)
                yield rated(
                    next(serials),
                    par + round(chance.gauss(2 + ago / 25, 3)),
                    par,
                    chance.choice(["easy", "medium", "hard"]),
                    won=bool(sure) or chance.random() < 0.9 - ago / 900,
                    number=int(f"{day:%Y%m%d}") if daily else chance.randrange(1, 2**32),
                    ended=ended,
                    seconds=round(chance.lognormvariate(6, 0.4), 1),
                    assisted=chance.random() < 0.3,
                    day=daily,
                    on_the_day=bool(daily) and chance.random() < 0.85,
                )


def mistakes(**counts):
    """So many of each pattern, which is named as in ``Pattern`` but in lower case."""
    patterns = [Pattern[name.upper()].value for name, times in counts.items() for _ in range(times)]
    for number, pattern in enumerate(patterns, 1):
        position = deal(number, BAKERS_DOZEN)
        move = next(iter(position.legal_moves()))
        yield Mistake(BAKERS_DOZEN, number, position, move, None, result(number).ended, pattern)
