"""What a screen reader is told, over real AT-SPI."""

import re

import pytest

from bakersdozen.engine.cards import PACK
from bakersdozen.engine.deal import deal
from bakersdozen.engine.moves import Pile
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.play.puzzles import is_solved, puzzles
from bakersdozen.solver.solve import solve
from bakersdozen.ui.common.card_names import card_name, describe_pile, pile_name
from bakersdozen.ui.window.menus import MENU
from tests.corpus import moves, rows, winning_line
from tests.e2e.desktop import PATIENCE, wait_for
from tests.e2e.program import Home
from tests.e2e.reader import Reader

CARD = "|".join(map(card_name, PACK))
#: Qt says these of its own accord: on meeting any screen reader, and on building a message box.
QT_NOISE = re.compile('implement "GetApplicationBusAddress"|text event for invalid interface')
DIALOGS = {
    "statistics": "Statistics",
    "preferences": "Preferences",
    "shortcuts": "Keyboard shortcuts",
    "rules": "Rule set",
    "calendar": "Daily",
    "replay": "Replay",
    "help": "How to play",
    "about": "About",
    "puzzles": "Puzzles",
    "new_deal": "Baker's Dozen",
}


@pytest.fixture
def reader(desktop):
    with Reader(desktop) as reader:
        yield reader


@pytest.fixture
def user(desktop, home, reader):
    with Home(desktop, home, reader.env) as user:
        yield user


def quit_cleanly(program):
    program.press("ctrl+q")
    assert program.process.wait(PATIENCE) == 0, program.stderr()
    assert [line for line in program.stderr().splitlines() if not QT_NOISE.search(line)] == []


def piles(reader, *facts):
    return reader.read("name", ["Card table"], *facts)["children"]


def await_tree(reader, position, hidden=False):
    """The reader keeps a cache, so this holds only if it was told of each change."""
    expected = []
    for pile in position.piles:
        name = pile_name(pile) if hidden else describe_pile(position, pile)
        cards = () if hidden else position.cards(pile)
        above = {0: "uncovered", 1: "under 1 card"}
        places = (above.get(n, f"under {n} cards") for n in reversed(range(len(cards))))
        described = (f"{pile_name(pile)}, {place}" for place in places)
        names = map(card_name, cards)
        expected.append((name, [(*each, name) for each in zip(names, described, strict=True)]))

    def heard():
        facts = ("name", "description", "parent")
        return [
            (pile["name"], [tuple(map(card.get, facts)) for card in pile["children"]])
            for pile in piles(reader, *facts[1:])
        ]

    def difference():
        return [pair for pair in zip(heard(), expected, strict=False) if pair[0] != pair[1]][:1]

    wait_for(lambda: heard() == expected, difference)


def test_piles_and_cards_have_names_and_places(user, reader):
    program = user.launch("--deal", 1)
    await_tree(reader, deal(1))
    found, (area, layout) = piles(reader, "role", "index", "box"), program.table()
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
    quit_cleanly(program)


def test_the_tree_follows_moves_a_pause_and_another_rule_set(user, reader):
    program = user.launch("--deal", 1)
    await_tree(reader, deal(1))
    line = winning_line(1)[:6]
    program.play(line)
    await_tree(reader, deal(1).play_all(line))
    program.press("u")
    position = deal(1).play_all(line[:-1])
    await_tree(reader, position)
    program.press("p")
    await_tree(reader, position, hidden=True)
    program.press("p")
    await_tree(reader, position)

    assert user.run("--rules", "good-measure", "--deal", 2).returncode == 0
    program.await_dialog()
    program.press("Return")
    await_tree(reader, deal(2, RULE_SETS["good-measure"]))
    assert user.run("--deal", 3).returncode == 0
    await_tree(reader, deal(3))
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
    assert reader.said().startswith("The 9 of Diamonds cannot go on the 3 of Diamonds")
    program.press("Tab")
    assert reader.focused().startswith("Column 9: 10 of Clubs")
    program.press("space")
    assert reader.said() == "9 of Diamonds onto 10 of Clubs."
    program.press("u")
    assert reader.said() == "Undone: 9 of Diamonds onto 10 of Clubs."
    program.press("h")
    assert re.search(f"({CARD}) (onto|to) .* Enter plays it", reader.said())
    focused = [pile["name"] for pile in piles(reader, "states") if "focused" in pile["states"]]
    assert focused == [describe_pile(deal(1), Pile(8))]

    # Back from a dialog, the reader hears where the cursor is.
    program.press("s")
    program.await_dialog()
    reader.forget()
    program.press("Escape")
    while reader.focused() != focused[0]:
        pass
    quit_cleanly(program)


def test_a_game_is_won_by_ear(user, reader):
    """The player knows only what is spoken: hints, the piles' names and the result."""
    user.prefer(layout="one-row")  # Where Right alone reaches every pile.
    program = user.launch("--deal", 100)
    program.await_solver()
    count = len(piles(reader))
    reader.forget()
    program.press("Right")
    here = reader.focused()

    def go_to(top_card):
        nonlocal here
        for _ in range(count):
            if re.match(f"[^:]+: {top_card}(,|$)", here):
                return
            program.press("Right")
            here = reader.focused()
        raise AssertionError(f"no pile has the {top_card} on top")

    said = ""
    while "You won" not in said:
        program.press("h")
        card, target = re.search(
            f"({CARD}) (?:onto ({CARD})|to its foundation)", reader.said()
        ).groups()
        go_to(card)
        program.press("Right", "Left", "space")  # An arrow also stops Space playing the hint.
        reader.focused(), reader.focused()
        assert reader.said().startswith(f"Picked up the {card}. It can go to: ")
        wanted = f"[^:]+: {target}(,|$)" if target else r"\w+ foundation"
        for _ in range(5):
            program.press("Tab")
            if re.match(wanted, here := reader.focused()):
                break
        program.press("space")
        said = reader.said()
        assert said.startswith(f"{card} onto {target}." if target else f"{card} to its foundation.")
        here = f"{here.partition(':')[0]}: {card}"
    assert re.search(r"You won in \d+:\d\d, with \d+ moves", said)
    quit_cleanly(program)
    assert user.statistics()["won"] == 1


def hear(reader, words):
    """The next announcement that has these words."""
    while words not in (said := reader.said()):
        pass
    return said


def test_a_loss_is_explained_aloud_tried_again_and_won(user, reader):
    number, losing, played = rows("turning-points.tsv")[0]
    *before, mistake = moves(played)[: int(losing)]
    program = user.launch("--deal", number)
    program.await_solver()
    program.play([*before, mistake])
    program.press("w")
    hear(reader, "can no longer be won")
    program.press("y")
    why = hear(reader, "Cards with a padlock")
    assert why.startswith(f"Move {losing} lost the game.") and card_name(mistake.card) in why
    program.press("Down")
    assert re.search(f"({CARD}).* lies beneath ", hear(reader, "cannot go up"))
    for _ in range(10):
        program.press("Tab")
        if "focused" in reader.read("name", ["Try again"], "states")["states"]:
            break
    program.press("space")
    position = program.await_position(deal(int(number)).play_all(before)).position
    program.play(solve(position, PATIENCE).moves)
    hear(reader, "You won")
    quit_cleanly(program)
    assert [user.statistics()[name] for name in ("played", "won", "unassisted")] == [1, 1, 0]


def test_a_puzzle_is_chosen_and_solved_by_ear(user, reader):
    program, puzzle = user.launch("--deal", 1), puzzles()[0]
    program.await_solver()
    program.press("F10", *["Up"] * MENU[::-1].index("puzzles"), "Return")
    program.await_dialog()
    reader.forget()
    program.press("Down", "Tab", "Right", "Left")
    while reader.focused() != "Puzzle 1":
        pass
    program.press("Return")
    hear(reader, "Find a way to win")
    await_tree(reader, puzzle.position)
    said = ""
    while "Solved!" not in said:
        program.press("h")
        hear(reader, "plays it")
        program.press("Return")
        said = reader.said()
        if is_solved(user.game().position) and "Solved!" not in said:
            said = hear(reader, "Solved!")
    quit_cleanly(program)
    assert user.statistics()["played"] == 0


def test_every_control_of_every_dialog_has_a_name(user, reader):
    keys = {action: f"Ctrl+{number}" for number, action in enumerate(DIALOGS)}
    settings = user.settings()
    settings.keys = {action: (key,) for action, key in keys.items()}
    settings.save()
    program = user.launch("--deal", 1)
    nameless = list(_nameless(reader.read("role", ["frame"], "role", "states")))
    for action, title in DIALOGS.items():
        program.press(keys[action].lower())
        assert title in user.desktop.title(program.await_dialog())
        dialog = reader.read("role", ["dialog", "alert"], "role", "states")
        assert title in dialog["name"] or dialog["role"] == "alert"
        nameless += [f"{title}: {each}" for each in _nameless(dialog)]
        program.press("Escape")
        program.await_table()
    assert not nameless, "\n".join(nameless)
    quit_cleanly(program)


def _nameless(node):
    """Whatever can take the focus, but has nothing to be called by."""
    # A tab widget is a filler that hands the focus on to its tabs.
    if "focusable" in node["states"] and node["role"] != "filler" and not node["name"].strip():
        yield node["role"]
    if node["role"] != "combo box":  # Its list goes by the box's name.
        for child in node["children"]:
            yield from _nameless(child)
