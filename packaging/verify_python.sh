#!/usr/bin/env bash
# Installs the wheel, the source archive and the git URL, each with pip and with pipx, and tries
# each copy. Then the wheel upgrades the last release. Run packaging/make.py first.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export QT_QPA_PLATFORM=offscreen PIPX_HOME=$work/pipx PIPX_BIN_DIR=$work/bin PIPX_MAN_DIR=$work/man

python3 -m venv tools
tools/bin/pip install --quiet pipx
for source in "$root"/dist/*.whl "$root"/dist/*.tar.gz "git+file://$root"; do
    echo "== $source"
    python3 -m venv --clear venv
    venv/bin/pip install --quiet "$source"
    python3 "$root/packaging/smoke.py" venv/bin/bakersdozen venv/bin/bakersdozen-gui
    tools/bin/pipx install --quiet "$source"
    python3 "$root/packaging/smoke.py" bin/bakersdozen bin/bakersdozen-gui
    tools/bin/pipx uninstall --quiet bakersdozen
done

echo "== Upgrading the last release"
tools/bin/pipx install --quiet "$(python3 "$root/packaging/earlier_release.py" whl)"
cd "$root"
.venv/bin/python -m tests.packaging.upgrade wheel "$work/profile" "$work/bin/bakersdozen" \
    "$work/tools/bin/pipx install --quiet --force '$(echo "$root"/dist/*.whl)'"
