sidecam_module(engine_map FOLDERS format reader USES engine_core)
target_link_libraries(engine_map PRIVATE third_party::xml third_party::yajl third_party::zlib third_party::zstd
                                         third_party::b64 third_party::stb)
