"""Takes a board or game out of the comments, quoted mail or fenced block around it."""

import re

from bakersdozen.engine.errors import BadInput
from bakersdozen.engine.notation import find_card, tokens
from bakersdozen.engine.reading.lines import Kind, classify

#: A game file's lines begin so.
FIELD = re.compile(r'[\s"]*(version|rules|deal|board|moves)\s*:(.*)', re.IGNORECASE)
#: Limits that keep any text quick to read. More blank lines in a row cannot be columns, and a
#: solver's whole solution has a few thousand lines.
_MOST_BLANKS, _MOST_LINES = 20, 40_000
_QUOTE = re.compile(r"(?:\s*>)+ ?")
_FENCE = re.compile(r"\s*(?:`{3,}|~{3,})[\w -]*")
_TERMINAL_COLOUR = re.compile("\\x1b\\[[0-9;]*m")
# Byte order marks, marks of direction, and what follows a suit that was typed as an emoji.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f]")


def visible(text: str) -> str:
    return _INVISIBLE.sub("", _TERMINAL_COLOUR.sub("", text))


def unwrap(text: str, first_line: int = 1) -> dict[int, str]:
    """The lines by number. Where the board is quoted or fenced, the prose outside is left out."""
    lines: dict[int, str] = {}
    wrapped: set[int] = set()
    is_fenced, blanks = False, 0
    for number, line in enumerate(visible(text).splitlines(), first_line):
        if len(lines) > _MOST_LINES:
            raise BadInput("This has too many lines to be a board or a game.")
        if ">" in line and (quote := _QUOTE.match(line)):
            wrapped.add(number)
            line = line[quote.end() :]
        blanks = 0 if line.strip() else blanks + 1
        if blanks > _MOST_BLANKS:
            continue
        if _FENCE.fullmatch(line):
            is_fenced = not is_fenced
        elif not line.lstrip(' \t"').startswith("#"):
            lines[number] = _without_comment(line)
            if is_fenced:
                wrapped.add(number)
    if any(is_board_or_game(line) for number, line in lines.items() if number in wrapped):
        return {n: line for n, line in lines.items() if n in wrapped or _may_belong(line)}
    return lines


def is_board_or_game(line: str) -> bool:
    """Whether the line can only be part of one. “Moves: 87” is not."""
    if field := FIELD.match(line):
        if field[1].lower() in ("deal", "board"):
            return True
        line = field[2]
    first = next(iter(tokens(line)), "")
    is_move = ">" in first and find_card(first.partition(">")[0]) is not None
    return is_move or classify(0, line).is_clearly_board


def refuse_other_formats(text: str) -> None:
    """Name a file that another program wrote, rather than stumble over its first word."""
    if re.search(r"<kpat-game\b|<!DOCTYPE kpat\b|<dealer\b", text):
        raise BadInput(
            "This is a KPatience saved game, which cannot be opened here, and its deal number "
            "means another deal here. Type the columns as text instead, one a line, with the "
            "free card last."
        )
    if '"tableau piles"' in text:
        #: “tableau piles” is a word of that file format: keep it in English.
        raise BadInput(
            "This is a Solvitaire JSON file, which cannot be opened here. Write each of its "
            "“tableau piles” on a line of its own instead, such as “: KS QS”."
        )
    if re.match(r'[\s\ufeff]*+(?:\{\s*"|\[\s*[\[{"])', text):
        raise BadInput(
            "This is JSON, not a board or a game. If it is data that this game exported, "
            "import it instead."
        )


def _may_belong(line: str) -> bool:
    """Lower-case cards count here, unless they read as a laugh or a sigh."""
    if FIELD.match(line) or is_board_or_game(line):
        return True
    found = classify(0, line)
    return found.kind is Kind.CARDS and any(
        find_card(word) and word.lower() not in ("ah", "as", "da", "ha") for word in found.words
    )


def _without_comment(line: str) -> str:
    if line.lstrip().startswith("|"):  # In a table, # heads the numbers.
        return line
    if field := FIELD.match(line):  # Deal: #7
        return line if field[1].lower() == "deal" else line.partition("#")[0]
    return line.partition("#")[0]
