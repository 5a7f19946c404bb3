"""What ``review`` prints about the extra moves of a won game."""

from collections.abc import Iterator

from bakersdozen.coach.waste import find_waste
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.record import Record
from bakersdozen.solver.par import par


def waste_keys(record: Record) -> dict[str, object]:
    """Each costly move, with the shorter win from just before it."""
    waste = find_waste(record, par(record.start) or ()) if record.end.is_won else None
    costly = [
        {"move": at + 1, "cost": cost, "line": [str(move) for move in waste.finishes[at]]}
        for at, cost in enumerate(waste.costs if waste else ())
        if waste and cost
    ]
    return {"waste": costly}


def waste_lines(record: Record) -> Iterator[str]:
    """A summary of a won game, and two lines for each detour."""
    par_line = par(record.start) or ()
    waste = find_waste(record, par_line)
    assert waste, "the game is won"
    summary = f"Moves: {len(record.moves)}." + (f" Par: {len(par_line)}." if par_line else "")
    if not waste.detours:
        yield f"{summary} No shorter win was found."
        return
    yield f"{summary} The review found a win in {len(waste.best)}."
    for detour in waste.detours:
        moves = ", ".join(f"{number} ({record.moves[number - 1]})" for number in detour.moves)
        label = "Move" if len(detour.moves) == 1 else "Moves"
        yield f"{label} {moves} cost {detour.cost}. {detour.text or ''}".rstrip()
        yield f"  A shorter way begins: {format_moves(detour.line[: detour.shown])}"
