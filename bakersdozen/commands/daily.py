"""``daily``: a day's deal number."""

from argparse import Namespace

from bakersdozen.commands.options import chosen_rules
from bakersdozen.play.daily import check_has_daily, daily_number
from bakersdozen.play.environment import Environment


def run(options: Namespace) -> None:
    check_has_daily(chosen_rules(options))
    print(daily_number(options.day or Environment().today()))
