sidecam_library(sidecam sidecam)
sidecam_use_cglm(sidecam)

# As one unit, so that the stages are inlined into the update.
set_target_properties(sidecam PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
