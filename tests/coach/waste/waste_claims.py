"""Check all that a review of a win says, with the engine alone."""

from bakersdozen.engine.moves import Spot


def check(record, waste, par_line=()):
    """Raises AssertionError unless every line, cost and sentence holds."""
    trail = record.start.trail(record.moves)
    for position, line in zip(trail, waste.finishes, strict=True):
        assert position.play_all(line).is_won
    assert all(cost >= 0 for cost in waste.costs)
    assert sum(waste.costs) == len(record.moves) - len(waste.best)
    assert len(waste.best) <= len(par_line or record.moves)
    numbers = [number for detour in waste.detours for number in detour.moves]
    assert len(numbers) == len(set(numbers))
    assert sum(detour.cost for detour in waste.detours) == sum(waste.costs)
    for detour in waste.detours:
        before, played = trail[detour.move - 1], record.moves[detour.move - 1 :]
        assert waste.costs[detour.move - 1] > 0
        assert detour.cost == sum(waste.costs[number - 1] for number in detour.moves)
        assert before.play_all(detour.line).is_won
        assert len(detour.line) == len(played) - sum(waste.costs[detour.move - 1 :])
        assert 1 <= detour.shown <= len(detour.line)
        assert detour.line[0] != played[0]
        assert detour.cards[0] == played[0].card
        if detour.text:
            assert is_true(detour, before, played), f"{detour.text} (move {detour.move})"
    journeys = waste.journeys
    assert len({journey.card for journey in journeys}) == len(journeys) <= 3
    assert [each.moves for each in journeys] == sorted(each.moves for each in journeys)
    for journey in journeys:
        check_journey(record, waste.costs, journey)


def check_journey(record, costs, journey):
    card, line, first = journey.card, journey.line, journey.moves[0] - 1
    before, played = record.start.play_all(record.moves[:first]), record.moves[first:]
    assert before.play_all(line).is_won
    assert (journey.to_beat, journey.best) == (len(_shifts(played)), len(_shifts(line)))
    assert 1 <= journey.cost <= journey.to_beat - journey.best
    assert journey.cost == sum(costs[number - 1] for number in journey.moves)
    told = [record.moves[number - 1] for number in journey.moves]
    assert told == [move for move in _shifts(played) if move.card == card]
    assert _did_so(journey.did, before, told), journey.did
    shown = line[: journey.shown]
    assert shown[-1].card == card
    assert _could_so(journey.could, line, shown), journey.could
    assert len(_places(card, line)) < len(told)


def _did_so(text, before, told):
    card, places = text.values["card"], _places(text.values["card"], told)
    match text.template:
        case "The {card} went onto the {first}.":
            return places == [text.values["first"]]
        case "The {card} went to an empty column.":
            return places == [Spot.EMPTY]
        case "The {card} went onto the {first}, and back again.":
            column = before.cards(before.pile_of(card))
            return places == [text.values["first"], column[-2]]
        case "The {card} went onto the {first}, then onto the {second}.":
            return places == [text.values["first"], text.values["second"]]
        case "The {card} moved %n time(s).":
            return len(places) == text.count
    raise AssertionError(f"No check for: {text.template}")


def _could_so(text, line, shown):
    """Whether the sentence holds of the whole line, and the moves on show do just what it says."""
    card, last, _ = shown[-1]
    places = _places(card, line)
    if places != _places(card, shown):
        return False
    if text.template == "It needed only %n move(s).":
        return len(places) == text.count
    if ("waited" in text.template) != (len(shown) > 1):
        return False
    if "straight up" in text.template:
        return not places and last is Spot.FOUNDATION
    return "moved once" in text.template and places == [text.values.get("card", Spot.EMPTY)]


def _shifts(line):
    return [move for move in line if move.target is not Spot.FOUNDATION]


def _places(card, line):
    return [move.target for move in _shifts(line) if move.card == card]


def is_true(detour, before, played):
    """Whether the sentence holds, and the moves that are shown end with its point."""
    line, text = detour.line, detour.text
    card, other = text.values.get("card"), text.values.get("other")
    first, point = played[0], line[detour.shown - 1]
    if "back where it had been" in text.template:
        is_unbroken = detour.moves == tuple(range(detour.move, detour.moves[-1] + 1))
        return is_unbroken and before.play_all(played[: len(detour.moves)]) == before
    if card != first.card:
        return False
    goes_up = (card, Spot.FOUNDATION)
    made, needed = _trips(card, played), _trips(card, line)
    match text.template:
        case "The {card} could have gone straight up.":
            return first[:2] != goes_up and line[0][:2] == goes_up and detour.shown == 1
        case "The {card} never needed to move: it could have waited to go up.":
            return first[:2] != goes_up and needed == 0 and point[:2] == goes_up
        case "The {card} moved twice where once would do.":
            return (made, needed) == (2, 1) and point.card == card
        case "The {card} moved %n time(s) where once would do.":
            return (made, needed) == (text.count, 1) and made > 2 and point.card == card
        case "The {card} covered the {other}, and had to move off again.":
            shown = before.play_all(line[: detour.shown])
            spared = point.card == card and not _is_over(shown, card, other)
            return made > needed and spared and _was_dug_out(before, played, card, other)
    raise AssertionError(f"No check for: {text.template}")


def _trips(card, line):
    return sum(move.card == card and move.target is not Spot.FOUNDATION for move in line)


def _is_over(position, card, other):
    return any(
        card in column and other in column[: column.index(card)] for column in position.columns
    )


def _was_dug_out(before, played, card, other):
    """The first move covers it; the card leaves for another column; and it is played later."""
    trail = before.trail(played)
    if _is_over(before, card, other) or not _is_over(trail[1], card, other):
        return False
    off = next(at for at in range(1, len(played)) if not _is_over(trail[at + 1], card, other))
    return played[off].target is not Spot.FOUNDATION and any(m.card == other for m in played[off:])
