# snowfight under Weston. The arguments are the program and GLFW's version.
# Weston's headless back end has no keyboard, so most of this uses its X11 one, inside Xvfb.
set -euo pipefail
snowfight=$1
glfw_version=$2
scratch=$(mktemp -d)
trap 'kill -KILL $(jobs -p) 2>/dev/null || true; wait 2>/dev/null; rm -rf "$scratch"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
set -o errtrace
cd "$scratch"
touch weston.ini # so that the system's is not read
export XDG_RUNTIME_DIR=$scratch XDG_CONFIG_HOME=$scratch XDG_SESSION_TYPE=wayland ALSOFT_DRIVERS=null

wait_until() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "never saw: $*" >&2 && exit 1; }
        sleep 0.1
    done
}

# start_weston SOCKET [OPTIONS]
start_weston() {
    weston --renderer=pixman --idle-time=0 --socket="$1" "${@:2}" &>"$1.log" &
    wait_until test -S "$1"
    export WAYLAND_DISPLAY=$1
}

# Starts the game on Wayland alone. All that it says to the compositor, and hears, goes to protocol.txt.
start_game() {
    : >protocol.txt
    env -u DISPLAY WAYLAND_DEBUG=client "$snowfight" "$@" 2>>protocol.txt &
    game=$!
}

said() { grep -qE "$1" protocol.txt; }
has_title() { [[ $(grep -o 'set_title.*' protocol.txt | tail -n 1) == "set_title(\"$1\")" ]]; }
has_size() { [[ $(file "$1") == *" $2 x $3,"* ]]; }
has_ended() { ! kill -0 $game 2>/dev/null; }
frames_shown() { grep -c '\.attach(wl_buffer' protocol.txt; }
frames_run() { wc -l <trace.csv; }
# exceeds COUNTER NUMBER
exceeds() { (($("$1") > $2)); }

runs_unseen() {
    local shown=$(frames_shown)
    wait_until exceeds frames_run $(($(frames_run) + 5))
    (($(frames_shown) == shown))
}

press() {
    xdotool key "$1"
    wait_until exceeds frames_run $(($(frames_run) + 4))
}

# GLFW minimises a fullscreen window when another takes the focus.
minimise() {
    weston-flower &
    local other=$!
    wait_until said 'set_minimized'
    wait_until runs_unseen
    kill $other
}

echo "With no input devices, GLFW 3.4 is refused in one line, and later releases run"
start_weston headless --backend=headless
start_game demo --size 320x180 --seconds 0.2
if [[ $glfw_version == 3.4* ]]; then
    wait $game || status=$?
    ((${status:-0} == 1))
    said '^snowfight: .*needs a compositor with a seat'
else
    wait $game
fi

start_weston desktop --backend=x11 --width=640 --height=360 --scale=2

echo "Under xvfb-run on a Wayland desktop, the window opens in Xvfb"
"$snowfight" demo --size 320x180 &
game=$!
timeout 60 xdotool search --sync --onlyvisible --name '^Sidecam demo$' >/dev/null
kill $game
wait $game

echo "On a HiDPI screen --size is in pixels, and the window has the desktop entry's name"
start_game demo --size 320x180 --seconds 1 --screenshot exact.png
wait $game
has_size exact.png 320 180
said 'set_app_id\("snowfight"\)'

echo "Without --size, the window has the screen's full detail"
start_game demo --screenshot scaled.png
wait_until said 'set_buffer_scale\(2\)'
kill $game
wait $game
has_size scaled.png 2560 1440

echo "A minimised match is paused and not drawn, and can go on afterwards"
xdotool mousemove 640 360
: >trace.csv
start_game play --size 320x180 --trace /dev/stdout > >(cat >>trace.csv)
wait_until said 'wl_keyboard.*enter'
press F11
press Return
press Return
wait_until has_title 'Snowfight: match'
minimise
has_title 'Snowfight: paused'
xdotool key super+Tab
wait_until exceeds frames_shown $(($(frames_shown) + 10))
press Escape
wait_until has_title 'Snowfight: match'

echo "A minimised game ends when asked"
: >protocol.txt
minimise
kill $game
wait_until has_ended
wait $game

echo "Fullscreen takes the monitor that the window is on"
rm -r snowfight
printf '[output]\nname=X1\nmode=640x360\n[output]\nname=X2\nmode=500x400\n' >weston.ini
start_weston two_screens --backend=x11 --output-count=2
# Weston opens a window on the screen that has the pointer, and in Xvfb the second screen covers the first.
wait_until grep -q 'launching.*desktop-shell' two_screens.log
xdotool mousemove 250 200
start_game demo --size 320x180 --screenshot full.png --trace /dev/stdout > >(cat >>trace.csv)
wait_until said 'wl_keyboard.*enter'
wait_until said 'feedback.*presented'
press F11
wait_until said 'xdg_toplevel.*configure\((500, 400|640, 360)'
wait_until exceeds frames_run $(($(frames_run) + 4))
kill $game
wait $game
has_size full.png 500 400
