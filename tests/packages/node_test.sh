# The npm package under Node, through a bundler and in TypeScript.
source "$(dirname "$0")/common.sh"
install_npm_package
save_profile
readme=node_modules/sidecam/README.md

example $readme js 1 >first.mjs
node first.mjs | check_followed
example $readme js 3 >group.mjs
node group.mjs | awk '{ exit !($1 > 40) }'

"$tools/.bin/esbuild" first.mjs --bundle --minify --format=iife --log-level=warning --outfile=bundled/first.cjs
node bundled/first.cjs | check_followed

cp "$here"/{api.test.js,garbage.js,types.ts} .
SIDECAM_VERSION=$version node --test api.test.js
node --expose-gc --min-semi-space-size=64 garbage.js

check_types() {
    "$tools/.bin/tsc" --noEmit --strict --target es2022 "$@"
}
check_types --module nodenext types.ts
check_types --module esnext --moduleResolution bundler types.ts
