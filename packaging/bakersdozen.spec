# The bundle for all three systems. freeze.py puts the icons and licences in DISTPATH first.
import sys
from pathlib import Path

import PyInstaller
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
import contents
import for_macos
import for_windows

from bakersdozen import APP_ID

work = Path(DISTPATH)
found = Analysis(
    ["entry.py"],
    pathex=[str(Path(PyInstaller.__file__).parent / "hooks" / "rthooks")],
    hiddenimports=[*collect_submodules("bakersdozen"), "_cffi_backend", "pyi_rth_multiprocessing"],
    datas=collect_data_files("bakersdozen.resources"),
    excludes=contents.UNUSED_MODULES,
    optimize=2,
    # Plain files load sooner than a compressed archive, where no virus scanner reads each one.
    noarchive=sys.platform == "linux",
)
scripts = [script for script in found.scripts if script[0] not in contents.UNUSED_HOOKS]
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(*entry)]
if lacking := contents.lacking([name for name, *_ in files], Path(SPECPATH).parent / "resources"):
    sys.exit(f"The bundle would lack {', '.join(lacking)}")
modules = PYZ(found.pure)


def program(name, console):
    options = {}
    if sys.platform == "win32":
        options = {"icon": str(work / "icon.ico"), "version": for_windows.version_resource(name)}
    return EXE(
        modules, scripts, exclude_binaries=True, name=name, console=console, upx=False, **options
    )


programs = [program("bakersdozen", console=sys.platform != "darwin")]
if sys.platform == "win32":  # There a program has either a console or none, so it takes two.
    programs.append(program("bakersdozen-gui", console=False))
if sys.platform == "darwin":
    files += Tree(str(work / "licences"), prefix="licences")
bundle = COLLECT(*programs, files, name="bakersdozen", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        bundle,
        name=for_macos.APP,
        icon=str(work / "icon.icns"),
        bundle_identifier=APP_ID,
        info_plist=for_macos.info_plist(),
    )
