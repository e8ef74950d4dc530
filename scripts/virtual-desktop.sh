# shellcheck shell=bash
# A private X server to run the game on, for the scripts that play it. Set $popslide first.

work=$(mktemp -d)
game=
Xvfb -displayfd 3 -screen 0 1920x1200x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
trap 'close_game; kill "$server"; rm -rf "$work"' EXIT

# Runs a command until it succeeds, for a minute at most.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "Gave up waiting for: $*" >&2 && return 1; }
        sleep 0.02
    done
}

wait_until test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY POPSLIDE_HOME=$work/home WINIT_X11_SCALE_FACTOR=1
unset WAYLAND_DISPLAY

close_game() {
    [[ -z $game ]] || { kill "$game" && wait "$game"; } 2>/dev/null || true
    game=
}

# open_game SETTINGS ARGUMENT...: starts afresh, and returns once the board is ready.
open_game() {
    close_game
    rm -rf "$POPSLIDE_HOME"
    mkdir "$POPSLIDE_HOME"
    echo "(version: 1, data: ($1))" >"$POPSLIDE_HOME/settings.ron"
    reopen_game "${@:2}"
}

# reopen_game ARGUMENT...: the same, on the folder as it is.
reopen_game() {
    close_game
    : >"$work/log"
    RUST_LOG=info,frames=debug "${popslide:?}" "$@" 2>>"$work/log" &
    game=$!
    wait_until grep -q 'started puzzle' "$work/log"
    window=$(xdotool search --sync --onlyvisible --name '^Popslide')
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}

# click X Y SECONDS: in a window of the usual size, and then waits.
click() {
    xdotool mousemove "$1" "$2" sleep 0.1 click 1 sleep "${3:-1}"
}

# open_door NUMBER SECONDS: of the six on a puzzle's home, from 0.
open_door() {
    click $((550 + $1 % 3 * 210)) $((265 + ($1 > 2) * 290)) "${2:-1}"
}

leave_game() {
    xdotool key Escape sleep 0.7 key shift+Tab Return sleep 1
}
