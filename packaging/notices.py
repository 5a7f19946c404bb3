"""The licence notices that go with the bundle."""

import platform
import shutil
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path
from string import Template

HERE = Path(__file__).parent


def write_notices(folder: Path) -> None:
    shutil.copytree(HERE / "licences", folder)
    for name in ("bakersdozen", "miniaudio", "cffi", "platformdirs", "pyinstaller"):
        texts = [file for file in distribution(name).files or () if "licenses" in file.parts]
        if not texts:
            raise FileNotFoundError(f"{name} came without its licence")
        (folder / f"{name}.txt").write_bytes(b"\n".join(file.read_binary() for file in texts))
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    names = ("LICENSE.txt", "LICENSE_PYTHON.txt")  # The second is conda's name for it.
    python = next(path for home in homes for name in names if (path := home / name).exists())
    shutil.copyfile(python, folder / "Python.txt")
    summary = Template((folder / "README.txt").read_text("utf-8")).substitute(
        {name: version(name) for name in ("bakersdozen", "miniaudio", "cffi", "platformdirs")},
        qt=version("PySide6-Essentials"),
        python=platform.python_version(),
    )
    (folder / "README.txt").write_text(summary, "utf-8")
