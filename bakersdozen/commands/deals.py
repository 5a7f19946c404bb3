"""``deal``, ``daily`` and ``par``: a deal as a board, a day's deal number, and a short win."""

import json
from argparse import Namespace

from bakersdozen.commands.options import chosen_record, chosen_rules
from bakersdozen.engine.board import format_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import format_moves
from bakersdozen.play.clock import Environment
from bakersdozen.play.daily import check_has_daily, daily_number
from bakersdozen.solver.par import par


def print_deal(options: Namespace) -> None:
    print(format_board(deal(options.number, chosen_rules(options))), end="")


def print_daily(options: Namespace) -> None:
    check_has_daily(chosen_rules(options))
    print(daily_number(options.day or Environment().today()))


def print_par(options: Namespace) -> None:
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
