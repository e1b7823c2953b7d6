sidecam_program(frame_bench bench SOURCES frame_bench.c USES bench_support game_sim)
target_compile_definitions(frame_bench PRIVATE SNOWFIGHT="$<TARGET_FILE:snowfight>"
                                               GODOT_PROJECT="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(frame_bench snowfight)
