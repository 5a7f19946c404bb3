"""Play a line leniently, mending what no longer fits. Both shortening and repair rest on this."""

from collections.abc import Sequence

from bakersdozen.solver.layout import FLOOR, FOUNDATION, Layout, Step


def replay(layout: Layout, line: Sequence[Step]) -> list[Step] | None:
    """A legal winning line that follows this one as far as it can, or None."""
    columns = [[FLOOR, *column] for column in layout.columns]
    home = {card: column for column in columns for card in column[1:]}
    wanted = list(layout.wanted)
    played = []
    for card, target in line:
        if card not in home or home[card][-1] != card:
            if card in home:
                return None
            continue
        source = home[card]
        if target == FOUNDATION:
            if wanted[card & 3] != card:
                return None
            wanted[card & 3] += 4
            del home[card]
        elif source[-2] == target:
            continue
        elif onto := next((column for column in columns if column[-1] == target), None):
            onto.append(card)
            home[card] = onto
        else:
            return None
        source.pop()
        played.append((card, target))
    return None if home else played
