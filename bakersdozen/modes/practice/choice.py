"""Which drill a player gets next, and which to make for later."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from random import Random

from bakersdozen.coach.losses.patterns import PATTERNS
from bakersdozen.coach.practice.drill import Drill, DrillKind, Lesson, shipped_drills
from bakersdozen.coach.practice.learning import Learner, due_dates, has_come, in_order
from bakersdozen.jobs.requests import MakeDrill, MakeOwnDrill

#: How many new drills should wait, by their kind and whether their move loses.
STOCK = {
    (DrillKind.OUT, True): 6,
    (DrillKind.SHORT, False): 6,
    (DrillKind.SAFE, True): 4,
    (DrillKind.SAFE, False): 4,
}
#: How many should wait of the player's own mistakes, and of the pattern that is most wanted.
_OWN_STOCK, _PATTERN_STOCK = 2, 4
#: Many wasted moves make no drill, so only the latest are tried.
_WASTED_TRIED = 20
#: A waiting drill whose difficulty is further than this from the level makes way for a new one.
_STALE = 30
#: The latest answers and mistakes, which show the weakest pattern.
_ANSWERS, _MISTAKES = 50, 20
#: The chance that a drill is of the weakest pattern, and how far from the level it may then be.
_WEAKEST_SHARE, _WEAKEST_WORTH = 0.4, 20
#: The most drills in a round that return, that are the player's own, and that teach one lesson.
_RETURNS, _OWN, _SAME_LESSON = 2, 1, 2
#: What a lesson that the round has had already adds to a drill's distance from the level.
_REPEAT_COST = 12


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
    kinds = _next_kinds(so_far, pattern)
    # The toss comes before all else, so that nothing about a drill's turn tells its answer.
    loses = chance.random() < 0.5
    taught = Counter(lesson for each in so_far for lesson in each.lessons)
    weakest = weakest_pattern(learner) if chance.random() < _WEAKEST_SHARE else ""
    may_return = sum(tried[each.id] > 1 for each in so_far) < _RETURNS
    may_be_own = sum(each.is_own for each in so_far) < _OWN

    def unfitness(drill: Drill) -> tuple[float, ...]:
        is_due = may_return and drill.id in due and has_come(due[drill.id], now)
        repeats = max((taught[lesson] for lesson in drill.lessons), default=0)
        is_wanted_sort = drill.kind in kinds and (
            drill.kind is not DrillKind.SAFE or drill.loses == loses
        )
        gap = abs(drill.difficulty - level) + _REPEAT_COST * repeats
        if weakest and drill.pattern == weakest:
            gap -= _WEAKEST_WORTH
        return (
            repeats >= _SAME_LESSON,
            drill.id in tried and not is_due,
            not is_wanted_sort,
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
    for is_wasted in (False, True):
        stocked = sum(each.is_own and each.loses != is_wasted for each in waiting)
        latest = learner.latest_mistakes(is_wasted)[: _WASTED_TRIED if is_wasted else None]
        mistake = next((each for each in latest if each.id not in done), None)
        if mistake and stocked < _OWN_STOCK:
            return MakeOwnDrill(mistake)
    sorts = Counter((each.kind, each.loses) for each in waiting if not each.is_own)
    counts = Counter(each.pattern for each in waiting if each.loses)
    kind, loses = min(STOCK, key=lambda sort: sorts[sort] / STOCK[sort])
    lessons: list[str] = [each for each in PATTERNS if 3 * counts[each] <= counts.total()]
    if kind is DrillKind.SHORT:  # By chance, three in four would have one reason.
        reasons = Counter(each.reason for each in waiting if each.kind is kind)
        lessons = [each for each in Lesson if 2 * reasons[each] <= reasons.total()]
    wanted = pattern or weakest_pattern(learner)
    is_full = sorts[kind, loses] >= STOCK[kind, loses]
    if wanted and counts[wanted] < _PATTERN_STOCK and (pattern or is_full):
        kind, loses, lessons = chance.choice((DrillKind.OUT, DrillKind.SAFE)), True, [wanted]
    elif is_full:
        return None
    return MakeDrill(kind, loses, frozenset(lessons), learner.level(), chance.getrandbits(64))


def drop_stale(learner: Learner) -> None:
    """Drop one waiting drill if it no longer suits the level, so that another is made."""
    level = learner.level()
    gaps = {each.id: abs(each.difficulty - level) for each in _waiting(learner) if not each.is_own}
    if max(gaps.values(), default=0) > _STALE:
        del learner.drills[max(gaps, key=gaps.__getitem__)]


def _next_kinds(so_far: Sequence[Drill], pattern: str) -> set[DrillKind]:
    """Every other drill is a Safe or not. Of the drills between, the first two differ in kind."""
    if len(so_far) % 2:
        return {DrillKind.SAFE}
    if pattern and not so_far:
        return {DrillKind.OUT}
    played_out = {DrillKind.OUT, DrillKind.SHORT}
    return played_out.difference(each.kind for each in so_far) or played_out


def _waiting(learner: Learner) -> list[Drill]:
    tried = learner.tries()
    return [each for each in learner.drills.values() if each.id not in tried]
