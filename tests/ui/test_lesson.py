"""Why a game was lost, and the review that teaches it."""

import pytest
from PySide6.QtTest import QTest

from bakersdozen.engine.deal import deal
from bakersdozen.play.kinds import Kind
from bakersdozen.solver.solve import solve
from bakersdozen.solver.verdict import Verdict
from bakersdozen.state.modes import Mode
from bakersdozen.ui.table.art.marks import Mark
from tests.corpus import moves, rows, winning_line
from tests.player import wait_until

NUMBER, LOSING, PLAYED = 3002, 16, moves(rows("turning-points.tsv")[0][2])
BEFORE, MISTAKE = deal(NUMBER).play_all(PLAYED[: LOSING - 1]), PLAYED[LOSING - 1]


@pytest.fixture
def lost(launch):
    player = launch(NUMBER)
    player.play(PLAYED[: LOSING + 1])
    return player


def use(player, offer):
    """Press a button of the status line by keyboard, and wait for what it asks the solver."""
    player.window.status_line.offers[offer].setFocus()
    player.press("Space")
    player.await_answer()


def ask_why(player):
    player.press("Y")
    if "ask_why" in player.offers:
        use(player, "ask_why")
    player.await_answer()


def marked(player, mark):
    return {card for card, item in player.table.cards.items() if mark in item.marks}


def assert_explains_the_mistake(player):
    overlay = player.selection.overlay
    assert player.table.position == BEFORE.play(MISTAKE)
    assert overlay.losing == (BEFORE.pile_of(MISTAKE.card), MISTAKE)
    assert marked(player, Mark.STUCK) == set(overlay.stuck) != set()
    assert marked(player, Mark.DIMMED)
    assert f"Move {LOSING} lost the game" in player.message
    assert all(card.label in player.message for card in overlay.named)


def test_lose_read_why_try_again_and_win(lost):
    lost.press("W")
    lost.await_answer()
    use(lost, "why")
    assert_explains_the_mistake(lost)
    use(lost, "retry")
    assert (lost.mode, lost.position) == (Mode.PLAYING, BEFORE)
    assert not marked(lost, Mark.DIMMED)
    lost.play(solve(BEFORE, 30).moves)
    assert (lost.figures.played, lost.figures.won, lost.figures.unassisted) == (1, 1, 0)


@pytest.mark.parametrize("way", ["hint", "rewind", "live"])
def test_why_is_offered_wherever_the_player_learns_of_the_loss(lost, way):
    if way == "live":
        lost.app.profile.prefer(live_verdict=True)
    else:
        lost.press("W")  # A hint gives the solver only a second.
        lost.await_answer()
        lost.window.status_line.clear()
        lost.window.commands[way].trigger()
    wait_until(lambda: "why" in lost.offers)
    use(lost, "why")
    assert_explains_the_mistake(lost)


def test_the_dead_end_offers_a_review_that_explains_a_board_lost_from_the_start(player):
    player.paste("QS KS")
    use(player, "review")
    assert "could not be won from the start" in player.message
    assert marked(player, Mark.STUCK)


def test_a_slip_onto_the_why_key_is_no_help(lost):
    lost.press("Y")
    assert (lost.mode, lost.game.assisted, lost.offers) == (Mode.PLAYING, False, ["ask_why"])
    use(lost, "ask_why")
    assert lost.game.assisted
    assert_explains_the_mistake(lost)


def test_the_better_move_is_played_by_taking_hold_of_its_card(lost):
    ask_why(lost)
    use(lost, "options")
    use(lost, "better")
    move = lost.selection.hint
    lost.click(next(card for card in BEFORE.tops if card != move.card))
    assert lost.table.position == BEFORE
    lost.drag(move.card, BEFORE.destination(move))
    assert lost.table.position == BEFORE.play(move)
    use(lost, "retry")
    assert (lost.mode, lost.position) == (Mode.PLAYING, BEFORE)


def test_a_win_offers_the_review_of_a_mistake_that_was_taken_back(lost):
    lost.press("U", "U")
    first, *rest = solve(BEFORE, 30).moves
    lost.play([first])
    wait_until(lambda: not lost.game.unjudged)
    lost.play(rest)
    use(lost, "review")
    assert_explains_the_mistake(lost)


def test_each_stuck_card_shows_its_ways_out_by_key_and_by_pointer(lost):
    ask_why(lost)
    summary, said = lost.message, {}
    for _ in lost.selection.overlay.stuck:
        lost.press("Down")
        said[lost.selection.pointed_at] = lost.message
    assert said.keys() == set(lost.selection.overlay.stuck)
    assert summary not in said.values()
    for card, text in said.items():
        QTest.mouseMove(lost.view.viewport(), lost.point(card))
        assert lost.message == text
    QTest.mouseMove(lost.view.viewport(), lost.view.rect().topLeft())
    assert lost.message == summary


def test_other_moves_are_judged_truly_and_enter_plays_the_arrow(lost):
    ask_why(lost)
    use(lost, "options")
    overlay = lost.selection.overlay
    assert (lost.table.position, lost.selection.hint) == (BEFORE, None)
    assert {*overlay.safe_moves, *overlay.losing_moves} == set(BEFORE.legal_moves())
    for move in BEFORE.legal_moves():
        is_safe = solve(BEFORE.play(move), 30).verdict is Verdict.WINNABLE
        assert is_safe == (move in overlay.safe_moves)
    use(lost, "better")
    position = BEFORE
    while arrow := lost.selection.hint:
        lost.press("Return")
        position = position.play(arrow)
        assert lost.table.position == position
    assert position.is_won
    assert lost.game.move_count == LOSING + 1


def test_a_loss_that_depends_on_a_choice_is_stepped_through(player):
    for _, board, move, _ in rows("losing-moves.tsv"):
        player.paste(f"Board: {board}\nMoves: {move}")
        if player.dialog:
            player.press("Return")
        ask_why(player)
        if "what_if" in player.offers:
            break
    lost, shown = player.table.position, []
    use(player, "what_if")
    while player.message.startswith("Choice"):
        shown.append(player.table.position)
        assert marked(player, Mark.STUCK)
        use(player, "what_if")
    assert len(set(shown) - {lost}) == len(shown) > 0
    assert player.table.position == lost


@pytest.mark.parametrize("way_back", ["undo", "rewind", "restart"])
def test_a_mistake_that_was_taken_back_is_remembered_after_a_win_and_a_restart(
    lost, launch, way_back
):
    for _ in range(2 if way_back == "undo" else 1):
        lost.window.commands[way_back].trigger()
    lost.await_answer()
    lost.play(solve(lost.position, 30).moves)
    player = launch()
    player.choose("review")
    player.await_answer()
    assert_explains_the_mistake(player)
    assert "You took this move back." in player.message

    player.press("N")
    game = player.game
    player.app.review.past_game(
        (result := next(player.app.profile.past_games())).record(), result.side_records()
    )
    player.await_answer()
    assert_explains_the_mistake(player)
    use(player, "retry")
    assert (player.game.kind, player.position) == (Kind.RETRY, BEFORE)
    assert (player.store.games.ordinary, player.figures.played) == (game, 1)


def test_a_faultless_win_opens_at_its_start(player):
    player.play(winning_line(1))
    player.choose("review")
    player.await_answer()
    assert (player.table.position, player.note) == (
        deal(1),
        "No move of this game was a losing one.",
    )


def test_a_hint_marks_the_card_that_its_reason_names(player):
    named = 0
    player.press("W")
    player.await_answer()
    for _ in range(10):
        player.hint()
        named += len(cards := marked(player, Mark.NAMED))
        assert all(card.label in player.message for card in cards)
        player.press("Return")
    assert named
    player.hint()
    player.press("Esc")
    assert not marked(player, Mark.NAMED)


def test_a_solution_gives_reasons_has_a_speed_and_can_be_played_from(player, launch):
    player.choose("watch")
    player.press("Return")
    player.await_answer()
    player.press("Space", "Home")
    for _ in range(3):
        assert player.message.startswith(player.selection.hint.card.label)
        assert player.message.count(".") >= 2
        player.press("Return")
    position, speed = player.table.position, player.app.playback.timeline.speed
    speed.setFocus()
    player.press("Down")
    player.answer("Play from here")
    assert (player.mode, player.position, player.game.move_count) == (Mode.PLAYING, position, 3)
    assert launch().app.profile.preferences.watch_speed == "fast"


def test_with_the_live_verdict_a_card_in_hand_shows_which_places_lose(launch):
    player = launch(NUMBER)
    player.play(PLAYED[: LOSING - 1])
    player.app.profile.prefer(live_verdict=True)
    wait_until(lambda: player.selection.overlay.losing_moves)
    assert not marked(player, Mark.LOSES)
    player.click(MISTAKE.card)
    assert BEFORE.cards(BEFORE.destination(MISTAKE))[-1] in marked(player, Mark.LOSES)


def test_the_coach_s_words_grow_with_the_window_and_are_never_clipped(lost):
    ask_why(lost)
    caption, sizes = lost.window.status_line.caption, []
    for size in ((640, 480), (1024, 600), (1920, 1080)):
        lost.window.resize(*size)
        QTest.qWait(20)
        sizes.append(caption.text.font().pointSizeF())
        for label in (caption.text, caption.note):
            assert label.height() >= label.heightForWidth(label.width())
            assert caption.rect().contains(label.geometry())
    assert sizes[2] >= 1.4 * sizes[1]
