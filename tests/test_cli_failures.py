"""Whatever goes wrong around a command, it ends, with one line at most."""

import json
import os
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

from bakersdozen.cli import main
from bakersdozen.commands import solve, workers
from bakersdozen.engine.board import format_one_line
from bakersdozen.engine.deal import deal

linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")
forks = pytest.mark.skipif(
    workers.multiprocessing.get_all_start_methods()[0] != "fork", reason="patches the workers"
)
PROGRAM = [sys.executable, "-m", "bakersdozen"]


@pytest.fixture
def batch(tmp_path):
    def batch(count):
        lines = (format_one_line(deal(1)) + "\n" for _ in range(count))
        (path := tmp_path / "batch").write_text("".join(lines))
        return str(path)

    return batch


@pytest.fixture
def running(batch):
    """Starts a batch with two workers, and returns once they are at work."""
    started = []

    def running(count):
        command = [*PROGRAM, "solve", "--batch", batch(count), "--jobs", "2"]
        process = psutil.Popen(command, stdout=-1, stderr=-1, bufsize=0, start_new_session=True)
        started.append(process)
        assert process.stdout.readline()
        children = process.children(recursive=True)
        started.extend(children)
        return process, children[-2:]

    yield running
    for process in filter(is_alive, started):
        process.kill()


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def in_shell(script, **variables):
    command = ["bash", "-c", script, "bash", *PROGRAM]
    environment = os.environ | variables
    return subprocess.run(command, capture_output=True, text=True, timeout=120, env=environment)


@linux
@pytest.mark.parametrize("fate", ["SIGKILL", "SIGSTOP"])
def test_a_batch_finishes_without_one_of_its_workers(running, fate):
    process, (worker, _) = running(20)
    worker.send_signal(signal.Signals[fate])
    out, error = process.communicate(timeout=120)
    assert [json.loads(line)["verdict"] for line in out.splitlines()] == ["winnable"] * 19
    assert (process.returncode, error) == (0, b"")
    assert not is_alive(worker)


@linux
@pytest.mark.parametrize("fate", ["SIGTERM", "SIGINT", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize("send", [os.kill, getattr(os, "killpg", None)], ids=["alone", "group"])
def test_a_batch_ends_quietly_and_leaves_no_worker(running, send, fate):
    if signal.getsignal(signal.Signals[fate]) is signal.SIG_IGN:
        pytest.skip("the tests were started with this signal ignored")
    process, children = running(500)
    send(process.pid, signal.Signals[fate])
    assert process.communicate(timeout=60)[1] == b""
    assert process.returncode != 0
    deadline = time.monotonic() + 30
    while any(map(is_alive, children)):
        assert time.monotonic() < deadline
        time.sleep(0.02)


@forks
def test_a_worker_that_is_slow_to_start_is_waited_for(tmp_path, capfd, monkeypatch):
    serve = workers._serve
    monkeypatch.setattr(workers, "_PATIENCE", 0.5)
    monkeypatch.setattr(workers, "_serve", lambda *given: time.sleep(1.5) or serve(*given))
    (path := tmp_path / "batch").write_text("KS QS/KH\n" * 2)
    assert main(["solve", "--batch", str(path), "--jobs", "2"]) == 0
    assert capfd.readouterr().out.count("winnable") == 2


@forks
@pytest.mark.parametrize(
    ("mishap", "cause"),
    [
        (lambda *_: os._exit(1), "Position [12] was tried 3 times"),
        (lambda *_: bytes(2**60), "not enough memory"),
    ],
)
def test_a_batch_that_cannot_finish_says_why(batch, capfd, monkeypatch, mishap, cause):
    monkeypatch.setattr(workers, "solve", mishap)
    assert main(["solve", "--batch", batch(2), "--jobs", "2"]) == 1
    [line] = capfd.readouterr().err.splitlines()
    assert re.search(cause, line)


@linux
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["deal 1", "--help", "solve --batch $BATCH --jobs 2"])
def test_a_full_output_is_one_line(batch, words, unbuffered):
    done = in_shell(f'"$@" {words} >/dev/full', BATCH=batch(2), PYTHONUNBUFFERED=unbuffered)
    assert re.fullmatch("bakersdozen: .*No space left on device.\n", done.stderr)
    assert done.returncode == 1


@linux
@pytest.mark.parametrize(
    ("script", "status"),
    [
        ('"$@" deal 0 2>/dev/full', 2),
        ('"$@" deal 1 >&-', 0),
        ('set -o pipefail; "$@" solve --batch $BATCH --jobs 2 | true', 0),
    ],
)
def test_an_output_that_nobody_reads_changes_no_status(batch, script, status):
    done = in_shell(script, BATCH=batch(50))
    assert (done.returncode, done.stderr) == (status, "")


@linux
def test_too_few_descriptors_is_one_line(batch):
    done = in_shell(f'ulimit -n 40; "$@" solve --batch {batch(50)} --jobs 50')
    [line] = done.stderr.splitlines()
    assert "Cannot start 50 processes: Too many open files" in line
    assert done.returncode == 1


@linux
def test_a_small_batch_needs_little_memory(batch):
    done = in_shell(f'ulimit -v 200000; "$@" solve --batch {batch(3)} --jobs 2')
    assert (done.returncode, done.stderr, done.stdout.count("winnable")) == (0, "", 3)


@linux
def test_too_little_memory_is_not_blamed_on_a_missing_library():
    [line] = in_shell('ulimit -v 60000; "$@" --deal 1').stderr.splitlines()[-1:]
    assert "memory" in line


@linux
@pytest.mark.parametrize("source", ["/dev/stdin", "<(echo KS QS)"])
def test_a_pipe_can_be_named(source):
    assert in_shell(f'echo KS QS | "$@" solve {source}').stdout == "winnable\nQS>F KS>F\n"


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (MemoryError(), "not enough memory"),
        (PermissionError(13, "Permission denied", "table"), "table: Permission denied."),
        (ImportError("No module named 'x'"), "cannot be loaded: No module named 'x'"),
        (KeyError("two\nlines"), "Internal error: KeyError"),
    ],
)
def test_no_failure_shows_a_traceback(capsys, monkeypatch, error, cause):
    def fail(*_):
        raise error

    monkeypatch.setattr(solve, "solve", fail)
    assert main(["solve", "--deal", "1"]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
