# Configuring names every dependency that is too old, and the same build folder works once they are replaced.
source "$(dirname "$0")/common.sh"

configure() {
    cmake -S "$source_folder" -B out -G Ninja -DSIDECAM_TESTS=OFF "$@" &>said.txt
}

said() {
    tr -s ' \n' ' ' <said.txt | grep -F "$1" >/dev/null || fail "\"$1\" is not in: $(cat said.txt)"
}

mkdir old
printf 'Name: imgui\nDescription: old\nVersion: 1.81\n' >old/imgui.pc
printf 'Name: GLFW\nDescription: old\nVersion: 3.2.1\n' >old/glfw3.pc
! PKG_CONFIG_PATH=$PWD/old configure || fail "old releases were accepted"
said 'imgui 1.86 or later is needed, and pkg-config finds 1.81 (on Debian, libimgui-dev)'
said 'glfw3 3.3 or later is needed, and pkg-config finds 3.2.1 (on Debian, libglfw3-dev)'

! configure -DGLAD="$(type -P false)" || fail "a broken glad was accepted"
said 'A working glad 1 or 2 is needed'

configure -UGLAD || fail "$(cat said.txt)"
