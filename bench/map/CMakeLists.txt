sidecam_program(map_bench bench SOURCES map_bench.c pictured_map.c USES bench_support third_party::stb)
target_compile_definitions(map_bench PRIVATE SNOWFIGHT="$<TARGET_FILE:snowfight>")
add_dependencies(map_bench snowfight)
