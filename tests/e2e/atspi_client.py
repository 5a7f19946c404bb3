"""A minimal screen reader, run by the system's Python, which has pyatspi.

It prints a line of JSON for each event, and the whole tree for each line on its input. It runs
the main loop, so it caches what it has read just as a real one does.
"""

import json
import sys

import pyatspi
from gi.repository import GLib


def describe(node):
    box = "Component" in node.get_interfaces() and node.get_extents(pyatspi.DESKTOP_COORDS)
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "parent": node.parent.name,
        "index": node.getIndexInParent(),
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
        "box": box and [box.x, box.y, box.width, box.height],
        "children": [describe(child) for child in node if child is not None],
    }


def tell(kind, value):
    print(json.dumps([kind, value]), flush=True)


def hear(event):
    if event.type == "object:announcement":
        tell("said", event.any_data)
    elif event.type == "object:state-changed:focused" and event.detail1:
        tell("focus", event.source.name)


def answer(*_):
    if not sys.stdin.readline():
        pyatspi.Registry.stop()
        return False
    try:
        programs = pyatspi.Registry.getDesktop(0)
        tell("tree", [describe(window) for program in programs if program for window in program])
    except (GLib.Error, AttributeError, LookupError) as error:
        print(repr(error), file=sys.stderr)
        tell("tree", [])  # Something closed while it was being read.
    return True


if __name__ == "__main__":
    # Qt sends only the kinds of event that someone has asked for.
    pyatspi.Registry.registerEventListener(hear, "object", "focus", "window")
    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
    tell("ready", True)
    pyatspi.Registry.start(gil=False)
