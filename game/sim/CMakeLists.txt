sidecam_module(game_sim FOLDERS modes USES engine_core engine_map engine_physics)
