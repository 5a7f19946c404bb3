import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path


def test_the_wheel_of_the_source_archive_plays_outside_the_checkout(root, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # Or the checkout could stand in for the wheel.
    source, home = tmp_path / "source", tmp_path / "venv"
    made = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__")
    shutil.copytree(root, source, ignore=made)
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(build, check=True, cwd=tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    expected = {
        f"{inside}/{path.relative_to(source / folder).as_posix()}"
        for folder, inside in (("bakersdozen",) * 2, ("resources", "bakersdozen/resources"))
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected
    shutil.rmtree(source)

    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    pip = [sys.executable, "-m", "pip", "--python", home, "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, wheel], check=True)
    # Qt is borrowed, to spare a download. The editable install's hook does not come with it.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("platlib"))
    names = ("bakersdozen", "bakersdozen-gui")
    programs = [shutil.which(name, path=paths["scripts"]) for name in names]
    subprocess.run([sys.executable, root / "packaging/smoke.py", *programs], check=True)
