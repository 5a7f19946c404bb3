"""Writes a position in each form in which people and programs write boards."""

import re
from itertools import zip_longest

from bakersdozen.engine.board import format_board, format_one_line


def foundations(position):
    return format_board(position).splitlines()[0]


def listed(position, pattern, joint=" ", first=1):
    columns = (joint.join(map(str, column)) for column in position.columns)
    return "".join(pattern.format(n=n, cards=c) + "\n" for n, c in enumerate(columns, first))


def rows(position):
    names = ([str(card) for card in column] for column in position.columns)
    return list(zip_longest(*names, fillvalue=""))


def numbers(position, pattern="{}"):
    return [pattern.format(n + 1) for n in range(len(position.columns))]


def aligned(table, pattern):
    return "".join("".join(map(pattern.format, row)).rstrip() + "\n" for row in table)


def markdown(header, *table):
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, [":-:"] * len(header), *table))


def freecell_solver(position):
    table = [[card.replace("T", "10") for card in row] for row in rows(position)]
    marks = ["--"] * len(position.columns)
    head = foundations(position).replace("Foundations:", " " * 23)
    return f"{head}\n\n\n" + aligned([marks, *table], "{:>3} ")


def solution(write):
    def write_solution(position):
        steps = [position, *map(position.play, list(position.legal_moves())[:1])]
        between = "\n\n====================\n\n"
        boards = f"{between}Move a card from stack 0 to stack 1\n\n".join(map(write, steps))
        return f"-=-=-=-=-=-=-=-=-=-=-=-\n\n{boards}{between}This game is solveable.\n"

    return write_solution


def with_cards_as(write, template):
    return lambda position: re.sub(r"\b([2-9ATJQK])([CDHS])\b", template, write(position))


FORMS = {
    "colons": format_board,
    "one line": format_one_line,
    "PySolFC": lambda p: foundations(p).replace("ation", "") + "\n" + listed(p, "{cards}"),
    "bare": lambda p: listed(p, "{cards}"),
    "commas": lambda p: listed(p, "{cards}", ", "),
    "wide": lambda p: aligned([map(str, column) for column in p.columns], "{:8}"),
    "a dash for no cards": lambda p: re.sub("(?m)^\n", "-\n", listed(p, "{cards}")),
    "tabs": lambda p: listed(p, "{cards}", "\t"),
    "1.": lambda p: listed(p, "{n}. {cards}"),
    "1:": lambda p: foundations(p) + "\n" + listed(p, "{n:2}: {cards}"),
    "1)": lambda p: "My game\n\n" + listed(p, "{n}) {cards}", "; "),
    "Column 1:": lambda p: listed(p, "Column {n}: {cards}"),
    "from 0": lambda p: listed(p, "Stack {n}: {cards}", first=0),
    "numbered, no empty columns": lambda p: re.sub(r"\d+\. \n", "", listed(p, "{n}. {cards}")),
    "bullets": lambda p: listed(p, "- {cards}"),
    "suit first": with_cards_as(format_board, r"\2\1"),
    "suit first, numbered": with_cards_as(lambda p: listed(p, "{n} {cards}"), r"\2\1"),
    "suit first, side by side": with_cards_as(freecell_solver, r"\2\1"),
    "Markdown, a column a line": lambda p: (
        "| # | Cards |\n|---|---|\n" + listed(p, "| {n} | {cards} |")
    ),
    "Markdown, a card a cell": lambda p: "| | |\n|-|-|\n" + listed(p, "| {cards} |", " | "),
    "Markdown, side by side": lambda p: markdown(numbers(p), *rows(p)),
    "Markdown, named": lambda p: foundations(p) + "\n\n" + markdown(numbers(p, "Col {}"), *rows(p)),
    "Markdown, numbered rows": lambda p: markdown(
        ["Row", *numbers(p)], *([str(n), *row] for n, row in enumerate(rows(p), 1))
    ),
    "Markdown, no header": lambda p: markdown([""] * len(p.columns), *rows(p)),
    "Markdown, no outer bars": lambda p: "".join(
        " | ".join(row) + "\n" for row in (numbers(p), ["---"] * len(p.columns), *rows(p))
    ),
    "spreadsheet": lambda p: "".join("\t".join(row) + "\n" for row in rows(p)),
    "CSV": lambda p: "".join(",".join(row) + "\n" for row in [numbers(p, "C{}"), *rows(p)]),
    "Freecell Solver": freecell_solver,
    "under numbers": lambda p: aligned([numbers(p), *rows(p)], "{:4}"),
    "dashes for gaps": lambda p: aligned([[c or "--" for c in row] for row in rows(p)], "{} "),
    "solution": solution(format_board),
    "solution, side by side": solution(freecell_solver),
}

WRAPPERS = {
    "plain": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "lower case": str.lower,
    "mail": lambda text: (
        "Ha ha\n\nOn 3 May, Sam wrote:\n> Is this one lost, as I think?\n"
        + "".join(f"> {line}".rstrip(" ") + "\n" for line in text.splitlines())
        + "\nNo: start with 7H.\n-- \nKim\n"
    ),
    "mail, twice quoted": lambda text: "".join(f"> > {line}\n" for line in text.splitlines()),
    "fenced": lambda text: "Look:\n\n```text\n" + "\n".join(text.splitlines()) + "\n```\nOK?\n",
}
