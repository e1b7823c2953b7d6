# The C that only the packages hold, built here too for the warnings, the linter and the sanitizers.
add_library(bindings_c OBJECT ${PROJECT_SOURCE_DIR}/bindings/c/ffi.c)
add_library(bindings_fit_profile STATIC ${PROJECT_SOURCE_DIR}/bindings/c/fit_profile.c)
foreach(target bindings_c bindings_fit_profile)
  sidecam_compile_options(${target})
  target_link_libraries(${target} PUBLIC sidecam_profile)
endforeach()
sidecam_tests(USES bindings_fit_profile ${SIDECAM_INIH_LIBRARY} SOURCES stand_in.c)

# Each script tries a built package, from a scratch folder outside the checkout.
if(SIDECAM_SANITIZE)
  return()
endif()
sidecam_script_tests(FIXTURES_REQUIRED packages)
set_tests_properties(packages.build PROPERTIES FIXTURES_SETUP packages FIXTURES_REQUIRED "")
set_tests_properties(packages.browser packages.love PROPERTIES RESOURCE_LOCK display)
