"""Text for the player, kept apart from its values so that the window can translate it."""

#: Where lupdate files a text that is not a method's.
CONTEXT = ""


class Message:
    """A template with ``{values}``. As a string it is English, which is what commands print.

    ``sense`` tells apart two uses of one word. With a ``count``, ``%n`` stands for it, and the
    template marks its English plurals as in ``move(s)``. A list among the values shows with commas,
    and a plain tuple has "and" before its last item.
    """

    def __init__(self, template: str, sense: str = "", count: int = -1, /, **values: object):
        self.template, self.sense, self.count, self.values = template, sense, count, values

    def __str__(self) -> str:
        values = {name: _listed(value) for name, value in self.values.items()}
        return english_plural(self.template, self.count).format(**values)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


def _listed(value: object) -> object:
    if type(value) is tuple:
        return " and ".join(filter(None, (", ".join(map(str, value[:-1])), str(value[-1]))))
    return ", ".join(map(str, value)) if isinstance(value, list) else value


class Marked(str):
    """English text that the window translates, whether as a template or as a value of one."""

    sense = ""


def tr_noop(template: str, sense: str = "") -> Marked:
    """Marks text in a table for translation. The window's ``tr`` translates it when it is shown."""
    text = Marked(template)
    text.sense = sense
    return text


def english_plural(template: str, count: int) -> str:
    if count < 0:
        return template
    return template.replace("%n", str(count)).replace("(s)", "" if count == 1 else "s")
