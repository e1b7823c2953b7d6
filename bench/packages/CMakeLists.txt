# This benchmark is a script, as it times programs in other languages.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/bench/packages_bench
  CONTENT "#!/bin/sh\nexec bash '${CMAKE_CURRENT_SOURCE_DIR}/packages_bench.sh' '${PROJECT_BINARY_DIR}'\n"
  FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# The script builds it with the two files. Here it is only checked for warnings, and known to the linter.
add_library(packages_bench_update OBJECT update.c)
sidecam_compile_options(packages_bench_update)
target_link_libraries(packages_bench_update PRIVATE sidecam)
