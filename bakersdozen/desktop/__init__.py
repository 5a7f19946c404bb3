"""What the game needs from the system around it, and its place in the system's menu."""

#: Launchers pass this, so that an error is shown in a window as well.
DESKTOP_FLAG = "--from-desktop"
