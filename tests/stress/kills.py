"""Kills the real program at random moments, and checks that nothing is lost or doubled.

A daily game and an ordinary one are both in progress, and whichever waits must survive too.
The seed fixes the deals, the moves and the delays. Where a kill lands is also up to the scheduler.
"""

import argparse
import os
import random
import sys
import time
from collections import Counter
from contextlib import suppress

from bakersdozen.engine.autofinish import auto_finish
from tests.corpus import known, winning_line
from tests.e2e.desktop import PATIENCE, Desktop, wait_for
from tests.e2e.program import Home
from tests.stress.audit import BETWEEN, Audit

MOMENTS = {"win": 7, "abandon": 7, "moves": 4, "switch": 4, "start-up": 2}
#: A kill that is aimed at a result comes at most this many seconds after its first write begins.
_AFTER_FIRST_WRITE = 0.06


class Killer:
    def __init__(self, home, seed):
        self._home, self._chance, self._audit = home, random.Random(seed), Audit(home)
        self._deals = [each.number for each in known("deals.tsv") if 0 < len(each.line) < 75]
        self._start_seconds = PATIENCE
        self.landed = Counter()
        home.prefer(welcomed=True, auto_finish=False)  # Every move of a line is dragged.

    def run(self, kills):
        moments = []
        for number in range(1, kills + 1):
            if not moments:
                moments = [name for name, share in MOMENTS.items() for _ in range(share - 1)]
                self._chance.shuffle(moments)
                moments += MOMENTS  # So that even a short run has each of them.
            moment = moments.pop() if number > 1 else "moves"
            try:
                self._kill(moment)
            except AssertionError as error:
                raise AssertionError(f"kill {number}, at “{moment}”: {error}") from error
            yield number
        program = self._home.launch()
        self._audit.after_start(program, dealt=None)
        program.quit()
        self._audit.check_statistics()

    @property
    def results(self):
        return self._audit.results

    def _kill(self, moment):
        if moment == "start-up":
            program = self._home.start()
            time.sleep(self._chance.uniform(0.4, 1.1) * self._start_seconds)
            stage = self._finish(program, [])
        else:
            program, game = self._launch()
            line = winning_line(game.number)[game.cursor :]
            stage = getattr(self, f"_{moment}")(program, game.position, line)
        self.landed[moment, stage] += 1

    def _launch(self):
        """Resume a game that can be played on, or else start a deal whose win is known."""
        game, began = self._audit.game, time.monotonic()
        dealt = None if game and (game.at_stake or game.day) else self._chance.choice(self._deals)
        program = self._home.launch(*(("--deal", dealt) if dealt else ()))
        self._start_seconds = min(self._start_seconds, time.monotonic() - began)
        game = self._audit.after_start(program, dealt)
        if game.day or self._audit.waiting is None:
            self._turn(program)
        if self._audit.game.day:
            self._move_in_daily(program)
            self._turn(program)
        return program, self._audit.game

    def _turn(self, program):
        """From the ordinary game to today's deal, or back."""
        shown = self._audit.game
        program.press("t")
        self._audit.game = program.await_game(lambda game: game.id != shown.id, "the other game")
        self._audit.waiting = shown

    def _move_in_daily(self, program):
        position = self._audit.game.position
        if legal := list(position.legal_moves()):
            self._play(program, position, [self._chance.choice(legal)])

    def _switch(self, program, position, line):
        """To today's deal, or after a move there, back."""
        self._play(program, position, line[: min(1, len(line) - 1)])
        if self._chance.random() < 0.5:
            self._turn(program)
            self._move_in_daily(program)
        keys = self._home.desktop.spawn("xdotool", "key", "t")
        self._await_moment()
        self._end(program, keys)
        return self._audit.after_switch()

    def _moves(self, program, position, line):
        line = line[: min(self._chance.randint(1, 8), len(line) - 1)]
        mouse = program.rush(position, line)
        self._await_write(soon=not line)
        time.sleep(self._chance.uniform(0, 0.008 * len(line)))
        return self._finish(program, line, mouse)

    def _win(self, program, position, line):
        """By the last drag or, more often, by auto-finish as soon as it would win."""
        count = len(line) - 1
        if automatic := self._chance.random() < 0.75:
            reached = (position.play_all(line[:played]) for played in range(len(line)))
            count = next(n for n, at in enumerate(reached) if at.play_all(auto_finish(at)).is_won)
        position = self._play(program, position, line[:count])
        if automatic:
            sender = self._home.desktop.spawn("xdotool", "key", "a")
        else:
            sender = program.rush(position, line[count:])
        return self._finish_near_result(program, auto_finish(position), sender)

    def _abandon(self, program, position, line):
        self._play(program, position, line[: min(self._chance.randint(1, 3), len(line) - 1)])
        if asks := self._audit.game.at_stake:
            program.press("n")
            program.await_dialog()
        sender = self._home.desktop.spawn("xdotool", "key", "Return" if asks else "n")
        return self._finish_near_result(program, [], sender, abandoning=True)

    def _play(self, program, position, line):
        program.rush(position, line).wait()
        position = position.play_all(line)
        self._audit.game = program.await_position(position)
        return position

    def _finish_near_result(self, program, line, sender, abandoning=False):
        self._await_moment()
        return self._finish(program, line, sender, abandoning)

    def _await_moment(self):
        self._await_write()
        # Short delays are the likelier, as the transaction is brief; the backup follows it.
        deadline = time.perf_counter() + _AFTER_FIRST_WRITE * self._chance.random() ** 3
        while time.perf_counter() < deadline:
            pass

    def _await_write(self, soon=False):
        """Spin until anything in the data folder is first touched."""

        def stamps():
            with suppress(FileNotFoundError):
                return [(each.name, each.stat().st_mtime_ns) for each in os.scandir(folder)]
            return None

        folder = self._home.data
        before, deadline = stamps(), time.monotonic() + (0 if soon else 2)
        while stamps() == before and time.monotonic() < deadline:
            pass

    def _finish(self, program, line, sender=None, abandoning=False):
        self._end(program, sender)
        return self._audit.after_kill(line, abandoning)

    def _end(self, program, sender):
        program.kill()
        if sender:
            sender.wait()  # Cut short, it could leave a button or a key held down.
        wait_for(lambda: not program.survivors(), "the processes it started to end")
        assert program.stderr() == "", program.stderr()


def main():
    parser = argparse.ArgumentParser("python -m tests.stress.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=13)
    options = parser.parse_args()
    with Desktop() as desktop, Home(desktop, desktop.folder / "home") as home:
        killer = Killer(home, options.seed)
        for number in killer.run(options.kills):
            if number % 20 == 0:
                print(f"{number} of {options.kills}", file=sys.stderr)
    print("| Killed at | What had been written | Kills |\n|---|---|---|")
    for (moment, stage), count in sorted(killer.landed.items()):
        print(f"| {moment} | {stage} | {count} |")
    wins = sum(won for _, won, _ in killer.results)
    losses = len(killer.results) - wins
    between = sum(count for (_, stage), count in killer.landed.items() if stage == BETWEEN)
    print(f"\n{options.kills} kills, {between} of them between a result and its copy.")
    print(f"{wins} wins and {losses} losses were each counted once.")


if __name__ == "__main__":
    main()
