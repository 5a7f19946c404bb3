"""What a screen reader is told, over real AT-SPI."""

import re

import pytest

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.notation import format_moves
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.ui.common.card_names import card_name, describe_pile, pile_name
from bakersdozen.ui.common.text import describe_move
from tests.corpus import moves, rows, winning_line
from tests.e2e.desktop import PATIENCE, wait_for
from tests.e2e.program import Home
from tests.e2e.reader import Reader
from tests.player import DIALOGS

CARD = "|".join(map(card_name, PACK))
MOVE = f"({CARD}) (onto ({CARD})|to [^.]+)"
#: Qt says these by itself: on meeting a screen reader, on building a message box, when a busy
#: machine takes over 100 ms to show the reader a key, and when the reader asks about a dialog
#: that has just closed.
QT_NOISE = re.compile(
    "GetApplicationBusAddress|text event for invalid interface|keyEventError"
    "|Could not find accessible on path"
)
SYMBOL = re.compile("[♣♦♥♠]|<img")


@pytest.fixture
def reader(desktop):
    with Reader(desktop) as reader:
        yield reader


@pytest.fixture
def user(desktop, home, reader):
    with Home(desktop, home, reader.env) as user:
        user.prefer(welcomed=True, auto_finish=False, animation="none")
        yield user


def quit_cleanly(program):
    program.press("ctrl+q")
    assert program.process.wait(PATIENCE) == 0, program.stderr()
    assert [line for line in program.stderr().splitlines() if not QT_NOISE.search(line)] == []


def on_the_table(reader, *facts):
    return reader.read("name", ["Card table"], "role", *facts)["children"]


def piles(reader, *facts):
    return [each for each in on_the_table(reader, *facts) if each["role"] == "list"]


def hear(reader, pattern):
    """The next announcement that matches."""
    while not re.search(pattern, said := reader.said()):
        pass
    return said


def press_and_hear(program, reader, key, pattern=""):
    reader.forget()
    program.press(key)
    return hear(reader, pattern)


def move_in(said):
    """The first move that an announcement names."""
    found = re.search(MOVE, said)
    assert found, said
    return found[0]


def spoken(move):
    """A move as it is announced, with its cards named in full."""
    words = describe_move(move)
    for card in PACK:
        words = words.replace(card.label, card_name(card))
    return words


def tab_to(program, reader, button):
    reader.forget()
    wait_for(lambda: program.press("Tab") or reader.focused() == button, f"the button {button}")


def everything(node):
    yield node
    for child in node["children"]:
        yield from everything(child)


def assert_the_panel_was_read(reader, said):
    """Its words, its buttons and any stars were announced, and can be found after the piles."""
    window = everything(reader.read("role", ["frame"], "role", "states"))
    felt = next(node for node in window if "Card table" in [n["name"] for n in node["children"]])
    table = next(node for node in felt["children"] if node["name"] == "Card table")
    stars = [node for node in table["children"] if node["role"] != "list"]
    panel = everything(felt["children"][-1])
    nodes = [node for node in (*stars, *panel) if node["name"] and "showing" in node["states"]]
    assert {"label", "push button"} <= {node["role"] for node in nodes}
    lines = [line for node in nodes for line in node["name"].split("\n")]
    assert [line for line in lines if line not in said] == [], said


def await_tree(reader, position, hidden=False):
    """The reader keeps a cache, so this holds only if it was told of each change."""
    expected = []
    for pile in position.piles:
        name = pile_name(pile) if hidden else describe_pile(position, pile)
        cards = () if hidden else position.cards(pile)
        expected.append((name, [(card_name(card), name) for card in cards]))

    def heard():
        return [
            (pile["name"], [(card["name"], card["parent"]) for card in pile["children"]])
            for pile in piles(reader, "parent")
        ]

    def difference():
        return [pair for pair in zip(heard(), expected, strict=False) if pair[0] != pair[1]][:1]

    wait_for(lambda: heard() == expected, difference)


def test_the_tree_has_every_card_and_follows_moves_a_pause_and_another_rule_set(user, reader):
    program = user.launch("--deal", 1)
    await_tree(reader, deal(1))
    found, (area, layout) = piles(reader, "index", "box"), program.table()
    assert found[4]["name"] == (
        "Column 5: Ace of Clubs, covering 6 of Clubs, 4 of Hearts, 8 of Diamonds"
    )
    assert found[13]["name"] == "Clubs foundation: empty"
    for number, pile in enumerate(found[:13]):
        assert (pile["role"], pile["index"]) == ("list", number)
        for place, card in enumerate(pile["children"]):
            x, y, width, height = layout.card(Pile(number), place, 4)
            assert card["box"] == [area.x + x, area.y + y, width, height]
            assert (card["role"], card["index"]) == ("list item", place)

    def ways_out_of_the_ace():
        return reader.read("name", ["Ace of Clubs"], "description")["description"]

    assert re.search("Column 5, free.* 2 of Hearts: Column \\d+, free", ways_out_of_the_ace())
    program.play(line := moves("2H>3D 2H>3S AC>F"))
    await_tree(reader, position := deal(1).play_all(line))
    assert ways_out_of_the_ace() == "Clubs foundation."
    program.press("p")
    await_tree(reader, position, hidden=True)
    program.press("p")
    await_tree(reader, position)

    assert user.run("--rules", "good-measure", "--deal", 2).returncode == 0
    program.await_dialog()
    program.press("Return")
    await_tree(reader, deal(2, RULE_SETS["good-measure"]))
    quit_cleanly(program)


def test_the_cursor_moves_hints_and_refusals_are_announced(user, reader):
    program = user.launch("--deal", 1)
    while not reader.focused().startswith("Column 1"):  # Where the cursor starts.
        pass
    reader.forget()
    program.press("Right")
    assert reader.focused().startswith("Column 2: 9 of Diamonds, covering 8 of Spades")
    program.press("space")
    assert reader.said() == "Picked up the 9 of Diamonds. It can go to: Column 9."
    program.press("Right", "space")
    assert reader.focused().startswith("Column 3: 3 of Diamonds")
    assert re.search("9 of Diamonds.* 3 of Diamonds", reader.said())
    program.press("Tab")
    assert reader.focused().startswith("Column 9: 10 of Clubs")
    program.press("space")
    assert reader.said().startswith("9 of Diamonds onto 10 of Clubs.")
    program.press("u")
    assert reader.said().startswith("Undone: 9 of Diamonds onto 10 of Clubs.")
    hint = press_and_hear(program, reader, "h", "Enter: Play it")
    assert hint.startswith("Ace of Clubs to its foundation.")
    program.press("Escape")
    focused = [pile["name"] for pile in piles(reader, "states") if "focused" in pile["states"]]
    assert len(focused) == 1 and focused[0].startswith(describe_pile(deal(1), Pile(8)))

    # Back from a dialog, the reader hears where the cursor is.
    program.press("s")
    program.await_dialog()
    reader.forget()
    program.press("Escape")
    while reader.focused() != focused[0]:
        pass
    quit_cleanly(program)


def test_a_plan_is_read_out_a_step_at_a_time(user, reader):
    program = user.launch("--deal", 7)
    program.await_solver()
    program.play(winning_line(7)[:4])
    hint = press_and_hear(program, reader, "h", "Buttons: Show the plan")
    first_step = press_and_hear(program, reader, "h", "Buttons: Next step")
    second_step = press_and_hear(program, reader, "h", "Buttons: ")
    assert move_in(hint) == move_in(first_step) != move_in(second_step)
    quit_cleanly(program)


def test_a_game_is_won_with_only_h_and_enter_and_the_win_is_read_out(user, reader):
    (saved := user.folder / "late.bdgame").write_text(
        f"Deal: 100\nMoves: {format_moves(winning_line(100)[:-12])}"
    )
    program = user.launch(saved)
    program.await_solver()
    game = program.await_game(lambda game: game.cursor, "the saved game")
    while not game.position.is_won:
        program.press("h")
        move = move_in(hear(reader, f"{MOVE}.* Enter: "))
        program.press("Return")
        game = program.await_game(lambda now, was=game: now.cursor > was.cursor, "the hint")
        said = hear(reader, f"^{move}")
    assert " 1 star. " in said
    assert_the_panel_was_read(reader, said)
    quit_cleanly(program)


def test_a_loss_is_explained_proved_and_put_right_aloud(user, reader):
    number, losing, played = rows("turning-points.tsv")[7]
    *before, mistake = moves(played)[: int(losing)]
    program = user.launch("--deal", number)
    program.await_solver()
    program.play([*before, mistake])
    press_and_hear(program, reader, "w", "Enter: Why")
    reason = press_and_hear(program, reader, "Return", "Enter: Show me")
    assert reason.startswith(f"Your last move lost the game. The {card_name(mistake.card)} ")
    assert move_in(reason.partition("Arrow: ")[2]).startswith(card_name(mistake.card))
    assert_the_panel_was_read(reader, reason)

    tab_to(program, reader, "Proof")
    proof = [press_and_hear(program, reader, key, CARD) for key in ("space", "Down")]
    assert proof[0] != proof[1]
    window = everything(reader.read("role", ["frame"]))
    assert not SYMBOL.search(" ".join([reason, *proof, *(node["name"] for node in window)]))
    assert press_and_hear(program, reader, "Escape", "Enter: Show me") == reason

    position = deal(int(number)).play_all(before)
    said = press_and_hear(program, reader, "Return", "Enter: Next move")
    while "Enter: Next move" in said:
        offer, said = said, press_and_hear(program, reader, "Return", "Enter: ")
        (move,) = (each for each in position.legal_moves() if spoken(each) == move_in(said))
        assert spoken(move) in offer
        position = position.play(move)
    assert re.search("That solves it!.* Enter: Play on", said)
    program.press("Return")
    program.await_position(position)
    quit_cleanly(program)


def test_drills_are_asked_and_answered_by_ear(user, reader):
    user.bind(practice="D")
    program = user.launch("--deal", 1)
    program.await_solver()
    question = press_and_hear(program, reader, "d", CARD)
    assert "Give up" in question
    tab_to(program, reader, "Give up")
    said = press_and_hear(program, reader, "space", f"Arrow: {MOVE}.* Enter: ")
    assert_the_panel_was_read(reader, said)
    question = press_and_hear(program, reader, "Return", MOVE)
    assert re.search("Buttons: .*safe.*loses", question)
    press_and_hear(program, reader, "Down", "Enter: ")
    quit_cleanly(program)


def test_every_control_of_every_dialog_has_a_name(user, reader):
    keys = {action: f"Ctrl+{number}" for number, action in enumerate([*DIALOGS, "new_deal"])}
    user.bind(**keys)
    program = user.launch("--deal", 1)
    window = reader.read("role", ["frame"], "role", "states")
    nameless = [each["role"] for each in _nameless(window) if "visible" in each["states"]]
    for action, key in keys.items():
        program.press(key.lower())
        program.await_dialog()
        dialog = reader.read("role", ["dialog", "alert"], "role", "states")
        assert dialog["name"]
        nameless += [f"{action}: {each['role']}" for each in _nameless(dialog)]
        program.press("Escape")
        program.await_table()
    assert not nameless, "\n".join(nameless)
    quit_cleanly(program)


def _nameless(node):
    """Whatever can take the focus, but has nothing to be called by."""
    # A tab widget is a filler that hands the focus on to its tabs.
    if "focusable" in node["states"] and node["role"] != "filler" and not node["name"].strip():
        yield node
    if node["role"] != "combo box":  # Its list goes by the box's name.
        for child in node["children"]:
            yield from _nameless(child)
