"""The solver's own process: a line of JSON in, a line of JSON out.

Only the newest request matters, so each cancels the one before. The process ends when its input
closes, which the system sees to however the window ends.
"""

import json
import os
import signal
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.record import parse_record
from bakersdozen.solver.grade import rate
from bakersdozen.solver.review import review
from bakersdozen.solver.solve import solve

Message = dict[str, Any]


def answer(request: Message, cancelled: Callable[[], bool]) -> Message:
    start, _, moves = parse_record(request["game"])
    if request["job"] == "solve":
        solution = solve(start, request["timeout"], cancelled)
        return {"verdict": solution.verdict, "moves": format_moves(solution.moves)}
    if request["job"] == "review":
        verdicts, losing_move, better = review(start, moves, request["timeout"], cancelled)
        return {"verdicts": verdicts, "losing_move": losing_move, "better": format_moves(better)}
    return {"difficulty": rate(start, cancelled)}


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if hasattr(os, "nice"):
        os.nice(5)  # The window comes first.
    requests: SimpleQueue[Message] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    # By descriptor, since a windowed program has no sys.stdout.
    with open(1, "wb", closefd=False) as replies:
        while True:
            request = requests.get()
            if "job" in request and requests.empty():
                reply = answer(request, lambda: not requests.empty()) | {"id": request["id"]}
                replies.write(json.dumps(reply).encode() + b"\n")
                replies.flush()


def _listen(requests: SimpleQueue[Message]) -> None:
    try:
        with open(0, "rb", closefd=False) as lines:
            for line in lines:
                if line.endswith(b"\n"):
                    requests.put(json.loads(line))
    finally:
        os._exit(0)
