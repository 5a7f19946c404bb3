"""A minimal screen reader, run by the system's Python, which has pyatspi.

It prints a line of JSON for each event, and part of the tree for each question on its input. It
runs the main loop, so it caches what it has read just as a real one does.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

#: Each is a trip over the bus, so a question names those that it wants.
FACTS = {
    "name": lambda node: node.name,
    "role": lambda node: node.getRoleName(),
    "description": lambda node: node.description,
    "parent": lambda node: node.parent.name,
    "index": lambda node: node.getIndexInParent(),
    "states": lambda node: list(map(pyatspi.stateToString, node.getState().getStates())),
    "box": lambda node: list(node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)),
}


def children(node):
    return [
        child for child in map(node.getChildAtIndex, range(node.childCount)) if child is not None
    ]


def describe(node, facts):
    described = {fact: FACTS[fact](node) for fact in facts}
    return described | {"children": [describe(child, facts) for child in children(node)]}


def find(fact, values):
    """The node nearest the root whose fact is one of these."""
    nodes = children(pyatspi.Registry.getDesktop(0))
    for node in nodes:
        if FACTS[fact](node) in values:
            return node
        nodes += children(node)
    return None


def tell(kind, value):
    print(json.dumps([kind, value]), flush=True)


def hear(event):
    if event.type == "object:announcement":
        tell("said", event.any_data)
    elif event.type == "object:state-changed:focused" and event.detail1:
        tell("focus", event.source.name)


def answer(*_):
    if not (line := sys.stdin.readline()):
        pyatspi.Registry.stop()
        return False
    fact, values, facts = json.loads(line)
    try:
        node = find(fact, values)
        tell("tree", None if node is None else describe(node, facts))
    except (GLib.Error, AttributeError) as error:
        print(repr(error), file=sys.stderr)
        tell("tree", None)  # Something closed while it was being read.
    return True


if __name__ == "__main__":
    # Qt sends only the kinds of event that someone has asked for.
    pyatspi.Registry.registerEventListener(hear, "object", "focus", "window")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    tell("ready", True)
    pyatspi.Registry.start(gil=False)
