# FetchContent builds the library alone, asks for nothing else, and leaks no flag.
source "$(dirname "$0")/common.sh"
needs git

mkdir repository
cp -r "$source_folder"/{CMakeLists.txt,cmake,engine,game,packaging,tests,third_party} repository
git -C repository init -q -b main
git -C repository add -A
git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm Test

CFLAGS= CXX=false PKG_CONFIG=false \
    build consumer out -DGIT_URL="file://$scratch/repository" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
check_minimal out/minimal

! grep -iE '^[^:]*(cxx|glfw|opengl|inih|pkg_config|_ode|^ode)[^:]*:' out/CMakeCache.txt ||
    fail "more than the library's needs were looked for"
grep -qx 'CMAKE_BUILD_TYPE:STRING=' out/CMakeCache.txt || fail "the game's build type was changed"
! grep '"file"' out/compile_commands.json | grep -vE '/engine/camera/|/minimal\.c"' ||
    fail "more than the library was built"
flags=$(grep -E '"command".*minimal\.c"' out/compile_commands.json | grep -oE ' -[^ ]+' | grep -vxE ' -[oc]')
[[ $flags == " -I"*/engine/camera/include && $flags != *$'\n'* ]] || fail "flags leaked: $flags"

cmake --install out --prefix installed
[[ ! -e installed ]] || fail "the game's install gained our files"
