# shellcheck shell=bash
# The newest Windows package, unpacked and played under Wine in folders with Chinese names.

# shellcheck source=scripts/virtual-desktop.sh
source scripts/virtual-desktop.sh
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset POPSLIDE_HOME WGPU_BACKEND
trap 'wineserver --kill || true; kill "$server"; rm -rf "$work"' EXIT

# check WHAT COMMAND...
check() {
    if "${@:2}"; then
        echo "ok: $1"
    else
        echo "FAILED: $1" >&2
        tail -n 20 "$work"/*.log >&2
        exit 1
    fi
}

for zip in dist/*-windows-*.zip; do
    [[ ${newest:-} -nt $zip ]] || newest=$zip
done
unzip -q -j "$newest" '*.exe' '*.txt' -d "$work/游戏"
cd "$work/游戏" || exit

# Wine 8 lacks a library that Windows 10 has, and tells winit of video modes that it cannot read.
x86_64-w64-mingw32-gcc -shared -o bcryptprimitives.dll -x c - -ladvapi32 <<'C'
unsigned char SystemFunction036(void *, unsigned long);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C
wineboot --init 2>/dev/null
for setting in UseXRandR UseXVidMode; do
    wine reg add 'HKCU\Software\Wine\X11 Driver' /v "$setting" /d N /f >/dev/null
done
wineserver --wait

# says PATTERN COMMAND...: whether the command's output, of either kind, has the pattern.
says() {
    "${@:2}" >"$work/output.log" 2>&1 || true
    grep -q "$1" "$work/output.log"
}

# in_console COMMAND: runs it from cmd in a real console, where nothing is redirected.
in_console() {
    script --quiet --command "stty cols 200 rows 50; wine cmd /c '$1'" /dev/null </dev/null
}

check "the licences are there" ls LICENSE.txt OFL.txt THIRD-PARTY-LICENSES.txt
check "the game opens no console" says 'Windows GUI' x86_64-w64-mingw32-objdump -p popslide.exe
x86_64-w64-mingw32-windres popslide.exe "$work/resources.rc"
check "it has an icon" grep -q ' ICON \|RT_GROUP_ICON' "$work/resources.rc"
check "it has a version" grep -q "ProductVersion.*$(wine popslide.exe --version | tr -dc 0-9.)" "$work/resources.rc"
check "--help reaches a pipe" says Usage: wine popslide.exe --help
check "--help reaches the console" says Usage: in_console 'start /b /wait popslide.exe --help'
check "an error reaches the console" says '没有.txt' in_console 'start /b /wait popslide.exe klotski 没有.txt'

echo BAAC/BAAC/DEEF/DGHF/I..J >横刀立马.txt
check "the command line solves a file with a Chinese name" says '\b81\b' wine popslide-cli.exe solve klotski 横刀立马.txt
check "its Chinese reaches the console" says '没有.txt' in_console 'popslide-cli.exe solve klotski 没有.txt'

export POPSLIDE_HOME=Z:$work/存档

# start NAME ARGUMENT...: starts a copy of the game, and returns once its board is ready.
start() {
    log=$work/$1.log
    RUST_LOG=warn,game=info,view=debug wine popslide.exe "${@:2}" 2>"$log" &
    game=$!
    check "$1 shows a board" wait_until grep -q 'started puzzle' "$log"
    window=$(timeout 60 xdotool search --sync --onlyvisible --all --pid "$game" --name '^Popslide')
}

# pop MOVES: clicks the first cell, which is to make that many moves.
pop() {
    local place
    place=$(sed -n 's/.*started.* left=\([0-9.]*\) top=\([0-9.]*\) cell=\([0-9.]*\).*/\1 \2 \3/p' "$log" |
        awk '{ printf "%d %d", $1 + $3 / 2, $2 + $3 / 2 }')
    # shellcheck disable=SC2086 # A place is two words.
    xdotool windowraise "$window" windowfocus --sync "$window" mousemove --window "$window" $place click 1
    check "pop $1 is played" wait_until grep -q "at rest after $1 moves\|finished puzzle" "$log"
}

# counts FIELD NUMBER: of Star Pop, in the folder as it is now.
counts() {
    wine popslide.exe progress --json | grep -q "^{\"star-pop\":{[^}]*\"$1\":$2[,}]"
}

echo 112233 >棋盘.txt
start first star-pop 棋盘.txt
pop 1
check "the move is saved" wait_until counts unfinished 1
kill -KILL "$game"
wait "$game" 2>/dev/null || true

start resumed --continue
check "a killed game resumes" grep -q 'started puzzle=star-pop moves=1 ' "$log"
resumed=("$log" "$window")

echo 11 >另一盘.txt
start second star-pop 另一盘.txt
pop 1
check "a second copy saves its record" wait_until counts games 1
log=${resumed[0]} window=${resumed[1]}
pop 2
pop 3
check "the first copy adds its own" wait_until counts games 2
check "nothing failed to save" test -z "$(grep -l 'Cannot save' "$work"/*.log)"
