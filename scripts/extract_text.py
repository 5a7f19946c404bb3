"""Prints every text that the window translates, as a Qt Linguist file.

Qt's own lupdate cannot be used: the engine, which words many of the messages, is free of Qt.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import bakersdozen
from bakersdozen.engine.moves import Refusal
from bakersdozen.engine.rules import RULE_SETS
from bakersdozen.ui.common.text import CONTEXT

_MARKERS = ("tr", "tr_noop", "BadInput", "Message")


def texts() -> list[str]:
    found = [each.value for each in Refusal]
    found += [rules.name for rules in RULE_SETS.values()]
    for path in sorted(Path(bakersdozen.__file__).parent.rglob("*.py")):
        found += _marked(ast.parse(path.read_text(encoding="utf-8")))
    return list(dict.fromkeys(found))


def _marked(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in _MARKERS:
                yield text


def main() -> None:
    root = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in texts():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation", type="unfinished")
    ElementTree.indent(root)
    sys.stdout.buffer.write(ElementTree.tostring(root, "utf-8", xml_declaration=True))


if __name__ == "__main__":
    main()
