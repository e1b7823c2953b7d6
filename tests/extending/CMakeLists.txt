# The first C block of docs/extending.md is a whole mode. It is compiled as it stands.
set(page ${PROJECT_SOURCE_DIR}/docs/extending.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```c\n([^`]*)```" block "${text}")
file(CONFIGURE OUTPUT feast.inc CONTENT "${CMAKE_MATCH_1}" @ONLY)

sidecam_tests(USES game_assets game_bots game_sim)
target_include_directories(extending_feast_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
