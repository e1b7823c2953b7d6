# A shared sidecam::profile does not export its INI reader, so the programs compile their own. It is left out
# of the compile commands, where clang-tidy would analyse it twice in one process.
add_library(ini_entries STATIC ../profile/src/entries.c)
sidecam_compile_options(ini_entries)
set_target_properties(ini_entries PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_include_directories(ini_entries PUBLIC ../profile/src)
target_link_libraries(ini_entries PUBLIC sidecam::profile PRIVATE third_party::inih)

sidecam_module(engine_tuning USES engine_core ini_entries sidecam::sidecam sidecam::profile third_party::csv)

# In the order in which they are offered.
set(profiles default platformer aiming-shooter racer rooms brawler pixel-art glide arrive lock lerp damp)
list(TRANSFORM profiles REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/profiles/\\0.ini")
sidecam_embed(engine_tuning embedded_profiles ${profiles})

file(GLOB command_sources CONFIGURE_DEPENDS command/*.c)
sidecam_program(sidecam_command bin SOURCES ${command_sources} USES engine_tuning)
set_target_properties(sidecam_command PROPERTIES OUTPUT_NAME sidecam)
