#!/usr/bin/env bash
# lint.sh BUILD: the linters and type checkers for TypeScript, JavaScript and Lua. They need the generated sources,
# so they run on the copy that build.sh leaves in BUILD/packages, with the tests and benchmarks beside it.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
"$here/build.sh" "$1" # which checks the types of the TypeScript
cd "$1/packages"
PATH=$PWD/node_modules/.bin:$PATH:$PWD/../lua-checker/bin
cp -r "$here/../tests/packages" tests
cp -r "$here/../bench/packages" bench

prettier --log-level warn --check {generator,js/src}/*.ts {js/example,tests,bench}/*.js tests/*.ts
eslint --max-warnings 0 .
tsc -p js/example
luacheck --quiet lua tests bench

# Debian does not package Lua's type checker.
if ! command -v lua-language-server >/dev/null && command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$PWD/../lua-checker" --channel conda-forge lua-language-server=3.17
fi
if command -v lua-language-server >/dev/null || [[ -n ${CI:-} ]]; then
    lua-language-server --check=lua --configpath="$PWD/luarc.json" --logpath=out/log --metapath=out/meta >out/types ||
        { cat out/types >&2 && exit 1; }
else
    echo "lint: Lua's types were not checked: install lua-language-server, or micromamba to fetch it" >&2
fi
