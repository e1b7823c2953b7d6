sidecam_program(sim_bench bench SOURCES sim_bench.c crates.c USES game_bots game_sim game_assets bench_support)
