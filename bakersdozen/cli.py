"""The command line's arguments. Only the window imports QtWidgets or needs a display."""

import argparse
import errno
import io
import math
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn, TextIO, TypeVar

from bakersdozen import SOLVER_FLAG, __version__
from bakersdozen.desktop import DESKTOP_FLAG
from bakersdozen.engine.deal import parse_deal_number
from bakersdozen.engine.errors import BadInput, excerpt
from bakersdozen.engine.record import parse_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS, rule_set
from bakersdozen.play.daily import check_has_daily, check_is_out, parse_day
from bakersdozen.play.environment import Environment
from bakersdozen.play.request import Request
from bakersdozen.storage.files import cause_of, read_text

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


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words == [SOLVER_FLAG]:
        from bakersdozen.jobs.worker import serve

        serve()
    unheard = DESKTOP_FLAG in words or (sys.platform == "win32" and sys.stderr is None)
    refusal = None
    _prepare_streams()
    try:
        try:
            return _run(words)
        finally:
            _flush_output()
    except BadInput as error:
        status, cause, refusal = 2, str(error), error
    except BrokenPipeError:  # The reader, such as head, has had enough.
        return 0
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        status, cause = 1, "There is not enough memory."
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        status, cause = 1, _explain(error)
    try:
        print("bakersdozen:", *cause.splitlines(), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    if unheard and refusal:
        from bakersdozen.ui.common.alert import alert

        alert(refusal.reason if isinstance(refusal, _BadUsage) else refusal)
    return status


def _run(words: list[str]) -> int:
    if name := _take_command(words):
        _run_command(name, _command_parser(name).parse_args(words))
        return 0
    return _open_window(_window_parser().parse_args(words))


def _explain(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.filename}: {cause_of(error)}." if error.filename else f"{cause_of(error)}."
    if isinstance(error, ImportError):
        with suppress(ImportError, MemoryError, OSError):
            from bakersdozen.desktop.diagnosis import explain_import

            if cause := explain_import(error):
                return cause
        return f"A part of the program cannot be loaded: {error}"
    return f"Internal error: {error!r}. Set PYTHONDEVMODE=1 to see where."


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        # Windows reports a pipe with no reader as an invalid argument.
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise BrokenPipeError from None
        raise OSError(f"Cannot write the output: {cause_of(error)}") from None


def _discard(stream: TextIO) -> None:
    """Otherwise Python tries what is left in the buffer again as it exits, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # As in a windowed program on Windows.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Buffered even under PYTHONUNBUFFERED, so that a failed write shows in _flush_output.
        sys.stdout.reconfigure(errors="replace", write_through=False)


def _run_command(name: str, options: argparse.Namespace) -> None:
    if name == "launcher":
        from bakersdozen.desktop import launcher

        print(launcher.change(options.action))
    else:
        from bakersdozen import commands

        getattr(commands, name).run(options)


def _open_window(options: argparse.Namespace) -> int:
    rules = options.rules or BAKERS_DOZEN
    if options.daily:
        check_has_daily(rules)
    request = Request(options.rules, options.deal, options.daily)
    if options.file is not None:
        request = _request_in(read_text(options.file, streams=True), request)

    from bakersdozen.launch import run

    return run(request)


def _request_in(text: str, request: Request) -> Request:
    from bakersdozen.engine.shared_result import find_shared_deal  # 10 ms, with the board reader.

    shared = find_shared_deal(text)
    if shared is None:
        return request._replace(record=parse_record(text, request.rules or BAKERS_DOZEN))
    if shared.day is None:
        return Request(shared.rules, shared.number)
    return Request(daily=True, day=check_is_out(shared.day, Environment().today()))


def _take_command(words: list[str]) -> str | None:
    """Remove and return the command's name, which only ``--rules`` may come before."""
    first = words[0] if words else ""
    place = 2 if first == "--rules" else 1 if first.startswith("--rules=") else 0
    return words.pop(place) if words[place:] and words[place] in COMMANDS else None


class _BadUsage(BadInput):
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
        raise _BadUsage(message)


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
