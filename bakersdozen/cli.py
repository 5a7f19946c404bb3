"""The entry point: runs a command or opens the window, and ends any failure in one line.

Each way imports only what it needs. Only the window imports QtWidgets or needs a display.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

from bakersdozen import SOLVER_FLAG
from bakersdozen.desktop import DESKTOP_FLAG
from bakersdozen.desktop.pyside import load_pyside
from bakersdozen.engine.errors import BadInput
from bakersdozen.storage.files import cause_of

if TYPE_CHECKING:
    from argparse import Namespace

    from bakersdozen.play.launch_request import LaunchRequest


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words == [SOLVER_FLAG]:
        from bakersdozen.jobs.worker import serve

        serve()
    has_no_terminal = DESKTOP_FLAG in words or (sys.platform == "win32" and sys.stderr is None)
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
        if sys.flags.dev_mode or os.environ.get("PYTHONDEVMODE"):  # A frozen build has no flag.
            raise
        status, cause = 1, _explain(error)
    try:
        print("bakersdozen:", *cause.splitlines(), file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)
    if has_no_terminal and refusal:
        from bakersdozen.arguments import BadUsage
        from bakersdozen.ui.common.alert import alert

        alert(refusal.reason if isinstance(refusal, BadUsage) else refusal)
    return status


def _run(words: list[str]) -> int:
    if words in ([], [DESKTOP_FLAG]):  # The usual start has nothing to parse.
        return _open_window(None)
    from bakersdozen.arguments import launch_request, parse

    command, options = parse(words)
    if command is None:
        return _open_window(launch_request(options))
    _run_command(command, options)
    return 0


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


def _run_command(name: str, options: "Namespace") -> None:
    if name == "launcher":
        from bakersdozen.desktop import launcher

        print(launcher.change(options.action))
    else:
        from bakersdozen import commands

        commands.RUN[name](options)


def _open_window(request: "LaunchRequest | None") -> int:
    load_pyside()
    from bakersdozen.launch import run

    return run(request)
