"""A game as short readable text: its rule set, its deal or board, and its moves."""

from typing import NamedTuple

from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.deal import deal, parse_deal_number
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.moves import Move
from bakersdozen.engine.notation import format_moves, parse_line, tokens
from bakersdozen.engine.position import Position
from bakersdozen.engine.rules import BAKERS_DOZEN, RuleSet, rule_set

VERSION = 1
SUFFIX = ".bdgame"
_MOVES_A_LINE = 10


class Record(NamedTuple):
    """A start and legal moves from it. A board has no deal number."""

    start: Position
    number: int | None = None
    moves: tuple[Move, ...] = ()

    @property
    def end(self) -> Position:
        return self.start.play_all(self.moves)


def format_record(record: Record) -> str:
    start, number, moves = record
    lines = [
        "# Baker's Dozen game",
        f"Version: {VERSION}",
        f"Rules: {start.rules.id}",
        f"Deal: {number}" if number else f"Board: {format_one_line(start)}",
        "Moves:",
        *(format_moves(moves[n : n + _MOVES_A_LINE]) for n in range(0, len(moves), _MOVES_A_LINE)),
    ]
    return "\n".join(lines) + "\n"


def parse_record(text: str, rules: RuleSet = BAKERS_DOZEN) -> Record:
    """Read a game, or a bare board as a game with no moves.

    ``rules`` applies where the text names none. The moves are replayed in full.
    """
    # As in parse_board, so that the window starts no later.
    from bakersdozen.engine.reading.position import read_position
    from bakersdozen.engine.reading.wrapping import FIELD, refuse_other_formats, unwrap

    refuse_other_formats(text)
    fields: dict[str, tuple[int, str]] = {}
    moves: list[str] = []
    board: dict[int, str] = {}
    for at, line in unwrap(text).items():
        if found := FIELD.match(line):
            name = found[1].lower()
            if name in fields:
                raise BadInput("Line {line}: “{name}:” appears twice.", line=at, name=found[1])
            fields[name] = at, found[2].strip(' \t,;"')
            if name == "board":
                board[at] = found[2]
            elif name == "moves":
                moves.append(found[2])
        elif "moves" in fields:
            moves.append(line)
        else:
            board[at] = line
    if "version" in fields:
        _check_version(fields["version"][1])
    if "rules" in fields:
        rules = rule_set(fields["rules"][1])
    deal_line = fields.get("deal", (0,))[0]
    # "Deal: 7" above columns is a board's title.
    below = [(at, line) for at, line in board.items() if at > deal_line and tokens(line)]
    if below and ">" in below[0][1] and "deal" in fields:
        #: “Moves:” is a word of the file format: keep it in English.
        raise BadInput("Line {line}: moves must follow a “Moves:” line.", line=below[0][0])
    if "deal" in fields and "board" not in fields and not below:
        number = parse_deal_number(fields["deal"][1])
        start = deal(number, rules)
    else:
        number, start = None, read_position(board, rules)
    return Record(start, number, parse_line(start, " ".join(moves)))


def _check_version(version: str) -> None:
    if version != str(VERSION):
        raise BadInput(
            "This game file has format version “{version}”; this program reads version {known}.",
            version=excerpt(version),
            known=VERSION,
        )
