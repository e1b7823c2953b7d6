# The Lua module under plain LuaJIT.
source "$(dirname "$0")/common.sh"
needs luajit
cp -r "$dist"/lua/sidecam{,.lua} "$here/api_test.lua" .
save_profile

example "$dist/lua/README.md" lua 1 >first.lua
luajit first.lua | check_followed
example "$dist/lua/README.md" lua 3 >group.lua
luajit group.lua | awk '{ exit !($1 > 40) }'
luajit api_test.lua "$version"

# In a folder of libraries, and run from elsewhere.
mkdir -p game/lib
mv sidecam sidecam.lua game/lib
sed -i "s/require('sidecam')/require('lib.sidecam')/" first.lua
(cd / && LUA_PATH="$scratch/game/?.lua" luajit "$scratch/first.lua") | check_followed

# A library of another release, or none, is named.
cd game
sed -i "s/version = '$version'/version = '0.0.1'/" lib/sidecam/generated/declarations.lua
[[ $(luajit ../first.lua 2>&1 || true) == *"is Sidecam $version, but the Lua files are 0.0.1"* ]]
rm lib/sidecam/libsidecam.so
[[ $(luajit ../first.lua 2>&1 || true) == *"sidecam cannot load libsidecam.so"* ]]
