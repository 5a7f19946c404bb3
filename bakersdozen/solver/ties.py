"""Which cards of the top runs are frozen, and what would free them.

A *shift* moves a card from one parent to another. It leaves the same ranks on top, so while some
parent of a rank is on top, it does not matter which child lies on which. When the last such parent
goes, the cards that are covered then stay covered: they *freeze*, and so do their own parents.

A *tie* is a set of children and as many frozen parents, one rank higher. It does not say which
child lies on which: shifts could have paired them in any way, so that is left open until some of
the children come free without the others.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from bakersdozen.engine.cards import ACE, KING
from bakersdozen.solver.encoding import CardSet, singles

Ties = tuple[CardSet, ...]

#: Ties in ascending order, and all the cards that they freeze.
Thawed = tuple[Ties, CardSet]

_DIGITS = range(1, 16)
PARENTS = {
    (parents << 4 | children) << 4 * rank: parents << 4 * rank + 4
    for rank in range(ACE, KING)
    for parents in _DIGITS
    for children in _DIGITS
    if parents.bit_count() == children.bit_count()
}
_SUBSETS = {
    (cards << 4 * rank, size): [
        sum(chosen) << 4 * rank for chosen in combinations(singles(cards), size)
    ]
    for rank in range(ACE, KING + 1)
    for cards in _DIGITS
    for size in range(1, cards.bit_count() + 1)
}


def freeze(
    rank: CardSet, loose: CardSet, bases: CardSet, cost: Callable[[CardSet], int]
) -> Iterator[Ties]:
    """Every way in which the loose cards can lie when the last top card of a rank goes.

    There can be thousands, so they come one by one, the cheapest parents first.
    """
    return _upward(loose & ~bases & rank >> 4, rank, loose, bases, cost)


def _upward(
    children: CardSet, rank: CardSet, loose: CardSet, bases: CardSet, cost: Callable[[CardSet], int]
) -> Iterator[Ties]:
    # With no loose card of this rank, the children are tied already.
    if not children or not loose & rank:
        yield ()
        return
    choices = _SUBSETS[loose & rank, children.bit_count()]
    for parents in sorted(choices, key=cost) if len(choices) > 1 else choices:
        for higher in _upward(parents & ~bases, rank << 4, loose, bases, cost):
            yield (children | parents, *higher)


def thaw(
    ties: Sequence[CardSet], on_top: CardSet, kept: Ties = (), frozen: CardSet = 0
) -> list[Thawed]:
    """Every way to release the parents whose child can now shift. The ties must be ascending."""
    for at, tie in enumerate(ties):
        parents = PARENTS[tie]
        if parents & on_top:
            stuck = tie & frozen & ~parents
            if not stuck:
                continue
            if stuck | parents != tie:
                return [
                    way
                    for held in _SUBSETS[parents, stuck.bit_count()]
                    for way in thaw(ties[at + 1 :], on_top, (*kept, stuck | held), frozen | held)
                ]
        kept += (tie,)
        frozen |= parents
    return [(tuple(sorted(kept)), frozen)]


def surely_frozen(ties: Ties, on_top: CardSet, uncounted: CardSet) -> CardSet:
    """The cards that stay frozen in every way to thaw."""
    frozen = 0
    for tie in ties:
        parents = PARENTS[tie]
        if not parents & on_top or (tie & frozen | parents == tie and not parents & uncounted):
            frozen |= parents
    return frozen


def allows(wider: Ties, ties: Ties) -> bool:
    """Of two sets of ties on the same cards: whether the first has every pairing of the second."""
    return all(any(tie & other == tie for other in wider) for tie in ties)
