"""Cuts 15 MB that Qt never reads from ICU's data. That keeps the Linux bundle under 100 MB."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

#: Qt asks ICU only for encodings, letter case, sorting and time zones.
_UNUSED = ("brkitr", "curr", "lang", "rbnf", "region", "translit", "unit")
_WRAPPER = """
.section .rodata
.balign 16
.globl {name}_dat
.type {name}_dat, %object
{name}_dat: .incbin "{name}l.dat"
.size {name}_dat, . - {name}_dat
.section .note.GNU-stack, "", %progbits
"""


def trim_icu_data(library: Path) -> None:
    """The library is one array, in the format that ICU's own tool edits."""
    name = f"icudt{library.suffix[1:]}"
    with TemporaryDirectory() as folder:

        def run(*command: str | Path) -> str:
            return subprocess.check_output(command, cwd=folder, text=True)

        data = f"{name}l.dat"
        run("objcopy", "--output-target=binary", "--only-section=.rodata", library, data)
        items = run("icupkg", "--list", data).split()
        unused = [item for item in items if item.partition("/")[0] in _UNUSED]
        Path(folder, "unused.txt").write_text("\n".join(unused))
        run("icupkg", "--remove", "unused.txt", data)
        Path(folder, "data.s").write_text(_WRAPPER.format(name=name))
        run("cc", "-shared", "-nostdlib", f"-Wl,-soname,{library.name}", "data.s", "-o", library)
