"""What the options that several commands share stand for."""

from argparse import Namespace

from bakersdozen.engine.deal import deal
from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.record import Record, parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet
from bakersdozen.storage.files import read_text


def chosen_rules(options: Namespace) -> RuleSet:
    rules: RuleSet = options.rules or BAKERS_DOZEN
    return rules


def chosen_record(options: Namespace) -> Record:
    """The game that ``--deal`` or ``FILE`` names."""
    if options.deal:
        return Record(deal(options.deal, chosen_rules(options)), options.deal)
    record = parse_record(read_text(options.file), chosen_rules(options))
    if options.rules not in (None, record.start.rules):
        raise BadInput(
            "This is a game of {found}, but --rules asks for {wanted}.",
            found=record.start.rules.name,
            wanted=options.rules.name,
        )
    return record
