# The LÖVE example and the README's, in a real window.
source "$(dirname "$0")/common.sh"
needs love xvfb-run
export HOME=$scratch XDG_DATA_HOME=$scratch XDG_RUNTIME_DIR=$scratch SDL_VIDEODRIVER=x11

play() {
    timeout 300 xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' love "$@"
}

# Without this, an error would wait on LÖVE's blue screen.
fail_on_error='function love.errorhandler(message) print(debug.traceback(message)) os.exit(1) end'

cp -r "$dist/lua/example" "$here/love_test.lua" .
mv love_test.lua example
sed -i "1i $fail_on_error" example/main.lua
echo "require('love_test')(camera, player)" >>example/main.lua
play example

# Zipped as a .love file, with the library beside it.
mkdir game shipped
cp -r "$dist/lua/sidecam" "$dist/lua/example/conf.lua" game
mv game/sidecam/libsidecam.so shipped
{
    echo "$fail_on_error"
    example "$dist/lua/README.md" lua 2
    echo "love.update(0) love.update(2) love.update(2) love.draw() os.exit(camera.view.centre.x > 100 and 0 or 1)"
} >game/main.lua
(cd game && cmake -E tar cf ../shipped/game.love --format=zip -- *)
play shipped/game.love
