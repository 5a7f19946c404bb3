import json
import subprocess
import sys
from datetime import date

import pytest

from bakersdozen.cli import main
from bakersdozen.engine.board import format_board, parse_board
from bakersdozen.engine.deal import deal
from bakersdozen.engine.record import Record, format_record
from bakersdozen.engine.rules import BAKERS_DOZEN, RULE_SETS
from bakersdozen.play.launch_request import LaunchRequest
from bakersdozen.storage.files import Folders
from bakersdozen.storage.store import Store
from tests.corpus import moves, rows
from tests.results import result
from tests.storage.data import Disk


@pytest.fixture
def say(capsys):
    def say(*words):
        assert main(list(map(str, words))) == 0
        return capsys.readouterr().out

    return say


def in_new_process(*words, **options):
    command = [sys.executable, "-X", "importtime", "-m", "bakersdozen", *words]
    return subprocess.run(command, capture_output=True, check=True, **options)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_deal_and_solve_follow_the_rule_set(say, rules):
    position = deal(2, RULE_SETS[rules])
    assert say("deal", "#2", "--rules", rules) == say("--rules", rules, "deal", 2)
    assert parse_board(say("deal", 2, "--rules", rules), position.rules) == position
    answer = json.loads(say("solve", "--deal", 2, "--rules", rules, "--json"))
    assert answer["verdict"] == "winnable"
    assert position.play_all(moves(" ".join(answer["moves"]))).is_won


def test_daily(say):
    assert say("daily", "2027-03-09") == "120270309\n"
    assert say("daily") == "20260726\n"


def test_daily_without_its_table_is_an_error_and_not_a_wrong_number():
    script = (
        "import pkgutil, sys; pkgutil.get_data = lambda *_: None; from bakersdozen.cli import main;"
        "sys.exit(main(['daily', '2027-03-09']))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "daily.tsv is missing" in done.stderr


def test_stats_are_read_in_a_new_process_without_widgets(say):
    assert json.loads(say("stats", "--json"))["best_time"] is None
    store = Store(Folders.of_user())
    store.load()
    for serial, won in enumerate([True, True, False, True]):
        store.record(result(serial, won))
    store.save()
    done = in_new_process("stats", "--json")
    wanted = {
        "played": 4,
        "won": 3,
        "win_rate": 0.75,
        "streak": 1,
        "best_streak": 2,
        "best_time": 100,
    }
    assert wanted.items() <= json.loads(done.stdout).items()
    assert b"QtWidgets" not in done.stderr
    assert "75%" in say("stats")


@pytest.mark.parametrize(
    ("harm", "status", "words", "played"),
    [
        (lambda path: path.write_text("junk"), 0, "bakersdozen.sqlite is damaged.", 1),
        (lambda path: path.unlink(), 0, "bakersdozen.sqlite is missing.", 1),
        (lambda path: path.unlink() or path.symlink_to("nowhere"), 2, "No such file", None),
    ],
)
@pytest.mark.skipif(sys.platform == "win32", reason="needs a link")
def test_stats_name_the_cause_of_any_trouble_and_write_nothing(
    capsys, home, harm, status, words, played
):
    (store := Store(Folders.of_user())).load()
    store.record(result(1))
    store.close()
    harm(store.folders.database)
    before = Disk(home).contents()
    assert main(["stats", "--json"]) == status
    output, errors = capsys.readouterr()
    assert (words in errors, errors.count("\n"), Disk(home).contents()) == (True, 1, before)
    assert json.loads(output or "{}").get("played") == played


def test_solve_reads_utf16_from_standard_input_without_qt():
    done = in_new_process("solve", "-", input=format_board(deal(1)).encode("utf-16"))
    assert done.stdout.startswith(b"winnable")
    assert b"PySide6" not in done.stderr


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_batch_answers_in_order(tmp_path, jobs):
    sample = rows("positions.tsv")[5:20]
    (path := tmp_path / "batch").write_text("\n".join(row[2] for row in sample) + "\n\n")
    lines = in_new_process("solve", "--batch", path, "--jobs", jobs).stdout.splitlines()
    assert [json.loads(line)["verdict"] for line in lines] == [row[1] for row in sample]
    assert {"lost", "winnable"} == {row[1] for row in sample}


def test_par_is_the_length_of_a_line_that_wins(say, tmp_path):
    answer = json.loads(say("par", "--deal", 1, "--json"))
    assert answer["par"] == len(answer["moves"])
    assert deal(1).play_all(moves(" ".join(answer["moves"]))).is_won
    (board := tmp_path / "board").write_text("KS QS")
    assert say("par", board) == "Par 2\nQS>F KS>F\n"
    board.write_text("QS KS")
    assert json.loads(say("par", board, "--json")) == {"par": None, "moves": []}
    assert say("par", board).startswith("No par")
    board.write_text("/" * 12)
    assert json.loads(say("par", board, "--json")) == {"par": 0, "moves": []}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Spanish Patience #2\nGewonnen", ["--deal", 2, "--rules", "spanish"]),
        ("Baker's Dozen 2027-03-09: won in 4:05, 87 moves, unassisted", ["--deal", 120270309]),
    ],
)
def test_a_shared_result_means_its_deal(say, tmp_path, text, words):
    (path := tmp_path / "result").write_text(text)
    assert say("solve", path) == say("solve", *words)


def test_a_shared_result_opens_its_deal(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr("bakersdozen.launch.run", lambda request: asked.append(request) or 0)
    for link in ("#5", "2020-01-01", "2099-01-01"):
        (path := tmp_path / "result").write_text(f"Baker's Dozen {link}")
        assert main([str(path)]) == (2 if link == "2099-01-01" else 0)
    assert asked == [
        LaunchRequest(BAKERS_DOZEN, 5),
        LaunchRequest(daily=True, day=date(2020, 1, 1)),
    ]


def test_review_reads_moves_or_a_saved_game(say, tmp_path):
    number, losing, played = rows("turning-points.tsv")[0]
    path = tmp_path / "game.bdgame"
    path.write_text(format_record(Record(deal(int(number)), int(number), moves(played))))
    for source in ([path], ["--deal", number, "--moves", played]):
        assert json.loads(say("review", *source, "--json"))["losing_move"] == int(losing)
    reason, move, *_ = say("review", path).splitlines()
    assert reason == json.loads(say("review", path, "--json"))["reason"]
    assert move.startswith(f"Move {losing}, ")
    assert (
        json.loads(say("review", "--deal", 1, "--moves", "AC>F", "--json"))["losing_move"] is None
    )


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("deal 0", "no deal 0"),
        ("deal -5", "not a deal number"),
        ("deal", "required"),
        ("--deal 4294967296", "no deal"),
        ("--deal 1 --daily", "not allowed"),
        ("--daily --rules spanish", "Only Baker's Dozen"),
        ("daily 2026-02-30", "not a day"),
        ("stats --rules poker", "not a rule set"),
        ("solve", "required"),
        ("solve nowhere", "Cannot read nowhere"),
        ("solve .", "Cannot read"),
        ("solve huge", "over 1 MB"),
        ("huge", "over 1 MB"),
        ("solve --deal 1 --timeout nan", "not a number of seconds"),
        ("solve --batch batch --jobs 0", "not a number of jobs"),
        ("solve --batch batch", "Line 2: “ZZ”"),
        ("review --deal 1", "needs --moves"),
        ("review --deal 1 --moves AC>F,AD>F", "Move 2"),
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "huge").write_text("KS" + " " * 1_000_000)
    (tmp_path / "batch").write_text("KS\nKS ZZ\n")
    assert main(words.split()) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error
