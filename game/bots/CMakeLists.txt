sidecam_module(game_bots USES game_sim)
