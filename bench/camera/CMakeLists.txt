file(GLOB sources CONFIGURE_DEPENDS *.c)
sidecam_program(camera_bench bench SOURCES ${sources} USES bench_support)
target_compile_definitions(camera_bench PRIVATE _DEFAULT_SOURCE
  PHASER_DRIVER="${CMAKE_CURRENT_SOURCE_DIR}/phaser.js" PHASER_PREFIX="${PROJECT_BINARY_DIR}/phaser")
