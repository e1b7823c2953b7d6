sidecam_module(engine_tuning USES engine_core sidecam::sidecam sidecam::profile third_party::csv third_party::inih)
# A shared sidecam::profile does not export its INI reader, so the programs compile their own.
target_sources(engine_tuning PRIVATE ../profile/src/entries.c)
target_include_directories(engine_tuning PUBLIC ../profile/src)

# In the order in which they are offered.
set(profiles default platformer aiming-shooter racer rooms brawler glide arrive lock lerp damp)
list(TRANSFORM profiles REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/profiles/\\0.ini")
sidecam_embed(engine_tuning embedded_profiles ${profiles})

file(GLOB command_sources CONFIGURE_DEPENDS command/*.c)
sidecam_program(sidecam_command bin SOURCES ${command_sources} USES engine_tuning)
set_target_properties(sidecam_command PROPERTIES OUTPUT_NAME sidecam)
