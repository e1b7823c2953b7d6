sidecam_tests()
add_dependencies(architecture_calls_test game_sim game_bots)
target_compile_definitions(architecture_calls_test PRIVATE SIM_LIBRARY="$<TARGET_FILE:game_sim>"
                                                           BOTS_LIBRARY="$<TARGET_FILE:game_bots>")
