sidecam_tests(USES game_bots game_sim game_assets SOURCES course.c ${PROJECT_SOURCE_DIR}/bench/bots/referee.c
              ${PROJECT_SOURCE_DIR}/bench/bots/style.c)
target_include_directories(bots_test_support PUBLIC ${PROJECT_SOURCE_DIR}/bench/bots)
