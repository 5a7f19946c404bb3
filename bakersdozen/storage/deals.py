"""Each deal's notes."""

from typing import Any

from bakersdozen.engine.rules import RuleSet
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.storage.codec import Deal


class Deals:
    def __init__(self) -> None:
        self.pending: dict[Deal, DealNotes] = {}

    def get(self, rules: RuleSet, number: int) -> DealNotes:
        return self.pending.get((rules.id, number), DealNotes())

    def note(self, rules: RuleSet, number: int, **changes: Any) -> None:
        self.pending[rules.id, number] = self.get(rules, number).merged(DealNotes(**changes))
