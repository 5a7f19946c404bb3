#!/usr/bin/env bash
# packaging/verify_python.sh [PYTHON...]
# Installs the wheel, the source archive and the git URL, each with pip and with pipx, and tries
# each copy. Each further PYTHON installs the git URL too. Then the wheel upgrades the last release.
# Run packaging/make.py first.
set -euo pipefail
unset PYTHONPATH # Or a checkout could stand in for the installed copy.
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export QT_QPA_PLATFORM=offscreen PIPX_HOME=$work/pipx PIPX_BIN_DIR=$work/bin PIPX_MAN_DIR=$work/man

try_with_pip() {
    echo "== $2 on $("$1" --version)"
    "$1" -m venv --clear venv
    venv/bin/pip install --quiet "$2"
    python3 "$root/packaging/smoke.py" venv/bin/bakersdozen venv/bin/bakersdozen-gui
}

python3 -m venv tools
tools/bin/pip install --quiet pipx
for source in "$root"/dist/*.whl "$root"/dist/*.tar.gz "git+file://$root"; do
    try_with_pip python3 "$source"
    tools/bin/pipx install --quiet "$source"
    python3 "$root/packaging/smoke.py" bin/bakersdozen bin/bakersdozen-gui
    tools/bin/pipx uninstall --quiet bakersdozen
done
for python in "$@"; do
    try_with_pip "$python" "git+file://$root"
done

echo "== Upgrading the last release"
tools/bin/pipx install --quiet "$(python3 "$root/packaging/earlier_release.py" whl)"
cd "$root"
.venv/bin/python -m tests.packaging.upgrade wheel "$work/profile" "$work/bin/bakersdozen" \
    "$work/tools/bin/pipx install --quiet --force '$(echo "$root"/dist/*.whl)'"
