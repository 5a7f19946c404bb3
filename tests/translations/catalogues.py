"""Reads a catalogue, and says what is wrong with a translation in it."""

import re
import tempfile
from pathlib import Path
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree

from scripts.update_translations import catalogue_path, merge


class Entry(NamedTuple):
    source: str
    sense: str = ""
    note: str = ""
    plural: bool = False
    forms: tuple[str, ...] = ()
    finished: bool = True


def entries(path):
    """By source and sense."""
    found = {}
    for message in ElementTree.parse(path).iter("message"):
        translation, plural = message.find("translation"), message.get("numerus") == "yes"
        entry = Entry(
            message.findtext("source"),
            message.findtext("comment", ""),
            message.findtext("extracomment", ""),
            plural,
            tuple(form.text or "" for form in (translation if plural else [translation])),
            translation.get("type") is None,
        )
        found[entry.source, entry.sense] = entry
    return found


def placeholders(text):
    """Raises ValueError for a stray brace."""
    fields = (each[1:] for each in Formatter().parse(text) if each[1] is not None)
    return {
        f"{{{name}{(how and '!' + how) or ''}{spec and ':' + spec}}}" for name, spec, how in fields
    }


def _verbatim(text):
    """What Qt or the desktop reads, and so a translation must keep."""
    kept = re.findall(r"%L?n|\*\.\w+|\(\*\)|;;|yyyy(?!-)|\n", text)
    return sorted(kept + re.findall(r";\Z", text))


def faults(entry, forms_wanted):
    found = []
    if len(entry.forms) != forms_wanted:
        found.append(f"it has {len(entry.forms)} forms and needs {forms_wanted}")
    for form in entry.forms:
        try:
            if placeholders(form) != (wanted := placeholders(entry.source)):
                found.append(f"its placeholders must be {sorted(wanted)}")
        except ValueError:
            found.append("it has a stray brace")
        if not form.strip():
            found.append("it is empty")
        if _verbatim(form) != (wanted := _verbatim(entry.source)):
            found.append(f"of %n, line breaks and file patterns it must have just {wanted}")
        if "(s)" in form:
            found.append("“(s)” marks only English plurals")
    return list(dict.fromkeys(found))


def fresh_catalogues(languages):
    """For each language, the entries that lupdate finds in the source now."""
    with tempfile.TemporaryDirectory() as folder:
        paths = {language: catalogue_path(language, Path(folder)) for language in languages}
        merge(list(paths.values()))
        return {language: entries(path) for language, path in paths.items()}


def source_entries():
    return fresh_catalogues(["de"])["de"]
