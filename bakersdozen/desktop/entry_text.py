"""The words of the menu entry, the file type and the software centre, in every language."""

import re
from html import escape

from bakersdozen.desktop.languages import LANGUAGES, catalogue
from bakersdozen.engine.message import CONTEXT, tr_noop

TEXTS = {
    "name": tr_noop("Baker's Dozen"),
    "generic_name": tr_noop("Solitaire", "the kind of program, in the desktop's menu"),
    "comment": tr_noop("Play a solitaire with every card face up, and a coach who knows the way"),
    #: Words that find the game in the desktop's search. End each with a semicolon.
    "keywords": tr_noop("solitaire;patience;cards;bakers;dozen;"),
    "daily": tr_noop("Today's deal"),
    #: The type of a saved game's file, as a file manager names it.
    "file_type": tr_noop("Baker's Dozen game"),
    #: The game in one line, in a software centre.
    "summary": tr_noop("Solitaire with every card face up"),
}
_NAMES = "|".join(TEXTS)
_KEY = re.compile(rf"^(\w+)=\$({_NAMES})$", re.MULTILINE)
_ELEMENT = re.compile(rf"^( *)<(\w+)>\$({_NAMES})</\2>$", re.MULTILINE)


def with_texts(template: str) -> str:
    """Repeat each ``Key=$name`` or ``<tag>$name</tag>`` line of the template in every language."""
    # AppStream wants pt-BR. Desktop entries and file types want pt_BR.
    is_appstream = "<component" in template
    catalogues = {language: catalogue(language) for language in LANGUAGES}

    def versions(name: str) -> list[tuple[str, str]]:
        text = TEXTS[name]
        found = {
            language: each.translate(CONTEXT, text, text.sense)
            for language, each in catalogues.items()
        }
        return [
            (code, each.replace("$", "$$")) for code, each in {"": text, **found}.items() if each
        ]

    def keys(line: re.Match[str]) -> str:
        key, name = line.groups()
        return "\n".join(f"{key}{code and f'[{code}]'}={text}" for code, text in versions(name))

    def elements(line: re.Match[str]) -> str:
        indent, tag, name = line.groups()
        lines = []
        for code, text in versions(name):
            language = code.replace("_", "-") if is_appstream else code
            attribute = code and f' xml:lang="{language}"'
            lines.append(f"{indent}<{tag}{attribute}>{escape(text, quote=False)}</{tag}>")
        return "\n".join(lines)

    return _ELEMENT.sub(elements, _KEY.sub(keys, template))
