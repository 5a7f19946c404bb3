"""``par``: the shortest win that the solver finds."""

import json
from argparse import Namespace

from bakersdozen.commands.options import chosen_record
from bakersdozen.engine.notation import format_moves
from bakersdozen.solver.par import par


def run(options: Namespace) -> None:
    line = par(chosen_record(options).end)
    if options.json:
        moves = [str(move) for move in line or ()]
        print(json.dumps({"par": None if line is None else len(line), "moves": moves}))
    elif line is None:
        print("No par: no win was found.")
    else:
        print(f"Par {len(line)}")
        if line:
            print(format_moves(line))
