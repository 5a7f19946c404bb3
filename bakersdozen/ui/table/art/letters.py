"""The letters that each language's own cards have for the Ace, Jack, Queen and King. No Qt."""

from bakersdozen.engine.cards import ACE, JACK, KING, QUEEN

# Spanish, Italian and Brazilian packs with these four suits are printed with A, J, Q and K.
_LETTERS = {"de": "ABDK", "fr": "AVDR", "ru": "ТВДК"}
_LETTERED = (ACE, JACK, QUEEN, KING)


def court_letters(language: str) -> str | None:
    """The four letters for a code such as ``de`` or ``fr_CA``, or None for the English ones."""
    return _LETTERS.get(language[:2])


def rank_label(rank: int, letters: str | None) -> str:
    """What a card of this rank shows in its corner."""
    return (letters or "AJQK")[_LETTERED.index(rank)] if rank in _LETTERED else str(rank)
