"""``deal``: a numbered deal as a board."""

from argparse import Namespace

from bakersdozen.commands.options import chosen_rules
from bakersdozen.engine.board import format_board
from bakersdozen.engine.deal import deal


def run(options: Namespace) -> None:
    print(format_board(deal(options.number, chosen_rules(options))), end="")
