#!/usr/bin/env bash
# sudo packaging/verify_deb.sh DEB [RELEASE]
# Installs the package in a minimal root that has no Python. An ordinary user then starts it from
# its desktop entry and wins with H and Enter, on X11 and on Wayland. The display servers stay
# outside the root, so that their libraries cannot hide a missing dependency. Then the user plays
# the last release, upgrades, and must find everything there.
set -euo pipefail

if [ $$ != 1 ]; then
    for tool in debootstrap Xvfb openbox xdotool xclip xprop weston pgrep desktop-file-validate \
        appstreamcli; do
        command -v $tool >/dev/null || { echo "$tool is missing: see docs/packaging.md" && exit 1; }
    done
    EARLIER_DEB=$(python3 "$(dirname "$0")/earlier_release.py" deb)
    export EARLIER_DEB
    # In namespaces of its own, every mount and process ends with the script.
    work=$(mktemp -d)
    trap 'rm -rf --one-file-system "$work"' EXIT
    unshare --mount --pid --fork --kill-child --mount-proc "$0" "$(realpath "$1")" "$work" "${2:-}"
    exit
fi
deb=$1 work=$2 root=$2/root
cd "$(dirname "$0")/.."
app_id=org.bakersdozen.BakersDozen
entry=/usr/share/applications/$app_id.desktop

step() { echo "== $*"; }
fail() { echo "Failed: $*" >&2 && exit 1; }
as_root() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
as_player() {
    chroot --userspec=1000:1000 "$root" env -i -C /home/player \
        PATH=/usr/bin HOME=/home/player LANG=C.UTF-8 XDG_RUNTIME_DIR=/run/player "$@"
}
wait_for() {
    for _ in $(seq 300); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "gave up waiting for: $*"
}
has_won() { as_player bakersdozen stats --json | grep -q "\"won\": $1,"; }
is_closed() { ! pgrep --uid 1000 --runstates D,R,S; }
install_deb() {
    cp "$1" "$root/tmp/game.deb"
    as_root apt-get -qq install --no-install-recommends /tmp/game.deb "${@:2}" >"$work/log" 2>&1 ||
        fail "$(tail "$work/log")"
}
quit() {
    # Without its solver the game still gives hints, but it logs the solver's end.
    if grep -rs . "$root/home/player/.local/state/bakersdozen"; then fail "errors were logged"; fi
    xdotool key ctrl+q
    wait_for is_closed
}

win_and_quit() {
    wait_for pgrep --full -- --internal-solver
    for _ in $(seq 60); do
        has_won "$1" && break
        for _ in $(seq 10); do xdotool key h sleep 0.2 key Return; done
    done
    has_won "$1" || fail "H and Enter did not win"
    as_player bakersdozen stats --json
    quit
}

step "Making the root from this machine's mirror"
suite=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
origin=$(sed -n 's/^NAME="\([A-Za-z]*\).*/\1/p' /etc/os-release)
# shellcheck disable=SC2016  # The $(...) is apt's. With no plain mirror, debootstrap picks one.
mirror=$(apt-get indextargets --format '$(REPO_URI)' "Origin: $origin" "Release: $suite" |
    awk '/^http/ && !found++')
components=main
grep -qx ID=ubuntu /etc/os-release && components+=,universe
debootstrap --variant=minbase --components=$components "${3:-$suite}" "$root" ${mirror:+"$mirror"} \
    >"$work/log" || fail "$(tail "$work/log")"
apt-config dump | grep -E '^Acquire::(Check-|https?::Proxy)' >"$root/etc/apt/apt.conf.d/host" || :
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/dev/shm"

step "Installing the package, and gio to launch it with"
as_root apt-get -qq update
install_deb "$deb" libglib2.0-bin desktop-file-utils shared-mime-info
if compgen -G "$root/usr/bin/python*"; then fail "the root has Python"; fi
as_root useradd --uid 1000 --create-home player
desktop-file-validate "$root$entry"
appstreamcli validate-tree --no-net "$root"
echo "Deal: 1" >"$root/tmp/saved.bdgame"
opener=$(as_player gio info -a standard::content-type /tmp/saved.bdgame | awk 'END { print $2 }')
as_player gio mime "$opener" | grep "^Default.*$app_id" || fail "saved games open elsewhere"

step "X11: from the desktop entry"
Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
wait_for test -s "$work/display"
display=$(cat "$work/display")
export DISPLAY=:$display XDG_CACHE_HOME=$work XDG_RUNTIME_DIR=$root/run/player
install -D /dev/null "$root/tmp/.X11-unix/X$display"
mount --bind "/tmp/.X11-unix/X$display" "$root/tmp/.X11-unix/X$display"
install -d -m 700 -o 1000 "$XDG_RUNTIME_DIR"
openbox --sm-disable --startup "touch $work/managed" >/dev/null 2>&1 &
wait_for test -e "$work/managed"
as_player DISPLAY="$DISPLAY" gio launch "$entry"
wait_for pgrep --full -- --internal-solver
window=$(xdotool getactivewindow)
class=$(sed -n 's/^StartupWMClass=//p' "$root$entry")
xprop -id "$window" WM_CLASS | grep "\"$class\"" || fail "a dock would not know the window"
xprop -id "$window" -f _NET_WM_ICON 32c -len 4 _NET_WM_ICON | grep ' = ' || fail "it has no icon"
win_and_quit 1

step "Wayland: from the entry's action for today's deal"
weston --backend=x11-backend.so --use-pixman --no-config --socket=wayland-0 --idle-time=0 \
    --width=1400 --height=860 >"$work/log" 2>&1 &
weston=$!
wait_for chown 1000 "$XDG_RUNTIME_DIR/wayland-0"
action=$(sed -n '/^\[Desktop Action daily\]/,$s/^Exec=//p' "$root$entry")
as_player WAYLAND_DISPLAY=wayland-0 WAYLAND_DEBUG=client sh -c "$action" 2>"$work/protocol" &
wait_for grep "set_app_id(\"$app_id\")" "$work/protocol"
win_and_quit 2
kill $weston

step "Removing the package"
kept() { find "$root/home/player" -type f -exec md5sum {} + | sort; }
before=$(kept)
as_root apt-get -qq purge bakersdozen >"$work/log" 2>&1
[ "$(kept)" = "$before" ] || fail "the player's data changed"
if find "$root/usr" -ipath '*bakersdozen*' | grep .; then fail "files were left behind"; fi

step "Upgrading the last release"
install_deb "$EARLIER_DEB"
cp "$deb" "$root/tmp/game.deb"
umask 0 # The player must be able to write in the folders that root makes.
mkdir -p "$work/profile" "$root$work/profile"
mount --bind "$work/profile" "$root$work/profile" # So that it has one path inside and outside.
.venv/bin/python -m tests.packaging.upgrade deb "$work/profile" \
    "chroot --userspec=1000:1000 $root env -u TMPDIR HOME=/home/player XDG_RUNTIME_DIR=/run/player \
        /usr/bin/bakersdozen" \
    "chroot $root env -i PATH=/usr/sbin:/usr/bin apt-get -qq install /tmp/game.deb"
as_root dpkg --verify bakersdozen

step "Looking for the translations and SQLite"
missing=$(as_player bakersdozen --internal-missing-parts)
[ -z "$missing" ] || fail "the package works, but does not find $missing"
echo "The package works."
