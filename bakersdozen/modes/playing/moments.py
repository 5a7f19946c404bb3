"""What the window says of a game unasked: the moments that matter, and the line between them."""

from datetime import datetime
from typing import NamedTuple

from bakersdozen.coach.hints.ways_out import rank_name, uses_last_free
from bakersdozen.coach.practice.course import place_of
from bakersdozen.engine.message import Message
from bakersdozen.engine.progress import DeadEnd
from bakersdozen.modes.playing.challenge import comparison, friends_score
from bakersdozen.modes.playing.replies import WHY
from bakersdozen.play.clock import format_time
from bakersdozen.play.daily import next_deal_line
from bakersdozen.play.deal_notes import DealNotes
from bakersdozen.play.game import Game
from bakersdozen.play.kinds import Help, Outcome
from bakersdozen.play.result import MOST_COACH_MOVES, Score
from bakersdozen.play.statistics import Statistics
from bakersdozen.state.view import Button, Stars, Tone, Words, plain_words

_NEW_GAME, _SHARE = Button("new_deal"), Button("share")
#: Until then a win says what par is.
_WINS_TO_KNOW_PAR = 3
_HELP_NAMES = {
    #: This and the next three end the sentence "You used …".
    Help.HINT: Message("hints", "after “You used”"),
    Help.VERDICT: Message("“Can I win?”", "after “You used”"),
    Help.REWIND: Message("“Undo the mistake”", "after “You used”"),
    Help.REVIEW: Message("the review", "after “You used”"),
}


class GameFacts(NamedTuple):
    """What is known of a game besides its moves."""

    notes: DealNotes
    figures: Statistics
    daily_streak: int
    #: Leads on from the game: back to a game that waits, or to a new one.
    onward: Button
    now: datetime
    #: The player may have hidden these figures.
    shows_moves: bool
    shows_clock: bool
    #: The wins of all rule sets.
    wins: int
    #: None until the game is won.
    score: Score | None


def welcome(skip: Button) -> Words:
    return Words(
        Message("Baker's Dozen"),
        (Message("Welcome! Every card is face up."), Message("Almost every deal can be won.")),
        Button("lesson"),
        (skip,),
        is_moment=True,
    )


def dead_end(end: DeadEnd, game: Game) -> Words:
    text = {
        DeadEnd.NO_MOVES: Message("There are no moves left."),
        DeadEnd.CIRCLES: Message("The only moves left go round in circles."),
    }[end]
    rewind = (Button("rewind"),) if game.move_count else ()
    return Words(Message("Stuck!"), (text,), WHY, (_NEW_GAME, *rewind), Tone.BAD, is_moment=True)


def same_mistake() -> Words:
    """For a player who has gone back, and then played the losing move again."""
    text = Message("That move loses the game, as it did before.")
    return Words(Message("The same mistake!"), (text,), Button("undo"), (WHY,), Tone.BAD)


def stars(game: Game, facts: GameFacts) -> Stars | None:
    """The stars of a game whose cards are all up. A first win shows no empty places."""
    if facts.score is None or game.puzzle:
        return None
    earned = facts.score.stars
    return Stars(earned, earned if _is_first_win(game, facts) else 3)


def win(game: Game, facts: GameFacts) -> Words:
    """The score, at most one record, what cost a star, and the next game."""
    if facts.score is None:
        #: A headline: every card is on its foundation.
        headline = Message("All cards are up")
        ended = () if game.outcome is Outcome.OPENED_WON else (Message("This game has ended."),)
        return Words(headline, ended, facts.onward, (Button("review"),), is_moment=True)
    over, headline = facts.score.over_par, Message("You won!")
    if _is_first_win(game, facts):
        headline = Message("Your first win!")
    elif over is not None and over <= 0 and not game.assisted:
        headline = Message("You beat par!") if over else Message("You matched par!")
    lines = *_score(game, facts), *_records(game, facts)[:1]
    if game.challenge:
        by_time = facts.shows_clock and not game.head_start
        against = to_beat(game, facts), comparison(game.challenge, facts.score, by_time)
        lines = *_score(game, facts)[:1], *filter(None, against)
    elif game.day == facts.now.date():
        lines = *lines, next_deal_line(facts.now)
    quiet = [_SHARE] if game.number else []
    if over and over > 0:
        quiet.append(Button("review", Message("See my extra moves")))
    elif game.has_known_mistake:
        quiet.append(Button("review"))
    note = _star_lost(game, facts, over)
    return Words(headline, lines, facts.onward, tuple(quiet), Tone.GOOD, True, note=note)


def _is_first_win(game: Game, facts: GameFacts) -> bool:
    return game.counts and facts.wins == 1


def _score(game: Game, facts: GameFacts) -> list[Message]:
    """The moves, the time and par, as far as the player has not hidden them."""
    count, time = game.move_count, format_time(game.seconds)
    if not facts.shows_moves:
        return [Message("You took {time}.", time=time)] if facts.shows_clock else []
    #: {time} is such as 3:07.
    timed = Message("%n move(s) in {time}.", "", count, time=time)
    score = [timed if facts.shows_clock else Message("You took %n move(s).", "", count)]
    if game.par and facts.wins > _WINS_TO_KNOW_PAR:
        score.append(Message("Par is {par}.", par=game.par))
    elif game.par:
        #: As in golf, par is the number of moves in a very good win.
        score.append(Message("A very good win takes {par}: we call that par.", par=game.par))
    return score


def _star_lost(game: Game, facts: GameFacts, over: int | None) -> Message | None:
    """What kept a win from the next star."""
    if used := [name for kind, name in _HELP_NAMES.items() if game.help[kind]]:
        #: {help} lists one or more of the names above, such as "hints".
        return Message("A win without help earns more stars. You used {help}.", help=tuple(used))
    if game.assisted:
        return Message("A win without help earns more stars. You had help with this deal before.")
    if not over or over < 0:
        return None
    if facts.shows_moves:
        return Message("The third star takes %n move(s) fewer.", "", over)
    return Message("The third star takes fewer moves.")


def _records(game: Game, facts: GameFacts) -> list[Message]:
    """The rarest first."""
    notes, figures, days, *_ = facts
    records = []
    is_timed = game.counts and not game.seen_won and game.coach_moves <= MOST_COACH_MOVES
    if is_timed and figures.won > 1 and figures.best_time == game.seconds:
        records.append(Message("That is your best time!"))
    is_best = notes.best_moves == game.move_count and notes.best_assisted == game.assisted
    if game.seen_won and is_best:
        records.append(Message("That is your best on this deal!"))
    if game.dealt_on_the_day and days > 1:
        #: Days in a row on which the daily deal was won.
        records.append(Message("That makes %n day(s) in a row!", "", days))
    if game.counts and figures.streak > 1:
        records.append(Message("That makes %n win(s) in a row!", "", figures.streak))
    return records


def careful(game: Game) -> Words | None:
    """For a player who dropped a card too quickly to read the Careful mark."""
    step = game.steps[game.cursor - 1] if game.cursor else ()
    if not step or not (needy := uses_last_free(game.previous, step[0])):
        return None
    text = Message(
        "That used up the last free {rank}. The {card} may still need one.",
        rank=rank_name(needy[0].rank + 1),
        card=needy[0],
    )
    return plain_words(text, quiet=(Button("undo"),))


def to_beat(game: Game, facts: GameFacts) -> Message | None:
    """The friend's score, if the game is played against one."""
    if game.challenge is None:
        return None
    return friends_score(game.challenge, facts.shows_moves, facts.shows_clock)


def in_play(game: Game, facts: GameFacts) -> Words:
    """The line for a game that goes on."""
    best = facts.notes.best_moves if facts.shows_moves else None
    so_far = (Message("Your best on this deal is %n move(s).", "", best),) if best else ()
    if game.as_good_as_won:
        return plain_words(Message("Every card can go up now."), main=Button("auto_finish"))
    if (friend := to_beat(game, facts)) and not game.over:
        return _challenge(game, facts, friend)
    if not game.counts:
        practice = Message("This is practice: it doesn't count.")
        return plain_words(practice, *so_far, quiet=(facts.onward,))
    if game.over:
        return plain_words(Message("This game has ended."), quiet=(Button("for_par"), facts.onward))
    if game.touched:
        return Words()
    if game.day:
        return daily(game, facts)
    tip = Message("Tip: point at a card. The cards that it could move onto light up.")
    if not facts.wins:
        return plain_words(tip)
    keys = Message("Tip: press a rank's key, and then Enter, to move a card.")
    return plain_words(*so_far or [keys])


def _challenge(game: Game, facts: GameFacts, friend: Message) -> Words:
    """The line for a game against a friend's score. It says more before the first move."""
    back = () if game.counts else (facts.onward,)
    if game.touched:
        return plain_words(friend, quiet=back)
    best, earned = facts.notes.best_moves, game.challenge and game.challenge.stars
    ask = Message("Can you beat that?")
    if best and facts.shows_moves:
        ask = Message("Your best on this deal is %n move(s).", "", best)
    note = Message("Your friend earned %n star(s).", "", earned) if earned else None
    if not game.counts:
        note = Message("This is practice: it doesn't count.")
    return Words(Message("A challenge!"), (friend, ask), quiet=back, note=note)


def daily(game: Game, facts: GameFacts) -> Words:
    """The line for a daily deal, before its first move."""
    text = Message("The daily deal for {day}.", day=game.day)
    back = (facts.onward,) if facts.onward.name == "back" else ()
    is_today = game.day == facts.now.date()
    return plain_words(
        text, *[next_deal_line(facts.now)] * is_today, quiet=(*back, Button("calendar"))
    )


def puzzle(game: Game, onward: Button, has_next: bool) -> Words:
    """The puzzle's task, and a moment once it is solved."""
    course = Button("puzzles")
    if not game.position.is_won:
        text = Message("Find the way to win. Take care: a tempting move loses.")
        headline = (place := place_of(game.puzzle or "")) and Message(
            "{chapter}, {number} of {count}.",
            chapter=place.chapter_name,
            number=place.number,
            count=place.total,
        )
        return Words(headline, (text,), quiet=(course, onward))
    main, *quiet = (Button("next_puzzle"), onward, course) if has_next else (onward, course)
    return Words(Message("Solved!"), (), main, tuple(quiet), Tone.GOOD, is_moment=True)
