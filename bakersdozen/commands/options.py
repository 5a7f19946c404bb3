"""What the options that several commands share stand for."""

import sys
from argparse import Namespace

from bakersdozen.engine.deal import deal
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.origin import origin_warning
from bakersdozen.engine.position import Position
from bakersdozen.engine.record import Record, parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.engine.shared_result import find_shared_deal
from bakersdozen.play.daily import daily_number
from bakersdozen.storage.text_input import read_text


def chosen_rules(options: Namespace) -> RuleSet:
    rules: RuleSet = options.rules or BAKERS_DOZEN
    return rules


def chosen_record(options: Namespace) -> Record:
    """The game that ``--deal`` or ``FILE`` names."""
    if options.deal:
        return Record(deal(options.deal, chosen_rules(options)), options.deal)
    text = read_text(options.file, streams=True)
    if shared := find_shared_deal(text):
        number = daily_number(shared.day) if shared.day else shared.number
        assert number
        record = Record(deal(number, shared.rules), number)
    else:
        record = parse_record(text, chosen_rules(options))
    if options.rules not in (None, record.start.rules):
        raise BadInput(
            "This is a game of {found}, but --rules asks for {wanted}.",
            found=record.start.rules.name,
            wanted=options.rules.name,
        )
    warn_of_origin(record.start)
    return record


def warn_of_origin(position: Position, place: str = "") -> None:
    """Say on standard error if no deal leads to the position."""
    if warning := origin_warning(position):
        print(f"bakersdozen: {place}{warning}", file=sys.stderr)
