# packages_bench.sh BUILD: times an update through each built package, and Phaser's own camera under the same Node.
# Each figure is the quickest of many passes over the same two minutes of play, in a process of its own.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
dist=$1/dist
"$here/../../bindings/build.sh" "$1"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

echo '{"private": true, "type": "module"}' >package.json
npm install --silent --offline --no-audit --no-fund "$dist"/sidecam-*.tgz
ln -s "$1/packages/node_modules/phaser" node_modules
cp "$here"/*.{js,lua,c} "$dist"/sidecam.[ch] .
cp "$here/../camera/phaser.js" phaser.cjs
cp -r "$dist"/lua/sidecam{,.lua} .
sed -i 's#<sidecam/sidecam.h>#"sidecam.h"#' update.c
cc -O2 update.c sidecam.c -o update -lm
node path.js >path

read -r phaser_version phaser < <(node phaser.cjs <path)
row() {
    local name=$1 time
    time=$("${@:2}" <path)
    awk -v name="$name" -v time="$time" -v phaser="$phaser" \
        'BEGIN { printf "%-44s %8.0f %9.2f\n", name, time, time / phaser }'
}

printf '%-44s %8s %9s\n' "an update, with Node $(node --version)" ns "x Phaser"
row "Phaser $phaser_version" echo "$phaser"
row "the two files, default" ./update
row "npm, default" node update.js default
row "npm, default at 59.94 Hz" node update.js uneven
row "npm, with a target's size and airborne" node update.js target
row "npm, the Phaser plugin and Phaser's camera" node update.js plugin
for count in 16 1024; do
    row "npm, $count regions" node update.js regions $count
done
row "Lua, default" luajit update.lua default
row "Lua, with a target's size and airborne" luajit update.lua target
for count in 16 1024; do
    row "Lua, $count regions" luajit update.lua regions $count
done
module=node_modules/sidecam/sidecam.wasm
printf '\nThe module is %d kB, or %d kB gzipped.\n' $(($(wc -c <$module) / 1000)) $(($(gzip -c $module | wc -c) / 1000))
