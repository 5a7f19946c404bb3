"""Which drill a player gets next, and which to make for later."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from random import Random

from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.practice.drill import Drill, DrillKind, shipped_drills
from bakersdozen.coach.practice.learning import Learner
from bakersdozen.coach.practice.level import due_dates, has_come, in_order
from bakersdozen.jobs.requests import MakeDrill, MakeOwnDrill

#: How many new drills should wait, by their kind and whether their move loses.
STOCK = {(DrillKind.OUT, True): 8, (DrillKind.SAFE, True): 4, (DrillKind.SAFE, False): 4}
#: How many should wait of the player's own mistakes, and of the pattern that is most wanted.
_OWN_STOCK, _PATTERN_STOCK = 3, 5
#: A waiting drill whose difficulty is further than this from the level makes way for a new one.
_STALE = 30
#: The latest answers and mistakes, which show the weakest pattern.
_ANSWERS, _MISTAKES = 50, 20
#: The chance that a drill is of the weakest pattern, and how far from the level it may then be.
_WEAKEST_SHARE, _WEAKEST_WORTH = 0.4, 25
#: The most drills in a round that return, and that are of the player's own mistakes.
_RETURNS, _OWN = 2, 1


def weakest_pattern(learner: Learner) -> str:
    """The one that the player has lately failed most often, or empty."""
    met = [(each.pattern, each.passed) for each in in_order(learner.log.values())[-_ANSWERS:]]
    met += [(each.pattern or "", False) for each in learner.latest_mistakes()[:_MISTAKES]]
    seen = Counter(pattern for pattern, _ in met)
    failed = Counter(pattern for pattern, passed in met if not passed and pattern in PATTERNS)
    # A share, or a pattern would stay the weakest just because it comes up more often.
    return max(failed, key=lambda each: failed[each] / (seen[each] + 3), default="")


def choose_drill(
    learner: Learner, so_far: Sequence[Drill], pattern: str, now: datetime, chance: Random
) -> Drill:
    """The next drill of a round. If no new one is left, a shipped one comes again."""
    level, due, tried = learner.level(), due_dates(learner.log.values()), learner.tries()
    pool = {each.id: each for each in (*shipped_drills(), *learner.drills.values())}
    ready = [each for each in pool.values() if each not in so_far]
    new = [each for each in ready if each.id not in tried]
    has_out = any(each.kind is DrillKind.OUT and pattern in ("", each.pattern) for each in new)
    kind = DrillKind.OUT if has_out and len(so_far) % 2 == 0 else DrillKind.SAFE
    # The toss comes before all else, so that nothing about a drill's turn tells its answer.
    loses = kind is DrillKind.OUT or chance.random() < 0.5
    weakest = weakest_pattern(learner) if chance.random() < _WEAKEST_SHARE else ""
    may_return = sum(tried[each.id] > 1 for each in so_far) < _RETURNS
    may_be_own = sum(each.is_own for each in so_far) < _OWN

    def unfitness(drill: Drill) -> tuple[float, ...]:
        is_due = may_return and drill.id in due and has_come(due[drill.id], now)
        gap = abs(drill.difficulty - level) - _WEAKEST_WORTH * (drill.pattern == weakest)
        return (
            drill.id in tried and not is_due,
            (drill.kind, drill.loses) != (kind, loses),
            bool(pattern) and drill.pattern != pattern,
            not is_due,
            drill.is_own != may_be_own,
            gap + 5 * chance.random(),
        )

    return min(ready or pool.values(), key=unfitness)


def next_request(
    learner: Learner, pattern: str, sent: set[str], chance: Random
) -> MakeDrill | MakeOwnDrill | None:
    """What to make next, or None once enough wait. ``sent`` are mistakes to pass over."""
    waiting, done = _waiting(learner), {*learner.tries(), *learner.drills, *sent}
    own = (each for each in learner.latest_mistakes() if each.id not in done)
    if sum(each.is_own for each in waiting) < _OWN_STOCK and (mistake := next(own, None)):
        return MakeOwnDrill(mistake)
    sorts = Counter((each.kind, each.loses) for each in waiting if not each.is_own)
    counts = Counter(each.pattern for each in waiting if each.loses)
    kind, loses = min(STOCK, key=lambda sort: sorts[sort] / STOCK[sort])
    patterns = [each for each in PATTERNS if 3 * counts[each] <= counts.total()]
    wanted = pattern or weakest_pattern(learner)
    is_full = sorts[kind, loses] >= STOCK[kind, loses]
    if wanted and counts[wanted] < _PATTERN_STOCK and (pattern or is_full):
        kind = chance.choice((DrillKind.OUT, DrillKind.SAFE))
        loses, patterns = True, [each for each in PATTERNS if each == wanted]
    elif is_full:
        return None
    return MakeDrill(kind, loses, frozenset(patterns), learner.level(), chance.getrandbits(64))


def drop_stale(learner: Learner) -> None:
    """Drop one waiting drill if it no longer suits the level, so that another is made."""
    level = learner.level()
    gaps = {each.id: abs(each.difficulty - level) for each in _waiting(learner) if not each.is_own}
    if max(gaps.values(), default=0) > _STALE:
        del learner.drills[max(gaps, key=gaps.__getitem__)]


def _waiting(learner: Learner) -> list[Drill]:
    tried = learner.tries()
    return [each for each in learner.drills.values() if each.id not in tried]
