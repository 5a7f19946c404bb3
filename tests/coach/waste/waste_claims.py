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
    journeys = waste.journeys
    assert len({journey.card for journey in journeys}) == len(journeys) <= 3
    assert [each.moves for each in journeys] == sorted(each.moves for each in journeys)
    for journey in journeys:
        check_journey(record, waste.costs, journey)


def check_journey(record, costs, journey):
    card, line, first = journey.card, journey.line, journey.moves[0] - 1
    before, played = record.start.play_all(record.moves[:first]), record.moves[first:]
    assert before.play_all(line).is_won
    assert (journey.to_beat, journey.best) == (
        len(_between_columns(played)),
        len(_between_columns(line)),
    )
    assert 1 <= journey.cost <= journey.to_beat - journey.best
    assert journey.cost == sum(costs[number - 1] for number in journey.moves)
    told = [record.moves[number - 1] for number in journey.moves]
    assert told == [move for move in _between_columns(played) if move.card == card]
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


def _between_columns(line):
    return [move for move in line if move.target is not Spot.FOUNDATION]


def _places(card, line):
    return [move.target for move in _between_columns(line) if move.card == card]
