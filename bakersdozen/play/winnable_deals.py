"""Chooses the number of each new deal, with no wait even when it must be winnable."""

from collections import defaultdict
from random import Random

from bakersdozen.engine.deal import LAST_DEAL
from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.game import Game
from bakersdozen.play.tables import read_table

ANY = "any"
_KEEP_READY = 3


class WinnableDeals:
    """Deals lately proved winnable, and behind them a shipped list for when none is ready."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._ready: defaultdict[RuleSet, list[tuple[int, str]]] = defaultdict(list)

    def any_number(self) -> int:
        return self._chance.randint(1, LAST_DEAL)

    def new_game(
        self, rules: RuleSet, difficulty: str | None, other_than: int | None = None
    ) -> Game:
        """With no difficulty, the deal may be one that cannot be won."""
        if difficulty is None:
            return Game.dealt(self.any_number(), rules)
        return Game.dealt(self._winnable_number(rules, difficulty, other_than), rules)

    def _winnable_number(self, rules: RuleSet, difficulty: str, other_than: int | None) -> int:
        if ready := self._matching(rules, difficulty):
            self._ready[rules].remove(ready[0])
            return ready[0][0]
        shipped = [
            number
            for rules_id, grade, numbers in read_table("winnable_deals.tsv")
            if rules_id == rules.id and difficulty in (grade, ANY)
            for number in map(int, numbers.split())
            if number != other_than
        ]
        return self._chance.choice(shipped)

    def runs_low(self, rules: RuleSet, difficulty: str) -> bool:
        return len(self._matching(rules, difficulty)) < _KEEP_READY

    def add(self, rules: RuleSet, number: int, difficulty: str) -> None:
        if self.runs_low(rules, difficulty):
            self._ready[rules].append((number, difficulty))

    def _matching(self, rules: RuleSet, difficulty: str) -> list[tuple[int, str]]:
        return [each for each in self._ready[rules] if difficulty in (each[1], ANY)]
