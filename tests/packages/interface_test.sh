# The interface for other languages: the page's ctypes lines, and what the queries answer.
source "$(dirname "$0")/common.sh"
needs python3
cp "$dist/libsidecam.so" .

example "$source_folder/docs/other-languages.md" python 1 >first.py
python3 first.py | tee printed | check_followed
grep -q "^Sidecam $version:" printed

cat first.py - >more.py <<'END'
import math
lib.sidecam_get.restype = c_double
assert lib.sidecam_get(camera, b"glide.time") == 0.25
assert b"glide.time must be" in lib.sidecam_set(camera, b"glide.time", c_double(-1))
assert b"zoom.min must not" in lib.sidecam_set(camera, b"zoom.min", c_double(999))
assert b"no setting" in lib.sidecam_set(camera, b"glide.tmie", c_double(1))
assert lib.sidecam_get(camera, b"glide.time") == 0.25
assert math.isnan(lib.sidecam_get(camera, b"glide.tmie"))
assert lib.sidecam_set(camera, b"follow.law", c_double(lib.sidecam_constant(b"SIDECAM_LAW_LOCK"))) is None
assert lib.sidecam_get(camera, b"follow.law") == 2
assert lib.sidecam_constant(b"SIDECAM_SIDE_TOP") == 8
assert (lib.sidecam_size_of(b"Nothing"), lib.sidecam_offset_of(b"Nothing"), lib.sidecam_constant(b"")) == (0, -1, -1)
assert lib.sidecam_size_of(b"SidecamInput.target.id") == 4
assert lib.sidecam_offset_of(b"SidecamSplit.views[1].centre.y") == len(view) + 8
assert c_double.from_buffer(camera, lib.sidecam_offset_of(b"Sidecam.view.centre.x")).value == camera_x.value
END
python3 more.py >/dev/null

# Both shared libraries export exactly what the header declares, and need only the C library.
grep '^SIDECAM_API' "$dist/sidecam.h" | grep -oE 'sidecam_[a-z0-9_]+\(' | tr -d '(' | sort >declared
diff declared <(nm -D --defined-only libsidecam.so | awk '{ print $3 }' | sort)
x86_64-w64-mingw32-objdump -p "$dist/lua/sidecam/sidecam.dll" >dll
diff declared <(sed -n '/Name Pointer\] Table/,/^$/p' dll | awk '/^\t\[/ { print $NF }' | sort)
[[ -z $(objdump -p libsidecam.so | grep NEEDED | grep -vE 'lib[cm]\.so') ]]
[[ -z $(grep 'DLL Name' dll | grep -viE 'kernel32|msvcrt') ]]

for call in $(grep -ohE 'sidecam_[a-z0-9_]+\(' "$source_folder"/bindings/c/{ffi,fit_profile}.h); do
    grep -qF "$call" "$source_folder/docs/other-languages.md" || fail "the page lacks $call)"
done
