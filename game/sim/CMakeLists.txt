sidecam_module(game_sim USES engine_core engine_map engine_physics)
file(GLOB modes CONFIGURE_DEPENDS modes/*.c)
target_sources(game_sim PRIVATE ${modes})
