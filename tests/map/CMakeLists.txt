sidecam_tests(USES engine_map third_party::zlib third_party::zstd third_party::b64 third_party::stb SOURCES maps.c)
