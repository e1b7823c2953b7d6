# The folder 0.1 holds what users of that release wrote and stored. Every later release must pass these
# tests with those files unchanged.
sidecam_tests(USES game_app DEPENDS snowfight sidecam_command)

if(SIDECAM_INSTALL AND NOT SIDECAM_SANITIZE)
  add_test(NAME promises.examples COMMAND bash ${PROJECT_SOURCE_DIR}/tests/adoption/examples_test.sh
                                          ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(promises.examples PROPERTIES TIMEOUT 600 RESOURCE_LOCK display
                       ENVIRONMENT EXAMPLES=${CMAKE_CURRENT_SOURCE_DIR}/0.1/examples)
endif()
