"""The requests for new drills."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from bakersdozen.jobs.requests import Request
from bakersdozen.play.drill import Drill, DrillKind
from bakersdozen.play.learning import Mistake


@dataclass(frozen=True)
class MakeDrill(Request[Drill | None]):
    kind: DrillKind
    loses: bool
    patterns: frozenset[str]
    level: int
    seed: int

    def answer(self, cancelled: Callable[[], bool]) -> Drill | None:
        from bakersdozen.coach.drills.search import find_drill

        random = Random(self.seed)
        return find_drill(self.kind, self.loses, self.patterns, self.level, random, cancelled)

    def unanswered(self) -> None:
        return None


@dataclass(frozen=True)
class MakeOwnDrill(Request[Drill | None]):
    mistake: Mistake

    def answer(self, cancelled: Callable[[], bool]) -> Drill | None:
        from bakersdozen.coach.drills.search import drill_of_mistake

        return drill_of_mistake(self.mistake, cancelled)

    def unanswered(self) -> None:
        return None
