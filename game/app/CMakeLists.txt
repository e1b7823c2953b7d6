sidecam_module(game_app USES engine_audio engine_platform engine_tuning engine_ui game_assets game_bots game_lab
                             game_sim game_view)
sidecam_program(snowfight bin SOURCES main.c USES game_app)
