# Builds the packages that the other tests use.
source "$(dirname "$0")/common.sh"

"$source_folder/bindings/build.sh" "$build_folder"
[[ $(cd "$dist" && echo *) == "libsidecam.so lua sidecam-$version.tgz sidecam.c sidecam.h" ]]
