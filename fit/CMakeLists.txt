# The library again, with glide's constants as variables. The linker finds it before libsidecam.
file(GLOB library CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engine/camera/src/*.c)
add_library(fit_camera OBJECT EXCLUDE_FROM_ALL ${library})
sidecam_compile_options(fit_camera)
sidecam_use_cglm(fit_camera)
set_target_properties(fit_camera PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fit_camera PUBLIC ${PROJECT_SOURCE_DIR}/engine/camera/include
                                             ${PROJECT_SOURCE_DIR}/engine/camera/src)
target_compile_definitions(fit_camera PUBLIC SIDECAM_FITTING _DEFAULT_SOURCE)

file(GLOB sources CONFIGURE_DEPENDS *.c)
sidecam_program(glide_fit bench SOURCES ${sources} USES fit_camera bench_support)
