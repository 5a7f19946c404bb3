"""Flights, watched on a clock that moves only when told."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from bakersdozen.engine.deal import deal
from bakersdozen.engine.notation import find_card
from bakersdozen.storage.settings import Preferences
from bakersdozen.ui.table import motion
from tests.corpus import moves, winning_line
from tests.player import LEFT

STEP = moves("2H>3D AC>F AS>F AD>F")


@pytest.fixture
def run(table, monkeypatch):
    """Let so many hundredths of a second pass, and give the card's pose after each."""
    clock = SimpleNamespace(seconds=0.0)
    monkeypatch.setattr(motion, "time", SimpleNamespace(perf_counter=lambda: clock.seconds))
    table.scene.motion.pace = 1

    def run(hundredths, card="2H"):
        poses = []
        for _ in range(hundredths):
            clock.seconds += 0.01
            table.scene.motion._advance()
            poses.append(table.scene.cards[find_card(card)].pose)
        return poses

    return run


def play(table, step):
    table.scene.show(table.scene.position.play_all(step), [move.card for move in step])


def is_home(table, card):
    card = find_card(card)
    return table.scene.cards[card].pose == (*table.scene.box(card)[:2], 1, 0)


def test_a_card_that_is_picked_up_rises_and_one_that_is_put_back_settles(table, run):
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("2H"))
    scales = [pose.scale for pose in run(10)]
    assert 1 < scales[0] < scales[-1]
    table.input.cancel()
    run(15)
    assert is_home(table, "2H")


def test_landing_going_up_and_winding_back_each_have_a_short_movement_of_their_own(table, run):
    play(table, STEP[:1])
    landing = [pose.scale for pose in run(25)]
    play(table, STEP[1:2])
    going_up = [pose.scale for pose in run(25, "AC")]
    assert not table.scene.motion.is_moving
    table.scene.show(deal(1), winds_back=True)
    back = run(25)
    assert not table.scene.motion.is_moving
    assert min(landing) == 1 < max(landing)
    assert min(going_up) < max(going_up) == 1
    assert {pose.scale for pose in back} == {1} and len(set(back)) > 10


def test_cards_go_up_by_themselves_just_after_the_player_s_card_lands(table, run):
    ace = table.scene.cards[find_card("AC")]
    start = ace.pose
    play(table, STEP)
    while not is_home(table, "2H"):
        assert ace.pose == start
        run(1)
    assert run(2, "AC")[-1] != start
    run(38)
    assert not table.scene.motion.is_moving


def test_cards_that_wait_to_go_up_make_way_for_the_next_move(table, run):
    play(table, STEP)
    QTest.mouseClick(table.viewport, LEFT, pos=table.middle("6C"))
    assert str(table.selection.held) == "6C"
    run(25)
    assert not table.scene.motion.is_moving


def test_a_jump_across_a_whole_game_takes_no_longer_than_one_move(table, run):
    play(table, winning_line(1)[:-1])
    table.scene.motion.land_all()
    table.scene.show(deal(1), winds_back=True)
    run(25)
    assert not table.scene.motion.is_moving


@pytest.mark.skipif(not hasattr(Qt, "MotionPreference"), reason="Qt tells of it from 6.12 on")
def test_the_system_s_wish_for_less_motion_holds_until_the_player_chooses(launch, monkeypatch):
    player, system = launch(1, animation=Preferences().animation), QGuiApplication.styleHints()
    assert player.table.motion.pace == 1
    reduced, hints = Qt.MotionPreference.ReducedMotion, system.accessibility()
    monkeypatch.setattr(hints, "motionPreference", lambda: reduced)
    hints.motionPreferenceChanged.emit(reduced)
    assert player.table.motion.pace == 0
    player.app.profile.prefer(animation="normal")
    assert player.table.motion.pace == 1
