sidecam_module(game_view FOLDERS actors art camera hud model modes scenery sound
               USES engine_core engine_audio engine_map engine_render engine_ui game_sim sidecam third_party::cglm)
