sidecam_program(bots_bench bench SOURCES main.c modes.c referee.c style.c USES game_bots game_sim game_assets)
