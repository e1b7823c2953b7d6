# Sourced by each test, whose arguments are the source and build folders. It runs in a scratch folder.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
source "$here/../adoption/common.sh"
dist=$build_folder/dist
tools=$build_folder/packages/node_modules
version=$("$build_folder/bin/sidecam" --version | cut -d ' ' -f 2)

needs node npm clang wasm-ld x86_64-w64-mingw32-gcc
if [[ ! -d ${WASI_SYSROOT:-/usr}/include/wasm32-wasi ]]; then
    needs wasi-libc
fi

# example FILE LANGUAGE NUMBER: that block of code in a page.
example() {
    awk -v fence='```'"$2" -v wanted="$3" '/^```$/ { on = 0 } on; $0 == fence { on = ++count == wanted }' "$1"
}

# Its input must end with a camera that has followed the player of the first examples.
check_followed() {
    awk 'END { exit !($0 ~ /player at 24, camera at / && $NF > 16 && $NF < 28) }'
}

# The lab saves a profile with the same code.
save_profile() {
    "$build_folder/bin/sidecam" settings --profile platformer --set glide.time=0.45 -o lab.ini
}

install_npm_package() {
    echo '{"private": true, "type": "module"}' >package.json
    npm install --silent --offline --no-audit --no-fund "$dist/sidecam-$version.tgz"
}
