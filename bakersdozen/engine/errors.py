"""The one error that is a message for the player."""


class BadInput(ValueError):
    """Input that cannot be used, with a line that names the cause.

    The template is kept apart from its values so that the window can translate it.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


def excerpt(text: str) -> str:
    """Untrusted text, made short and printable enough to quote in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:24])
    return shown + ("…" if len(text) > 24 else "")
