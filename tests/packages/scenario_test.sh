# Each package gives the C library's results on one scenario that uses every call, field and setting.
source "$(dirname "$0")/common.sh"
needs luajit
install_npm_package
save_profile
cp "$here"/scenario*.{js,lua} .
cp -r "$dist"/sidecam.[ch] "$dist"/lua/sidecam{,.lua} "$build_folder/packages/out/generator" .

public_functions "$source_folder/engine/camera" >public_functions
node scenario_write.js "$source_folder"

libraries=("$build_folder"/engine/{profile,camera})
cc -include sidecam/profile.h -I"$source_folder"/engine/{camera,profile}/include scenario.c -o with_library \
    "${libraries[@]/#/-L}" "${libraries[@]/#/-Wl,-rpath,}" -lsidecam-profile -lsidecam -linih -lm
./with_library >library.txt
cc -include sidecam.h scenario.c sidecam.c -o with_two_files -lm
./with_two_files >two_files.txt
node scenario_run.js >npm.txt
luajit scenario_run.lua >lua.txt

node scenario_compare.js library.txt two_files.txt 0
node scenario_compare.js library.txt lua.txt 0
# WebAssembly has its own sin() and exp(), whose last digit may differ.
node scenario_compare.js library.txt npm.txt 1e-9
