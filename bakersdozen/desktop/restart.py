"""Starting the game again, as a change of language needs."""

import os
import sys

#: What the event loop returns to ask for it.
RESTART = 75


def start_again() -> None:
    """Call it once all is saved and the data's lock is free."""
    import subprocess  # Neither is needed in an ordinary start.

    from bakersdozen.desktop.launcher import command

    words = command()
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # A bundle is not to take it for a child.
    if sys.platform == "win32":
        subprocess.Popen(words)
    else:
        os.execv(words[0], words)
