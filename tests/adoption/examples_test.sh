# The examples build against an installation, and in a real window their cameras follow real keys.
if [[ ${3:-} != in-xvfb ]]; then
    exec xvfb-run --auto-servernum "--server-args=-screen 0 1280x720x24 -noreset" bash "$0" "$1" "$2" in-xvfb
fi
source "$(dirname "$0")/common.sh"

for component in library development; do
    cmake --install "$build_folder" --prefix "$scratch/prefix" --component $component >/dev/null
done
cp -r "${EXAMPLES:-$source_folder/engine/camera/examples}" .
build examples out -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_C_FLAGS="-Wall -Wextra -Wconversion -Werror"
check_minimal out/minimal

# Holds Right until the window's title puts the camera past $2, and then quits with Escape.
check_follows() {
    # On a Wayland desktop, GLFW 3.4 and SDL would open their windows there instead.
    XDG_SESSION_TYPE=x11 SDL_VIDEODRIVER=x11 timeout 120 "$1" &
    local program=$! window x=0
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Sidecam at')
    xdotool windowfocus --sync "$window" keydown Right
    while ((x < $2)); do
        sleep 0.1
        x=$(xdotool getwindowname "$window" | grep -oE -m 1 '[0-9]+,' | tr -d ,)
    done
    xdotool keyup Right keydown Escape
    wait $program
    xdotool keyup Escape
}
check_follows out/glfw_opengl 10
check_follows out/sdl2_pixels 400
