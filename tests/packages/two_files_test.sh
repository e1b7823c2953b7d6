# sidecam.c and sidecam.h are all that a C or C++ project needs.
source "$(dirname "$0")/common.sh"
cp "$dist"/sidecam.[ch] .
sed 's|<sidecam/sidecam.h>|"sidecam.h"|' consumer/minimal.c >minimal.c
sed 's|<sidecam/profile.h>|"sidecam.h"|' consumer/load_profile.c >load_profile.c
strict=(-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Werror)

for compiler in gcc clang x86_64-w64-mingw32-gcc; do
    for standard in gnu99 c99 c11 gnu17 c17; do
        "$compiler" -std=$standard "${strict[@]}" -fsyntax-only sidecam.c minimal.c
    done
    # Some warnings come only from the optimiser.
    "$compiler" -std=gnu99 -O2 "${strict[@]}" -c sidecam.c -o "$compiler.o"
    "$compiler" "${strict[@]}" minimal.c "$compiler.o" -o "minimal-$compiler" -lm
done
check_minimal ./minimal-gcc
check_minimal ./minimal-clang

# It reads profiles with no inih.
gcc load_profile.c gcc.o -o load_profile -lm
check_profile_loader ./load_profile

# A unity build.
cat sidecam.c minimal.c >unity.c
gcc "${strict[@]}" unity.c -o unity -lm
check_minimal ./unity

example "$source_folder/README.md" cpp 1 >call.cpp
[[ -s call.cpp ]]
cat >game.cpp <<'END'
#include "sidecam.h"
int main() {
    const double dt = 1.0 / 60;
    const struct { double x, y; } player = {300, 40};
    Sidecam camera = sidecam_new();
#include "call.cpp"
    return view.centre.x == 300 ? 0 : 1;
}
END
for compiler in g++ clang++; do
    "$compiler" -std=c++17 "${strict[@]}" game.cpp gcc.o -o game
    ./game
done

# Every public function is there. mingw-w64 sees no cglm, so its object lacks only the matrices.
defined() {
    nm --defined-only --extern-only "$1" | awk '$2 == "T" { print $3 }' | sort
}
sort <(public_functions "$source_folder/engine/camera") <(public_functions "$source_folder/engine/profile") >public
[[ -z $(comm -23 public <(defined gcc.o)) ]]
diff <(comm -23 public <(defined x86_64-w64-mingw32-gcc.o)) <(grep matrices public)
[[ -z $(defined gcc.o | grep -v '^sidecam_') ]]

# Without the profile reader, it asks the system for no file or memory.
gcc "${strict[@]}" -DNDEBUG -DSIDECAM_PROFILES=0 -DSIDECAM_MATRICES=0 -c sidecam.c -o bare.o
[[ -z $(nm --undefined-only bare.o | grep -E 'alloc|free|fopen|printf') ]]
