#!/usr/bin/env bash
# build.sh BUILD: builds the packages into BUILD/dist. It works on a copy of this folder in BUILD/packages,
# where the tools from npm and the generated sources lie beside the written ones.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(dirname "$here")
mkdir -p "$1/packages"
work=$(cd "$1/packages" && pwd)
dist=$(dirname "$work")/dist
version=$(sed -n 's/^project(sidecam VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")
cd "$work"

if (($(node -p 'parseInt(process.versions.node)') < 18)); then
    echo "package: Node 18 or later is needed, but this is $(node --version)" >&2
    exit 1
fi

copy_sources() {
    cmp -s "$here/package-lock.json" package-lock.json || rm -rf node_modules
    find . -mindepth 1 -maxdepth 1 ! -name node_modules -exec rm -rf {} +
    cp -r "$here/." .
    [[ -f node_modules/.package-lock.json ]] || npm ci --silent --ignore-scripts --no-audit --no-fund
    # The host's cglm serves any target, but the C library's headers beside it do not.
    mkdir include
    ln -s "$(pkg-config --variable=includedir cglm)/cglm" include/cglm
}

# notices PACKAGE...: the terms of the code that is inside a binary, where the system has them.
notices() {
    local package
    for package; do
        printf '== %s ==\n\n' "$package"
        cat "/usr/share/doc/$package/copyright" 2>/dev/null || echo "See that project's licence."
    done
}

build_npm() {
    node_modules/.bin/tsc -p js
    cp -r "$root/engine/tuning/profiles" js
    notices libcglm-dev wasi-libc >js/NOTICES.txt
    (cd js && npm pkg set version="$version" && npm pack --silent --pack-destination "$dist" >/dev/null)
}

build_lua() {
    local flags=(-std=c17 -O2 -DNDEBUG -DSIDECAM_BUILDING_SHARED -isystem include -shared -s out/sidecam.c)
    cp -r lua "$root/engine/tuning/profiles" "$dist"
    mv "$dist/profiles" "$dist/lua"
    "${CC:-cc}" "${flags[@]}" -fPIC -fvisibility=hidden -Wl,-Bsymbolic -o "$dist/lua/sidecam/libsidecam.so" -lm
    x86_64-w64-mingw32-gcc "${flags[@]}" -static-libgcc -o "$dist/lua/sidecam/sidecam.dll"
    notices libcglm-dev >"$dist/lua/sidecam/NOTICES.txt"
    # A LÖVE game sees only its own folder.
    cp -r "$dist/lua/sidecam" "$dist/lua/profiles/platformer.ini" "$dist/lua/example"
}

copy_sources
node_modules/.bin/tsc -p generator
node out/generator/main.js "$root" "$work" "$version"
rm -rf "$dist"
mkdir "$dist"
cp out/sidecam.[ch] "$dist"
build_npm
build_lua
cp "$dist/lua/sidecam/libsidecam.so" "$dist"
echo "package: built $(cd "$dist" && echo *) in $dist" >&2
