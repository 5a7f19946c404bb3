"""Long work, cut into steps so that the window stays alive and can go on saving between them."""

from collections.abc import Callable, Generator, Sequence
from typing import TypeVar

T = TypeVar("T")
#: Yields the fraction done every few milliseconds, and returns its answer. Closing it cancels it.
Work = Generator[float, None, T]
#: Records in a step.
BATCH = 200


def complete(work: Work[T]) -> T:
    """Do all of it now."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        answer: T = end.value
        return answer


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """The work, as this stretch of something longer."""
    try:
        while True:
            yield start + next(work) * (end - start)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
    finally:
        work.close()


def for_each(items: Sequence[T], do: Callable[[T], object]) -> Work[None]:
    for start in range(0, len(items), BATCH):
        yield start / len(items)
        for item in items[start : start + BATCH]:
            do(item)
