"""The names of the puzzles' chapters."""

from bakersdozen.coach.explanation import TIP_TEXT, Tip
from bakersdozen.state.puzzle_book import FIRST_LESSON, MY_MISTAKES
from bakersdozen.ui.common.text import tr


def chapter_name(chapter: str) -> str:
    if chapter == FIRST_LESSON:
        return tr("First lesson")
    return tr("My mistakes") if chapter == MY_MISTAKES else tr(TIP_TEXT[Tip(chapter)]).rstrip(".。")
