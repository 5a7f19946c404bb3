"""The command line's commands and options."""

import argparse
import math
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar

from bakersdozen import __version__
from bakersdozen.desktop import DESKTOP_FLAG
from bakersdozen.engine.deal import parse_deal_number
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, rule_set
from bakersdozen.play.clock import Environment
from bakersdozen.play.daily import check_has_daily, check_is_out, parse_day
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.storage.text_input import read_text

T = TypeVar("T")
COMMANDS = {
    "deal": "print a deal as a board",
    "daily": "print a day's deal number",
    "stats": "print your statistics",
    "solve": "say whether a position can be won, and how",
    "review": "find the move that lost a game",
    "explain": "say why a position is lost, or which moves would lose it",
    "par": "find a short win, to measure a game against",
    "launcher": "add the game to your own menu, or remove it",
}


def parse(words: Sequence[str]) -> tuple[str | None, argparse.Namespace]:
    """The command, or None for the window, and its options. Raises BadUsage."""
    rest = list(words)
    name = _take_command(rest)
    return name, (_command_parser(name) if name else _window_parser()).parse_args(rest)


def launch_request(options: argparse.Namespace) -> LaunchRequest:
    """Return what the window's options ask for, with their file read. Raises BadInput."""
    if options.daily:
        check_has_daily(options.rules or BAKERS_DOZEN)
    request = LaunchRequest(options.rules, options.deal, options.daily)
    if options.file is None:
        return request
    return _request_in(read_text(options.file, streams=True), request)


def _request_in(text: str, request: LaunchRequest) -> LaunchRequest:
    from bakersdozen.engine.shared_result import find_shared_deal  # 10 ms, with the board reader.

    shared = find_shared_deal(text)
    if shared is None:
        return request._replace(record=parse_record(text, request.rules or BAKERS_DOZEN))
    if shared.day:
        check_is_out(shared.day, Environment().today())
    return LaunchRequest.for_shared(shared)


def _take_command(words: list[str]) -> str | None:
    """Remove and return the command's name, which only ``--rules`` may come before."""
    first = words[0] if words else ""
    place = 2 if first == "--rules" else 1 if first.startswith("--rules=") else 0
    return words.pop(place) if words[place:] and words[place] in COMMANDS else None


class BadUsage(BadInput):
    """In argparse's words, which are English."""

    def __init__(self, message: str) -> None:
        super().__init__("{message}", message=message)

    @property
    def reason(self) -> BadInput:
        """What an option's own parser said, if anything: that can be translated."""
        error = self.__context__
        while error and not isinstance(error, BadInput):
            error = error.__context__
        return error if isinstance(error, BadInput) else self


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        super().__init__(
            prog,
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # An abbreviation would break when an option is added.
        )

    def error(self, message: str) -> NoReturn:
        raise BadUsage(message)


def _window_parser() -> _Parser:
    listed = "\n".join(f"  {name:10}{purpose}" for name, purpose in COMMANDS.items())
    parser = _Parser(
        "bakersdozen",
        "Play Baker's Dozen Solitaire. With no argument, it resumes your game or deals one.",
        f"commands (each has its own --help):\n{listed}",
    )
    parser.add_argument("--version", action="version", version=f"bakersdozen {__version__}")
    _add_rules(parser)
    parser.add_argument(DESKTOP_FLAG, action="store_true", help="show errors in a window too")
    source = _add_source(parser, required=False)
    source.add_argument("--daily", action="store_true", help="play today's deal")
    return parser


def _command_parser(name: str) -> _Parser:
    parser = _Parser(f"bakersdozen {name}", f"{COMMANDS[name].capitalize()}.")
    if name == "launcher":
        parser.add_argument("action", choices=("add", "remove"))
        return parser
    _add_rules(parser)
    if name == "deal":
        parser.add_argument("number", type=_checked(parse_deal_number), metavar="N")
    elif name == "daily":
        parser.add_argument("day", nargs="?", type=_checked(parse_day), metavar="YYYY-MM-DD")
    if name in ("stats", "solve", "review", "explain", "par"):
        parser.add_argument("--json", action="store_true", help="print JSON")
    if name == "par":
        _add_source(parser, required=True)
    if name in ("solve", "review", "explain"):
        source = _add_source(parser, required=True)
        parser.add_argument(
            "--timeout",
            type=_checked(_seconds),
            default=10.0,
            metavar="S",
            help="seconds to spend on a position (default: 10)",
        )
        if name == "solve":
            source.add_argument("--batch", metavar="FILE", help="one-line positions, one a line")
            parser.add_argument(
                "--jobs", type=_checked(_jobs), default=1, metavar="N", help="processes for --batch"
            )
        elif name == "review":
            parser.add_argument("--moves", metavar="MOVES", help='such as "9D>TC AS>F"')
    return parser


def _add_rules(parser: _Parser) -> None:
    parser.add_argument("--rules", type=_checked(rule_set), metavar="ID", help=", ".join(RULE_SETS))


def _add_source(parser: _Parser, required: bool) -> argparse._MutuallyExclusiveGroup:
    source = parser.add_mutually_exclusive_group(required=required)
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a board, saved game or shared result; - is standard input",
    )
    source.add_argument("--deal", type=_checked(parse_deal_number), metavar="N", help="a deal")
    return source


def _checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Keep the parser's own message, which argparse would replace."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except BadInput as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise BadInput("“{text}” is not a number of seconds.", text=excerpt(text))
    return seconds


def _jobs(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and int(text)):
        raise BadInput("“{text}” is not a number of jobs from 1 to 999.", text=excerpt(text))
    return int(text)
